// The learner's progress: the browser's copy, and files in and out. Python reads what is in them.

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

function download({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** In base64, so that Python works out the encoding. Of a huge file, just enough to refuse it. */
async function readFile(file) {
  const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
