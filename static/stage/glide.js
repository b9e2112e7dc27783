// Carries parts of a scene's state smoothly to new values. Any move of the learner's own takes over.

import { Run } from "./run.js";

/** @import {AnyStage} from "./stage.js" */
/** @typedef {Record<string, any>} State The parts that glide are numbers, or lists of numbers. */

const GLIDE_MS = 900;

/** @param {number[]} from @param {number[]} to @param {number} share */
export const between = (from, to, share) => from.map((value, i) => value + share * (to[i] - value));

export class Glide extends Run {
  /** @type {Record<"state" | "from" | "goal" | "last", State>} */
  #trip = { state: {}, from: {}, goal: {}, last: {} };

  /** @param {AnyStage} stage @param {string[]} byRatio Parts, such as a width, that move by equal ratios. */
  constructor(stage, byRatio = []) {
    super(stage, (time) => this.#moveTo(time));
    this.stage = stage;
    this.byRatio = byRatio;
    stage.glides.push(this);
  }

  /** Whatever is already on its way still arrives.
   * @param {State} goal */
  to(goal, { checkpoint = true } = {}) {
    const { scene } = this.stage;
    const { state } = scene;
    if (checkpoint) scene.checkpoint();
    const unfinished = this.playing ? this.#trip.goal : {};
    this.#trip = { state, from: { ...state }, goal: { ...unfinished, ...goal }, last: { ...state } };
    this.start(0, 1, GLIDE_MS);
  }

  finish() {
    if (this.playing) this.#moveTo(1);
    this.stop();
  }

  /** @param {number} time From 0 to 1. */
  #moveTo(time) {
    const { state, goal, last } = this.#trip;
    const names = Object.keys(goal);
    if (state !== this.stage.scene.state || names.some((name) => state[name] !== last[name])) return this.stop();
    for (const name of names) state[name] = this.#valueAt(name, time * time * (3 - 2 * time));
    this.#trip.last = { ...state };
  }

  /** It ends on the goal itself, not a copy, so that `===` tells whether it has arrived.
   * @param {string} name @param {number} share */
  #valueAt(name, share) {
    const [from, to] = [this.#trip.from[name], this.#trip.goal[name]];
    if (share === 1 || from === to) return to;
    if (Array.isArray(from)) return between(from, to, share);
    return this.byRatio.includes(name) ? from * (to / from) ** share : from + share * (to - from);
  }
}
