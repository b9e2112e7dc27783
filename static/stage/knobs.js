// The controls and words in a stage's layout.html that stand for numbers:
//   <input type="range" data-knob="rate">   slides scene.state.rate
//   <button data-action="play">             runs an action
//   <b data-readout="rss">                  shows a number

import { attribute, find, findAll, readout, write } from "./dom.js";
import { clamp } from "./scale.js";

/** @import {AnyStage} from "./stage.js" */

export class Knobs {
  /** @param {AnyStage} stage @param {Record<string, () => void>} actions */
  constructor(stage, actions = {}) {
    this.stage = stage;
    for (const slider of /** @type {HTMLInputElement[]} */ (findAll(stage.root, "[data-knob]"))) {
      slider.addEventListener("input", () => {
        if (!stage.scene) return;
        stage.scene.state[slider.dataset.knob ?? ""] = slider.valueAsNumber;
        stage.touched();
      });
    }
    for (const [name, action] of Object.entries(actions)) {
      find(stage.root, `[data-action=${name}]`).addEventListener("click", () => {
        if (!stage.scene) return;
        action();
        stage.touched();
      });
    }
  }

  /**
   * For a slider whose state is a place in `steps`. Shows it, and returns the place, which a link may have put anywhere.
   * @template T @param {string} name @param {T[]} steps @param {(step: T) => string} inWords
   */
  slider(name, steps, inWords = String) {
    const slider = /** @type {HTMLInputElement} */ (find(this.stage.root, `[data-knob=${name}]`));
    const place = clamp(Math.floor(this.stage.scene.state[name]), 0, steps.length - 1);
    attribute(slider, "max", steps.length - 1);
    attribute(slider, "aria-valuetext", inWords(steps[place]));
    slider.valueAsNumber = place;
    write(/** @type {HTMLElement} */ (slider.nextElementSibling), inWords(steps[place]));
    return place;
  }

  /** @param {Record<string, number | null | undefined>} values @param {(value: number) => string} inWords */
  numbers(values, inWords) {
    for (const [name, value = null] of Object.entries(values)) {
      readout(find(this.stage.root, `[data-readout=${name}]`), value, value === null ? "–" : inWords(value));
    }
  }

  /** Not during a drag: nobody reads then, and changing words would distract.
   * @param {string[]} advice A lead, and the rest. */
  coach([lead, rest]) {
    if (this.stage.busy) return;
    write(find(this.stage.root, ".coach b"), lead);
    write(find(this.stage.root, ".coach span"), rest);
  }
}
