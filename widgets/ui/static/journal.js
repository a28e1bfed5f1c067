// What the app keeps for the next visit. screens/journal.py writes the records, and reads them.
//
// A game's records are only ever added to, so a click costs the same however long the game is.
// Each tab remembers its own games; a new tab takes up the latest.

const KEPT_IN_A_SLOT = 6; // for other tabs

/** Web storage may be blocked, and then nothing is remembered. */
function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(`pasoapaso-${key}`));
  } catch {
    return null;
  }
}

function remember(storage, key, value) {
  try {
    window[storage].setItem(`pasoapaso-${key}`, JSON.stringify(value));
  } catch {}
}

function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const recordsOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

class Journal {
  ids = recall("sessionStorage", "ids") ?? {};

  /** `behind(slot)` is called if another tab has played on in the same game, or cleared it away. */
  constructor({ behind, failed }) {
    Object.assign(this, { behind, failed });
  }

  /** What there is in each slot. */
  async open() {
    try {
      const request = indexedDB.open("pasoapaso", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("kept", { keyPath: "id" });
        request.result.createObjectStore("records", { keyPath: ["id", "number"] });
      };
      this.database = await answerTo(request);
      this.database.onversionchange = () => this.database.close();
      return await this.read();
    } catch {
      return [];
    }
  }

  async read() {
    const stores = this.database.transaction(["kept", "records"], "readwrite");
    const [kept, records] = [stores.objectStore("kept"), stores.objectStore("records")];
    const newestFirst = (await answerTo(kept.getAll())).sort((a, b) => b.time - a.time);
    const found = [];
    for (const slot of new Set(newestFirst.map((each) => each.slot))) {
      const ids = newestFirst.filter((each) => each.slot === slot).map((each) => each.id);
      const id = ids.includes(this.ids[slot]) ? this.ids[slot] : ids[0];
      for (const old of ids.slice(KEPT_IN_A_SLOT).filter((each) => each !== id)) {
        kept.delete(old);
        records.delete(recordsOf(old));
      }
      const whole = (await answerTo(records.getAll(recordsOf(id)))).filter((each, n) => each.number === n);
      if (whole.length) found.push({ slot, id, records: whole.length, blob: new Blob(piecesOf(whole)) });
    }
    return found;
  }

  write(record) {
    const { slot, id, number, writer } = record;
    try {
      const stores = this.database.transaction(["kept", "records"], "readwrite");
      stores.objectStore("kept").put({ id, slot, time: Date.now() });
      stores.objectStore("records")["text" in record ? "put" : "add"](record);
      // Other tabs' newer games may have pushed this one out since the last click.
      stores.objectStore("records").getKey([id, 0]).onsuccess = ({ target }) => target.result || this.behind(slot);
      stores.onabort = async () => {
        if (stores.error?.name !== "ConstraintError") return this.failed();
        const there = await answerTo(this.database.transaction("records").objectStore("records").get([id, number]));
        if (there.writer !== writer) this.behind(slot); // or else it was another view of this app
      };
      stores.commit(); // now, in case the page is about to close
    } catch {
      return this.failed();
    }
    if (this.ids[slot] !== id) remember("sessionStorage", "ids", Object.assign(this.ids, { [slot]: id }));
  }
}

/** A slot's text, or its game as `write_save` in saves.py would give it. */
function piecesOf(records) {
  if ("text" in records[0]) return [records[0].text];
  const entries = [];
  for (const { from, lines } of records) {
    entries.length = from;
    for (const line of lines) entries.push(line);
  }
  return [records[0].head, `"cursor": ${records.at(-1).cursor}, "entries": [`, entries.join(",\n"), "]}"];
}
