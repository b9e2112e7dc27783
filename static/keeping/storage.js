// What the browser keeps for the learner. docs/sharing.md gives the format.

const FAMILY = "likelihood-lab.";
const PREFIX = `${FAMILY}1.`; // The format's version.

/** Sends "change" when anything is kept or forgotten, and "trouble" when the browser refuses to keep it. */
export const storageEvents = new EventTarget();

class Shelf {
  /** @type {Map<string, string>} What the browser refused, which then lasts only as long as the page. */
  #unsaved = new Map();
  #area;
  #isClosed = false;

  /** @param {() => Storage} area Even naming it throws, where storage is blocked. */
  constructor(area) {
    this.#area = area;
  }

  get isFailing() {
    return this.#unsaved.size > 0;
  }

  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  get(name, otherwise) {
    try {
      return JSON.parse(this.#unsaved.get(name) ?? this.#area().getItem(PREFIX + name) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    if (this.#isClosed) return;
    const text = JSON.stringify(value);
    try {
      this.#area().setItem(PREFIX + name, text);
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, text);
      storageEvents.dispatchEvent(new Event("trouble"));
    }
    storageEvents.dispatchEvent(new CustomEvent("change", { detail: name }));
  }

  /** @param {string} start */
  names(start = "") {
    const kept = this.#keys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...new Set([...kept, ...this.#unsaved.keys()])].filter((name) => name.startsWith(start));
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(name);
    if (this.#keys().includes(PREFIX + name)) this.#area().removeItem(PREFIX + name);
    storageEvents.dispatchEvent(new CustomEvent("change", { detail: name }));
  }

  /** Forgets whatever any version has kept. It then keeps nothing more, or the page would put its scene back. */
  close() {
    this.#isClosed = true;
    this.#unsaved.clear();
    for (const key of this.#keys()) this.#area().removeItem(key);
  }

  #keys() {
    try {
      return Object.keys(this.#area()).filter((key) => key.startsWith(FAMILY));
    } catch {
      return [];
    }
  }
}

/** Lasts as long as the tab: scenes and their history. */
export const tab = new Shelf(() => sessionStorage);
/** Outlives the tab: answers and progress. */
export const device = new Shelf(() => localStorage);
