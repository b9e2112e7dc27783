// One step's words, for a learner alone: predict, try, see why, check yourself. Python says which of them is due.

import { writeWords } from "../glossary/terms.js";
import { QuestionCard } from "../questions/card.js";
import { addButton } from "../questions/fields.js";
import { PredictionForm } from "../questions/prediction.js";
import { add, attribute, write } from "../stage/dom.js";

/** @import {Step} from "python/paths/model" */
/** @import {PathReading, StepReading} from "python/paths/progress" */
/** @import {LearnerRecord} from "../keeping/record.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Pictures} from "./pictures.js" */

export class StepPanel {
  /** Is a prediction still to be entered? */
  predicting = false;
  #reading = /** @type {StepReading} */ (/** @type {unknown} */ (null));
  /** @type {QuestionCard | undefined} */
  #card;
  /** Has the learner left the picture short of its goal? After Show me, only then can the task be their own work. */
  #hasFallenShort = false;
  /** Have they asked for a prediction that they had skipped? */
  #wantsToPredict = false;

  /** @param {HTMLElement} element @param {Step} step @param {LearnerRecord<PathReading>} record
   * @param {Pictures} pictures @param {() => void} onChange */
  constructor(element, step, record, pictures, onChange) {
    this.step = step;
    this.record = record;
    this.pictures = pictures;
    element.replaceChildren();
    writeWords(add(element, "p", "words"), step.words);
    this.prediction = new PredictionForm(element, record);
    this.task = Object.assign(add(element, "p", "task"), { tabIndex: -1 });
    this.entry = add(element, "div", "question entry");
    this.submit = addButton(this.entry, "This is my line", () => this.#submitLine(), "lead");
    this.tell = addButton(this.entry, "Show me", () => this.#showMe(), "quiet");
    /** @param {boolean} isWanted */
    const want = (isWanted) => {
      this.#wantsToPredict = isWanted;
      onChange();
      if (isWanted) this.prediction.skip.focus();
    };
    this.offer = addButton(this.entry, "Make the prediction", () => want(true), "quiet");
    this.prediction.skip.addEventListener("click", () => want(false));
    this.outcome = Object.assign(add(element, "div", "outcome"), { role: "status" });
    const verdict = add(this.outcome, "p");
    this.compared = add(verdict, "b");
    this.solution = add(verdict, "span");
    this.answer = add(this.outcome, "p", "answer");
    this.check = add(element, "div", "check");
    this.objection = Object.assign(add(element, "p", "objection"), { role: "status" });
  }

  /** @param {StepReading} reading */
  show(reading) {
    this.#reading = reading;
    const { step, record, prediction } = this;
    const { question } = reading;
    const unread = record.unread(step.id).map(({ kind }) => kind);
    const isLine = question?.posed.kind === "line";
    const isGuess = !isLine && Boolean(step.question?.is_prediction);
    const isWaiting = (isLine || isGuess) && (unread.includes("answer") || unread.includes("solution"));
    const canPredict = Boolean(question && isGuess && !question.tries.length && !prediction.isOnItsWay(question.posed));
    this.predicting = canPredict && (reading.is_predicting || this.#wantsToPredict);
    const hasJustEnded = isLine ? isWaiting : unread.includes("done") || unread.includes("shown");
    const isOver = !this.predicting && (reading.is_over || hasJustEnded);
    const hadFocus = [prediction.element, this.entry].some((part) => part.contains(document.activeElement));

    if (question && isGuess) prediction.ask(question.posed, question.card);
    prediction.element.hidden = !this.predicting;
    // A term here could be taken for the button that it names.
    write(this.task, step.task || (isLine ? question.posed.text : ""));
    this.task.hidden = this.predicting || !this.task.textContent;
    attribute(this.task, "data-done", reading.task_is_done || Boolean(step.goal && unread.includes("done")));
    this.task.classList.toggle("over", isLine ? !reading.takes_line : isOver && Boolean(step.goal));
    if (isLine) attribute(this.submit, "data-action", "submit");
    this.submit.hidden = !reading.takes_line || (isWaiting && !question?.counts);
    this.tell.hidden = isLine ? isWaiting || !question.card.offers_solution : this.predicting || isOver;
    this.offer.hidden = !canPredict || this.predicting;
    this.entry.hidden = this.submit.hidden && this.tell.hidden && this.offer.hidden;

    const { lead, rest } = isWaiting ? { lead: "", rest: record.waiting } : reading.outcome;
    write(this.compared, isOver ? lead : "");
    write(this.solution, isOver && rest ? ` ${rest}` : "");
    writeWords(this.answer, isOver ? reading.explanation : "");
    if (isLine && question.card.note) write(this.objection, isWaiting ? "" : question.card.note);

    this.check.hidden = !isOver;
    if (question && !isLine && !isGuess) {
      if (!this.#card && reading.explains_question) this.check.after(this.outcome);
      this.#card ??= new QuestionCard(this.check, record);
      this.#card.show(question);
    }
    const keepsFocus = this.predicting || (!this.entry.hidden && this.entry.contains(document.activeElement));
    if (hadFocus && !keepsFocus) this.task.focus();
  }

  /** Tells the record if the learner has done the task.
   * @param {Stage<any, any>} stage */
  notice(stage) {
    const { goal, was_shown } = this.#reading;
    if (!goal || !stage.wasTouched) return;
    const unread = this.record.unread(this.step.id).map(({ kind }) => kind);
    const isOwnWork = !(was_shown || unread.includes("shown")) || this.#hasFallenShort;
    if (!stage.hasAchieved(goal)) this.#hasFallenShort ||= !stage.busy;
    else if (isOwnWork && !unread.includes("done")) this.record.add({ kind: "done", about: this.step.id });
  }

  #showMe() {
    const { question } = this.#reading;
    const isLine = question?.posed.kind === "line";
    this.#hasFallenShort = false;
    if (isLine) this.record.addTo("solution", question.posed);
    else this.record.add({ kind: "shown", about: this.step.id });
    this.pictures.demonstrate(isLine ? "revealed" : this.step.goal);
  }

  #submitLine() {
    const { question } = this.#reading;
    const scene = this.pictures.stage?.scene;
    if (!scene || !question) return;
    const isUnmoved = String(scene.state.line) === String(scene.opening.line);
    write(this.objection, isUnmoved ? "Drag the line first." : "");
    const isAsSet =
      question.counts || JSON.stringify(scene.edits) === JSON.stringify(Object(this.step.scene?.saved).edits ?? {});
    const leftmost = scene.x.filter(Number.isFinite).reduce((least, x) => Math.min(least, x));
    const response = JSON.stringify({
      line: scene.state.line,
      moves: isAsSet ? undefined : scene.edits,
      origin: this.pictures.stage?.isPrivate ? scene.opening.x_origin - leftmost : undefined,
    });
    if (isUnmoved || response === question.card.response) return;
    this.pictures.keep();
    this.record.addTo("answer", question.posed, response);
  }
}
