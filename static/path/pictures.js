// A path's pictures: one place that swaps stages as the steps go by. Every way of playing a path draws with this.

import { tab } from "../keeping/storage.js";
import { StageHost } from "../stage/host.js";

/** @import {LearningPath, Step} from "python/paths/model" */
/** @import {Saved} from "../stage/address.js" */
/** @import {Cue, HostListener} from "../stage/host.js" */

const NO_DATA = "This step shows its author's own data, which was left out when the path was shared.";
/** The pieces that neither give the best line away nor move the points. */
const FAIR_PIECES = ["layers", "equation", "width", "loss", "rss", "loglik", "likelihood"];

export class Pictures {
  /** The key to the data, for steps that use the learner's or the teacher's own. */
  table = "";
  #shown = "";
  /** @type {Map<string, string[]>} By step. A stage takes a new list for a new step, so each is made once. */
  #fairPieces = new Map();

  /**
   * @param {HTMLElement} element @param {LearningPath} path @param {HostListener} listener
   * @param {string} run Keeps these scenes apart from those of another playing of the same path.
   */
  constructor(element, path, listener = {}, run = "") {
    this.host = new StageHost(element, listener);
    this.path = path;
    this.run = run;
  }

  /** The line in the picture, as a line question's response. Empty if there is none yet. */
  get line() {
    const scene = this.host.hasArrived ? this.host.stage?.scene : null;
    return scene?.state.line ? JSON.stringify({ line: scene.state.line, moves: scene.edits }) : "";
  }

  /** A step returns as it was left. It is fine to call this again for the step on show.
   * @param {number} index @param {boolean} holdsBack Should the picture hide its answer?
   * @param {boolean} asksForLine Then it opens without the author's line, and with nothing that leads to the best. */
  show(index, holdsBack = false, asksForLine = false) {
    const { id, scene } = this.path.steps[index];
    const cue = this.#cue(index);
    this.host.element.hidden = !cue;
    if (cue && asksForLine) {
      const fair = this.#fairPieces.get(id) ?? FAIR_PIECES.filter((piece) => cue.pieces?.includes(piece) ?? true);
      this.#fairPieces.set(id, fair);
      cue.pieces = fair;
    }
    const lacksData = cue?.parameters.data === "yours" && !cue.table;
    if (lacksData) {
      // Python would fall back on sample data, which the step's words are not about.
      this.host.cue = cue;
      this.host.fail(NO_DATA);
    } else if (cue) this.host.show({ ...cue, holdsBack });
    const [isFirst, isNew] = [!this.#shown, this.#shown !== id];
    this.#shown = id;
    if (!isNew || !cue || !scene || lacksData) return;

    const saved = /** @type {Saved} */ ({ ...(scene.saved ?? {}), ...(asksForLine && { state: { revealed: false } }) });
    // Steps that share a line still have switches of their own.
    const sharesLine = this.path.steps.some((_, other) => other !== index && this.#cue(other)?.scope === cue.scope);
    const done = () => {
      this.#noteVisit(index);
      if (asksForLine && this.host.stage) this.host.stage.scene.past = []; // Undo would bring back other points.
    };
    if (tab.get(this.#name("visited", index), "") !== JSON.stringify(scene)) {
      this.host.restore({ ...saved, keep: scene.carries_on }, done);
    } else if (sharesLine) {
      // A best line that another step revealed would give this one's answer away. A reload changes nothing.
      const { revealed } = /** @type {{revealed?: boolean}} */ (saved.state ?? {});
      const switches = { view: saved.view, state: revealed === false ? { revealed } : {} };
      const isAsLeft = isFirst && tab.get(`last ${cue.scope}`, "") === id;
      const selected = this.host.stage?.scene.selected ?? undefined;
      if (!isAsLeft) this.host.restore({ ...switches, keep: true, selected }, done);
    }
    for (const near of [this.#cue(index + 1), this.#cue(index - 1)]) {
      if (near && near.scope !== cue.scope) this.host.prepare(near);
    }
  }

  /** Changes some of a step's parameters, from the next time that it is shown.
   * @param {number} index @param {Record<string, string>} parameters */
  choose(index, parameters) {
    tab.set(this.#name("chosen", index), { ...tab.get(this.#name("chosen", index), {}), ...parameters });
  }

  /** @param {number} index */
  #noteVisit(index) {
    const { id, scene } = this.path.steps[index];
    tab.set(this.#name("visited", index), JSON.stringify(scene));
    tab.set(`last ${this.host.cue.scope}`, id);
  }

  /** @param {string} what @param {number} index */
  #name(what, index) {
    return `${what} ${this.run}${this.path.id}/${this.path.steps[index].id}`;
  }

  /** @param {number} index @returns {Cue | null} */
  #cue(index) {
    const scene = this.path.steps[index]?.scene;
    if (!scene) return null;
    const alike = this.path.steps.slice(0, index + 1).filter((step) => step.scene?.part === scene.part);
    const first = alike.findLast((step) => !step.scene?.carries_on) ?? alike[0];
    const { part, pieces } = scene;
    /** @type {Record<string, string>} */
    const parameters = { ...scene.parameters, ...tab.get(this.#name("chosen", index), {}) };
    const table = parameters.data === "yours" ? this.table : "";
    return { part, parameters, pieces, table, scope: `${this.run}${this.path.id}/${first.id} `, prompts: false };
  }
}
