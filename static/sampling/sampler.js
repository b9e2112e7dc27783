// The Draw buttons and the slider for n, and the playing of the frames that Python sends for each press.

import { Knobs } from "../stage/knobs.js";
import { Stage } from "../stage/old-stage.js";
import { clamp } from "../stage/scale.js";
import { wantsStillness } from "../stage/theme.js";

/** @import {Pen} from "../stage/types.js" */
/** @typedef {{n: number, sizes: number[], most: number, truth: number[], pen: Pen}} Opening */
/** @typedef {{n: number, drawn: number, seed: number, at?: number}} State */

const CONTROLS = `<div class="row tools">
  <div class="row">
    <button type="button" class="lead" data-action="one">Draw 1</button>
    <button type="button" class="lead" data-action="hundred">Draw 100</button>
    <button type="button" class="lead" data-action="thousands">Draw 10,000</button>
  </div>
  <div class="row edits"><button type="button" data-action="again">Reset</button></div>
</div>
<div class="row below">
  <label class="slider">Points, n <input type="range" data-knob="n"><output aria-hidden="true"></output></label>
</div>`;
const PLAY_MS = 2400;
const ARRIVE_MS = 220;
const FALL_MS = 520;

/** @template {object} F A frame: one sample, and the totals up to it. @template {object} A The rest of the answer. */
export class Sampler {
  /** @type {{frame: F & {count: number}, at: number}[]} From the frame that landed last, each with its time. */
  #queue = [];
  #playing = {};
  #run = "";
  /** The count on show when Draw was last pressed, and the state that the press made. */
  #press = { since: 0, state: "" };
  #now = 0;

  /** @param {HTMLElement} root @param {{draw: () => void, describe: () => string, first?: object}} lesson */
  constructor(root, lesson) {
    /** @type {Stage<Opening, State, A & {n: number, seed: number, x: number[], frames: (F & {count: number})[]}>} */
    this.stage = new Stage(root, {
      firstState: ({ n }) => ({ n, drawn: 1, seed: 1, ...lesson.first }),
      request: () => this.#request(),
      describe: lesson.describe,
      draw: (now) => {
        this.#advance(now);
        this.#showTools();
        lesson.draw();
      },
    });
    root.insertAdjacentHTML("afterbegin", CONTROLS);
    this.knobs = new Knobs(this.stage, {
      one: () => this.#draw(1),
      hundred: () => this.#draw(100),
      thousands: () => this.#draw(10_000),
      again: () => Object.assign(this.stage.scene.state, { drawn: 1, seed: this.stage.answer.seed + 1 }),
    });
  }

  get #current() {
    return this.#queue.findLast(({ at }) => at <= this.#now) ?? this.#queue[0];
  }

  /** The sample on show. */
  get frame() {
    return this.#current.frame;
  }

  /** From 0 to 1, as the sample on show springs out of the true line. A quick run has no time for that. */
  get arrival() {
    if (this.stage.answer.frames.length > 3) return 1;
    return 1 - (1 - clamp((this.#now - this.#current.at) / ARRIVE_MS, 0, 1)) ** 3;
  }

  /** The last frame whose drop has landed. */
  get landed() {
    return this.#queue[0].frame;
  }

  /** The frames whose drops are in the air, and the share of the way that each has fallen. */
  get falling() {
    return this.#queue
      .slice(1)
      .filter(({ at }) => at <= this.#now)
      .map(({ frame, at }) => ({ frame, fallen: ((this.#now - at) / FALL_MS) ** 2 }));
  }

  /** @param {number} more */
  #draw(more) {
    const { state, opening } = this.stage.scene;
    state.drawn = clamp(state.drawn + more, 1, opening.most);
    this.#press = { since: this.#queue.at(-1)?.frame.count ?? 0, state: JSON.stringify(state) };
  }

  /** @returns {object} */
  #request() {
    const { state } = this.stage.scene;
    const pressed = this.#press.state === JSON.stringify(state) && !wantsStillness();
    return pressed ? { ...state, since: this.#press.since } : state;
  }

  /** @param {number} now */
  #advance(now) {
    this.#now = now;
    if (this.#playing !== this.stage.answer) this.#enqueue();
    while (this.#queue.length > 1 && this.#queue[1].at + FALL_MS <= now) this.#queue.shift();
    if (this.#queue.length > 1) this.stage.redraw();
  }

  #enqueue() {
    const { n, seed, frames } = this.stage.answer;
    const [run, last] = [`${n} ${seed}`, frames[frames.length - 1]];
    const queued = this.#queue.at(-1)?.frame.count ?? 0;
    this.#playing = this.stage.answer;
    if (run !== this.#run || last.count <= queued || wantsStillness()) {
      this.#run = run;
      this.#queue = [{ frame: last, at: -Infinity }];
      return;
    }
    const fresh = frames.filter(({ count }) => count > queued);
    const duration = Math.min(PLAY_MS, 60 * fresh.length);
    // A new press does not wait its turn: what is left of the last one falls at once.
    for (const entry of this.#queue) entry.at = Math.min(entry.at, this.#now);
    this.#queue.push(...fresh.map((frame, i) => ({ frame, at: this.#now + duration * (i / fresh.length) ** 0.7 })));
  }

  #showTools() {
    const { scene } = this.stage;
    this.knobs.range("n", scene.opening.sizes);
    const room = scene.state.drawn < scene.opening.most;
    for (const action of ["one", "hundred", "thousands"]) this.knobs.enable(action, room);
  }
}
