// The browser's copy of the learner's progress. Python reads what is in it.

const STORAGE_KEY = "pasoapaso-progress";
const LARGEST_FILE = 200_000; // as in progress.py, which refuses anything longer

class Shelf {
  seen = undefined; // the text that Python knows of, or false if storage is blocked
  full = false;

  /** What a message should add, if the stored text has changed since the last one. */
  news() {
    let stored = false;
    try {
      if (!this.full) stored = (localStorage.getItem(STORAGE_KEY) ?? "").slice(0, LARGEST_FILE + 1);
    } catch {}
    if (stored === this.seen) return {};
    this.seen = stored;
    return { stored };
  }

  store(text) {
    try {
      localStorage.setItem(STORAGE_KEY, text);
      [this.seen, this.full] = [text, false];
    } catch {
      this.full = true;
    }
  }
}
