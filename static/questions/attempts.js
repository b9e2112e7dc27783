// One learner's tries at one question: each is kept at once, and marked as soon as Python can.

import { keepWork, learnerSeed, workOn } from "../keeping/answers.js";
import { call } from "../stage/calls.js";

/** @import {Posed} from "python/lessons/common/questions" */
/** @import {Marked} from "python/lessons/runner" */
/** @import {Work} from "../keeping/answers.js" */
/** @typedef {(response: string, attempt: number) => Promise<Marked>} Marker */

const MOST_TRIES = 20;

/** @param {string} part @param {Posed} posed @returns {Marker} */
export function partMarker(part, { id }, seed = learnerSeed()) {
  return (response, attempt) => call("mark", () => ({ part, question: id, response, seed, attempt }));
}

export class Attempts {
  /** Why the last entry did not count. */
  objection = "";

  /** @param {string} owner @param {Posed} posed @param {Marker} marker @param {() => void} onChange */
  constructor(owner, posed, marker, onChange) {
    this.owner = owner;
    this.posed = posed;
    this.marker = marker;
    this.onChange = onChange;
    this.work = workOn(owner, posed.id);
    for (const entry of this.work.tries.filter(({ marked }) => !marked)) this.#mark(entry);
  }

  get last() {
    return this.work.tries.at(-1);
  }

  /** @param {string} response */
  enter(response) {
    if (response === this.last?.response) return;
    const entry = { response };
    const [first, ...later] = [...this.work.tries, entry];
    this.objection = "";
    this.change({ text: this.posed.text, tries: [first, ...later.slice(1 - MOST_TRIES)] });
    this.#mark(entry);
  }

  /** @param {Partial<Work>} changes */
  change(changes) {
    this.work = { ...this.work, ...changes };
    keepWork(this.owner, this.posed.id, this.work);
    this.onChange();
  }

  /** @param {Work["tries"][number]} entry */
  async #mark(entry) {
    const marked = await this.marker(entry.response, this.work.attempt).catch((/** @type {Error} */ error) => error);
    if (!this.work.tries.includes(entry)) return;
    if (marked instanceof Error) this.objection = marked.message;
    else if (marked.marking.verdict === "unclear") this.objection = marked.marking.feedback;
    else entry.marked = marked;
    this.change({ tries: this.work.tries.filter((other) => other !== entry || entry.marked) });
  }
}
