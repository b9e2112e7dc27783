// The controls and words that the stages of Why Gaussian and Why squares have in common.

import { attribute, find, findAll, readout, write } from "../stage/dom.js";
import { clamp } from "../stage/scale.js";
import { wantsStillness } from "../stage/theme.js";

/** @import {AnyStage} from "../stage/stage.js" */

export class Panel {
  /** @param {AnyStage} stage */
  constructor(stage) {
    this.stage = stage;
    this.root = stage.root;
  }

  /** @param {string} name @param {number | null} value @param {string} text */
  show(name, value, text) {
    for (const element of findAll(this.root, `[data-readout=${name}]`)) readout(element, value, text);
  }

  /** @param {string} name @param {string} text */
  say(name, text) {
    for (const element of findAll(this.root, `[data-text=${name}]`)) write(element, text);
  }

  /** Waits for a pause, since nobody reads during a drag.
   * @param {string[]} advice A lead, and the rest. */
  coach([lead, rest]) {
    if (this.stage.dragging) return;
    write(find(this.root, ".coach b"), lead);
    write(find(this.root, ".coach span"), rest);
  }

  /** @param {string} action @param {() => void} act */
  onPress(action, act) {
    const button = find(this.root, `[data-action=${action}]`);
    button.addEventListener("click", () => {
      if (!this.stage.scene || button.ariaDisabled === "true") return;
      act();
      this.stage.touched();
    });
    return button;
  }

  /** The stage's one slider, over whole numbers. Returns a function that shows its place.
   * @param {(place: number) => void} onSlide */
  slider(onSlide) {
    const input = /** @type {HTMLInputElement} */ (find(this.root, "[type=range]"));
    input.addEventListener("input", () => {
      if (!this.stage.scene) return;
      onSlide(input.valueAsNumber);
      this.stage.touched();
    });
    return (/** @type {number} */ place, /** @type {number} */ last, /** @type {string} */ meaning) => {
      attribute(input, "max", last);
      input.valueAsNumber = place;
      attribute(input, "aria-valuetext", meaning);
    };
  }
}

/** A whole number within bounds, whatever a link may have held.
 * @param {number} value @param {number} least @param {number} most */
export const whole = (value, least, most) => clamp(Math.round(value) || 0, least, most);

/** Moves a number from one value to another over time, until it arrives or is stopped. */
export class Run {
  /** @type {{from: number, to: number, milliseconds: number, start: number} | null} */
  #way = null;

  /** @param {AnyStage} stage @param {(value: number) => void} set */
  constructor(stage, set) {
    this.stage = stage;
    this.set = set;
  }

  get playing() {
    return this.#way !== null;
  }

  /** @param {number} from @param {number} to @param {number} milliseconds */
  start(from, to, milliseconds) {
    this.#way = { from, to, milliseconds, start: performance.now() };
  }

  stop() {
    this.#way = null;
  }

  /** Call at the start of each frame.
   * @param {number} now */
  advance(now) {
    if (!this.#way) return;
    const { from, to, milliseconds, start } = this.#way;
    const share = wantsStillness() || !milliseconds ? 1 : clamp((now - start) / milliseconds, 0, 1);
    if (share === 1) this.stop();
    this.set(from + share * (to - from));
    this.stage.touched();
  }
}
