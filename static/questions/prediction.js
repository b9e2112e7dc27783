// Asking for a prediction, in a lesson or in a step.

import { writeWords } from "../glossary/terms.js";
import { add, write } from "../stage/dom.js";
import { AnswerFields, addButton } from "./fields.js";

/** @import {Posed} from "python/lessons/common/questions" */
/** @import {Card} from "python/lessons/common/record" */
/** @import {LearnerRecord} from "../keeping/record.js" */

export class PredictionForm {
  /** @type {Posed | null} */
  #posed = null;

  /** @param {HTMLElement} parent @param {LearnerRecord<any>} record */
  constructor(parent, record) {
    this.record = record;
    this.element = Object.assign(add(parent, "div", "question prediction"), { hidden: true });
    const asked = add(this.element, "p", "asked");
    add(asked, "b").textContent = "Predict:";
    this.words = add(asked, "span");
    const enter = (/** @type {string} */ response) => this.#posed && record.addTo("answer", this.#posed, response);
    this.fields = new AnswerFields(this.element, "Predict", enter);
    this.skip = addButton(this.element, "Skip", () => this.#posed && record.addTo("skip", this.#posed), "quiet");
    this.objection = Object.assign(add(this.element, "p"), { role: "status" });
  }

  /** The picture need not wait for Python to hear of it.
   * @param {Posed} posed */
  isOnItsWay(posed) {
    return this.record.unread(posed.id).some(({ kind }) => kind === "answer" || kind === "skip");
  }

  /** @param {Posed} posed @param {Card} [card] */
  ask(posed, card) {
    this.#posed = posed;
    writeWords(this.words, ` ${posed.text}`);
    this.fields.show(posed);
    if (!this.fields.form.contains(this.skip)) this.fields.form.append(this.skip);
    write(this.objection, card?.verdict === "unclear" ? card.rest : (card?.note ?? ""));
  }
}
