// What the browser keeps. ui/store.py is the other half, and says what goes in each slot.
//
// Progress and the language are in localStorage, where every tab sees them at once. The place is
// in sessionStorage, which is this tab's own. All else is in IndexedDB, where a game's records are
// only ever added to, so that a click costs the same however long the game is.

/**
 * @typedef {object} StoredRecord A text, a step of a game, a game that is in use, or an id to forget.
 * @property {string} slot
 * @property {string} id
 * @property {string} writer The Python that made it.
 * @property {number} [number]
 * @property {string} [text]
 * @property {string} [head]
 * @property {number} [from]
 * @property {string[]} [lines]
 * @property {number} [cursor]
 * @property {object} [summary]
 * @property {string | null} [forget]
 *
 * @typedef {{ id: string, slot: string, time: number, summary?: object }} Row
 *
 * @typedef {object} StoreEvents
 * @property {(facts: object, content?: Blob) => unknown} found Tells Python what is kept.
 * @property {(id: string) => void} behind Another tab has played on in that game, or forgotten it.
 * @property {() => void} failed
 */

const LONGEST_TEXT = 200_000; // as in progress.py, which refuses anything longer
const TEXTS_IN_A_SLOT = 6; // for other tabs

/**
 * Null if web storage is blocked.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
function recall(storage, key) {
  try {
    return (window[storage].getItem(`pasoapaso-${key}`) ?? "").slice(0, LONGEST_TEXT + 1);
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
function recallJson(storage, key) {
  try {
    return JSON.parse(recall(storage, key) ?? "");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {string} text
 */
