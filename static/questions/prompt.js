// The one place that tells a learner what to do: first the part's prediction, then its prompts, then how the two compare.

import { writeWords } from "../glossary/terms.js";
import { isRight } from "../keeping/answers.js";
import { add, attribute, find, write } from "../stage/dom.js";
import { Attempts, partMarker } from "./attempts.js";
import { addButton, answerFields } from "./fields.js";

/** @import {Posed} from "python/lessons/common/questions" */
/** @import {Prompt} from "python/lessons/common/words" */

export class PromptBox {
  /** @type {Attempts | null} */
  #attempts = null;
  /** @type {boolean | undefined} Undefined where the picture shows its answer as soon as it may. */
  #showsOutcome;

  /** @param {HTMLElement} box @param {string} part @param {Posed | null} prediction @param {() => void} onChange */
  constructor(box, part, prediction, onChange) {
    this.box = box;
    this.asking = add(box, "div", "question prediction");
    this.advice = add(box, "p", "advice");
    this.advice.ariaLive = "polite";
    this.advice.tabIndex = -1;
    this.advice.append(document.createElement("b"), " ", document.createElement("span"));
    this.outcome = add(box, "p", "outcome");
    this.outcome.role = "status";
    this.outcome.append(document.createElement("b"), " ", document.createElement("span"), " ");
    this.objection = document.createElement("p");
    if (prediction) this.#ask(part, prediction, onChange);
    this.#arrange();
  }

  get predicting() {
    const work = this.#attempts?.work;
    return Boolean(work && !work.tries.length && !work.closed);
  }

  /** @param {Prompt} prompt @param {boolean | undefined} showsOutcome */
  show({ lead, rest }, showsOutcome) {
    // It is too late to predict what has been seen.
    if (showsOutcome && this.predicting) this.#attempts?.change({ closed: true });
    this.#showsOutcome = showsOutcome;
    this.#say(this.advice, lead, rest);
    this.#arrange();
  }

  /** @param {string} part @param {Posed} posed @param {() => void} onChange */
  #ask(part, posed, onChange) {
    const attempts = new Attempts(part, posed, partMarker(part, posed, 0), () => {
      const hadFocus = this.box.contains(document.activeElement);
      this.#arrange();
      if (hadFocus && !this.predicting) this.advice.focus({ preventScroll: true });
      onChange();
    });
    this.#attempts = attempts;
    const asked = add(this.asking, "p", "asked");
    add(asked, "b").textContent = "Predict:";
    writeWords(add(asked, "span"), ` ${posed.text}`);
    answerFields(this.asking, posed, "Predict", (response) => attempts.enter(response));
    addButton(find(this.asking, "form"), "Skip", () => attempts.change({ closed: true }), "quiet");
    this.asking.append(this.objection);
    this.objection.role = "status";
    addButton(this.outcome, "OK", () => attempts.change({ closed: true }), "quiet");
  }

  #arrange() {
    const { predicting } = this;
    const last = this.#attempts?.work.closed ? undefined : this.#attempts?.last;
    const compared = this.#showsOutcome !== false && last?.marked;
    this.asking.hidden = !predicting;
    this.advice.hidden = predicting;
    this.outcome.hidden = !compared;
    write(this.objection, this.#attempts?.objection ?? "");
    if (!compared || !this.#attempts) return;
    const right = isRight(this.#attempts.work);
    attribute(this.outcome, "data-verdict", right ? "right" : "wrong");
    const lead = `${right ? "✓ Your prediction was right:" : "You predicted"} “${last.response}”.`;
    this.#say(this.outcome, lead, right ? compared.marking.feedback : compared.solution);
  }

  /** @param {HTMLElement} paragraph @param {string[]} words A lead, and the rest. */
  #say(paragraph, ...words) {
    for (const [i, text] of words.entries()) writeWords(/** @type {HTMLElement} */ (paragraph.children[i]), text);
  }
}
