// What the stages of Why Gaussian and Why squares add to the usual knobs: repeated numbers, and playing.

import { findAll, readout, write } from "../stage/dom.js";
import { Knobs } from "../stage/knobs.js";
import { clamp } from "../stage/scale.js";
import { wantsStillness } from "../stage/theme.js";

/** @import {AnyStage} from "../stage/stage.js" */

export class Panel extends Knobs {
  /** In every place where that number stands.
   * @param {string} name @param {number | null} value @param {string} text */
  show(name, value, text) {
    for (const element of findAll(this.stage.root, `[data-readout=${name}]`)) readout(element, value, text);
  }

  /** @param {string} name @param {string} text */
  say(name, text) {
    for (const element of findAll(this.stage.root, `[data-text=${name}]`)) write(element, text);
  }
}

/** A whole number within bounds, whatever a link may have held.
 * @param {number} value @param {number} least @param {number} most */
export const whole = (value, least, most) => clamp(Math.floor(value) || 0, least, most);

/** Moves a number at a steady pace, until it arrives or is stopped. */
export class Run {
  /** @type {{from: number, to: number, milliseconds: number, start: number} | null} */
  #way = null;

  /** @param {AnyStage} stage @param {(value: number) => void} set */
  constructor(stage, set) {
    this.stage = stage;
    this.set = set;
  }

  /** For the button that toggles it. */
  get label() {
    return this.#way ? "Pause" : "Play";
  }

  /** @param {number} from @param {number} to @param {number} milliseconds */
  start(from, to, milliseconds) {
    this.#way = { from, to, milliseconds, start: performance.now() };
  }

  stop = () => {
    this.#way = null;
  };

  /** @param {number} from @param {number} to @param {number} pace Milliseconds for each unit. */
  toggle(from, to, pace) {
    if (this.#way) this.stop();
    else this.start(from, to, pace * (to - from));
  }

  /** Call at the start of each frame.
   * @param {number} now */
  advance(now) {
    if (!this.#way) return;
    const { from, to, milliseconds, start } = this.#way;
    const share = wantsStillness() || !milliseconds ? 1 : clamp((now - start) / milliseconds, 0, 1);
    if (share === 1) this.stop();
    this.set(share === 1 ? to : from + share * (to - from));
    this.stage.touched();
  }
}