function remember(storage, key, text) {
  try {
    window[storage].setItem(`pasoapaso-${key}`, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} id */
const recordsOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

const currentLink = () => location.pathname + location.search;

/**
 * A game as `write_save` in saves.py would give it.
 * @param {StoredRecord[]} records
 */
function saveOf(records) {
  /** @type {string[]} */
  const entries = [];
  for (const { from = 0, lines = [] } of records) {
    entries.length = from;
    for (const line of lines) entries.push(line);
  }
  const cursor = `"cursor": ${records.at(-1)?.cursor}, "entries": [`;
  return new Blob(records.length ? [records[0].head ?? "", cursor, entries.join(",\n"), "]}"] : []);
}

let hasAskedToPersist = false;

/** Once there is something to lose. Safari says no, unless the page is on the home screen. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

async function noteIfFleeting() {
  const isSafe = await navigator.storage?.persisted?.().catch(() => false);
  const isSafari =
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  document.documentElement.toggleAttribute("data-fleeting", isSafari && !isSafe);
}

export class Store {
  /** @type {Record<string, string>} What this tab last wrote in each slot. */
  ids = recallJson("sessionStorage", "ids") ?? {};
  /** @type {IDBDatabase | undefined} */
  database;
  /** @type {string | null | undefined} The progress that Python knows of. */
  progress;
  full = false;
  time = 0;

  /** @param {StoreEvents} events */
  constructor(events) {
    this.events = events;
  }

  /** Before each press, since another tab may have added to it. */
  tellProgress() {
    const text = this.full ? null : recall("localStorage", "progress");
    if (text !== this.progress) this.events.found({ slot: "progress", text });
    this.progress = text;
  }

  /**
   * Tell Python all that the app has kept. Gives whether the page has only been reloaded.
   * @param {boolean} anyLink Whether a place that was kept at another address is this app's too.
   */
  async open(anyLink) {
    const { link, place } = recallJson("sessionStorage", "place") ?? {};
    const reloaded = link === currentLink();
    noteIfFleeting();
    if (place && (reloaded || anyLink)) {
      const unmarked = { kind: "pasoapaso-place", format: 1, ...place }; // format 1 had no header
      const text = typeof place === "string" ? place : JSON.stringify(unmarked);
      this.events.found({ slot: "place", text });
    }
    this.events.found({ slot: "lang", text: recallJson("localStorage", "lang") ?? "" });
    try {
      const request = indexedDB.open("pasoapaso", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("kept", { keyPath: "id" });
        request.result.createObjectStore("records", { keyPath: ["id", "number"] });
      };
      this.database = await answerTo(request);
      this.database.onversionchange = () => this.close();
      await this.tellKept();
    } catch {} // nothing was kept, and the first write will say that nothing can be
    return reloaded;
  }

  close() {
    this.database?.close();
  }

  /** @param {IDBTransactionMode} mode */
  transaction(mode) {
    if (!this.database) throw new Error("no database");
    const stores = this.database.transaction(["kept", "records"], mode);
    return { stores, kept: stores.objectStore("kept"), records: stores.objectStore("records") };
  }

  /** The latest first, but this tab's own texts before others. Games go as their summaries. */
  async tellKept() {
    /** @type {Row[]} */
    const rows = await answerTo(this.transaction("readonly").kept.getAll());
    const own = (/** @type {Row} */ row) => Number(!row.summary && this.ids[row.slot] === row.id);
    /** @type {Record<string, number>} */
    const texts = {};
    for (const { id, slot, summary } of rows.sort((a, b) => own(b) - own(a) || b.time - a.time)) {
      const [first] = summary ? [] : await this.read(id);
      if (summary) this.events.found({ slot, id, summary });
      else if (first?.text === undefined) await this.fetch(slot, id);
      else {
        texts[slot] = (texts[slot] ?? 0) + 1;
        if (texts[slot] === 1) this.events.found({ slot, text: first.text });
        if (texts[slot] > TEXTS_IN_A_SLOT) this.write({ slot, id: "", writer: "", forget: id });
      }
    }
  }

  /** @param {string} id */
  async read(id) {
    /** @type {StoredRecord[]} */
    const all = await answerTo(this.transaction("readonly").records.getAll(recordsOf(id)));
    return all.filter((each, n) => each.number === n);
  }

  /**
   * @param {string} slot
   * @param {string} id
   */
  async fetch(slot, id) {
    const records = await this.read(id).catch(() => []);
    await this.events.found({ slot, id, records: records.length }, saveOf(records));
  }

  /** The game that was played last, for when there is no Python to ask. */
  async latestSave() {
    /** @type {Row[]} */
    const rows = await answerTo(this.transaction("readonly").kept.getAll());
    const [latest] = rows.filter((row) => row.summary).sort((a, b) => b.time - a.time);
    const text = saveOf(latest ? await this.read(latest.id) : []);
    return { name: "pasoapaso.json", text, type: "application/json" };
  }

  /** @param {StoredRecord} record */
  keep(record) {
    const { slot, text = "" } = record;
    if (slot === "progress" || record.lines) askToPersist();
    if (slot === "progress") {
      this.full = !remember("localStorage", slot, text);
      this.progress = text;
    } else if (slot === "lang") {
      remember("localStorage", slot, JSON.stringify(text));
    } else if (slot === "place") {
      remember("sessionStorage", slot, JSON.stringify({ link: currentLink(), place: text }));
    } else {
      this.write(record);
    }
  }

  /** @param {StoredRecord} record */
  write({ forget, summary, ...record }) {
    const { slot, id, number = 0, writer } = record;
    try {
      const { stores, kept, records } = this.transaction("readwrite");
      if (forget) {
        kept.delete(forget);
        records.delete(recordsOf(forget));
      }
      if (id) {
        this.time = Math.max(Date.now(), this.time + 1); // so that one frame's keep their order
        kept.put({ id, slot, summary, time: this.time });
        if (record.lines) records.add(record);
        else if (!summary) records.put({ ...record, number });
        const head = records.getKey([id, 0]);
        head.onsuccess = () => head.result || this.events.behind(id);
      }
      stores.onabort = async () => {
        if (stores.error?.name !== "ConstraintError") return this.events.failed();
        const there = await answerTo(this.transaction("readonly").records.get([id, number]));
        if (there.writer !== writer) this.events.behind(id); // or it was another view of this app
      };
      stores.commit(); // now, in case the page is about to close
    } catch {
      return this.events.failed();
    }
    if (id && this.ids[slot] !== id) {
      this.ids[slot] = id;
      remember("sessionStorage", "ids", JSON.stringify(this.ids));
    }
  }
}
