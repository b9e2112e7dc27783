// One step's words, for a learner alone: predict, try, see why, check yourself.

import { writeWords } from "../glossary/terms.js";
import { isRight } from "../keeping/answers.js";
import { Attempts } from "../questions/attempts.js";
import { questionCard } from "../questions/card.js";
import { addButton, answerFields } from "../questions/fields.js";
import { call } from "../stage/calls.js";
import { add, attribute, write } from "../stage/dom.js";

/** @import {Posed} from "python/lessons/common/questions" */
/** @import {Step} from "python/paths/model" */
/** @import {Work} from "../keeping/answers.js" */
/** @import {Pictures} from "./pictures.js" */
/** @import {Progress} from "./progress.js" */

/** A prediction beside what happened. Null until it has been marked.
 * @param {Step} step @param {Work} work @returns {[lead: string, rest: string] | null} */
export function comparison({ question }, work) {
  const { response, marked } = work.tries.at(-1) ?? {};
  if (!marked) return null;
  if (question?.kind === "line") return ["Your line by eye.", marked.solution];
  return isRight(work)
    ? [`✓ Your prediction was right: “${response}”.`, ""]
    : [`You predicted “${response}”.`, marked.solution];
}

export class StepPanel {
  /** @type {Attempts | null} */
  #prediction = null;

  /**
   * @param {HTMLElement} element @param {Step} step @param {Posed | null} posed
   * @param {{progress: Progress, pictures: Pictures, onChange: () => void, poseAgain: () => void}} frame
   */
  constructor(element, step, posed, frame) {
    this.step = step;
    this.frame = frame;
    const { progress, pictures, onChange, poseAgain } = frame;
    const owner = progress.owner;
    /** @param {string} response @param {number} attempt */
    const marker = (response, attempt) =>
      call("mark_step", () => ({ step, response, attempt, seed: progress.seed, table: pictures.table }));

    element.replaceChildren();
    writeWords(add(element, "p", "words"), step.words);
    this.asking = add(element, "div", "question prediction");
    this.task = add(element, "p", "task");
    this.task.textContent = step.task; // A term here could be taken for the button that it names.
    this.task.tabIndex = -1;
    this.entry = add(element, "div", "question entry");
    this.outcome = add(element, "div", "outcome");
    this.outcome.role = "status";
    const verdict = add(this.outcome, "p");
    this.compared = add(verdict, "b");
    this.solution = add(verdict, "span");
    this.answer = add(this.outcome, "p", "answer");
    this.check = add(element, "div", "check");
    this.objection = add(element, "p", "objection");
    this.objection.role = "status";
    const showMe = () => {
      if (this.asksForLine) this.#prediction?.change({ closed: true });
      this.finish("shown");
      pictures.host.stage?.demonstrate(step.goal);
    };
    this.tell = addButton(this.entry, "Show me", showMe, "quiet");

    if (!posed || !step.question) return;
    if (step.question.kind === "line") {
      const attempts = new Attempts(owner, posed, marker, onChange);
      this.#prediction = attempts;
      addButton(this.entry, "This is my line", () => this.#submitLine(), "lead").dataset.action = "submit";
      this.entry.append(this.tell);
      if (!step.task) this.task.textContent = posed.text;
    } else if (step.question.is_prediction) {
      this.#askPrediction(posed, new Attempts(owner, posed, marker, onChange));
    } else {
      const fresh = step.question.kind === "stock" ? poseAgain : undefined;
      questionCard(this.check, { owner, posed, marker, onChange, poseAgain: fresh });
      if (this.#answerWaits) this.check.after(this.outcome);
    }
  }

  /** Is a prediction still to be entered? */
  get predicting() {
    const work = this.step.question?.kind === "line" ? null : this.#prediction?.work;
    return Boolean(work && !work.tries.length && !work.closed && !this.frame.progress.task(this.step));
  }

  /** A line by eye is compared in the recap, once there is a score to compare it by. Any other is marked at once. */
  get #isFirstGuess() {
    const { question } = this.step;
    return (
      question?.kind === "line" &&
      question.is_prediction &&
      this.frame.progress.path.steps.some((step) => step.is_recap)
    );
  }

  /** With no goal to explain, a step's answer is its question's, and waits until that is settled. */
  get #answerWaits() {
    const { question, goal } = this.step;
    return question?.kind === "line" ? !this.#isFirstGuess : Boolean(question && !question.is_prediction && !goal);
  }

  get asksForLine() {
    return this.step.question?.kind === "line" && (this.#isFirstGuess || !this.frame.progress.isSettled(this.step));
  }

  /** Call before the step is left. A line that was dragged last, and never submitted, is still the learner's answer. */
  leave() {
    if (this.asksForLine && this.frame.pictures.host.stage?.hasAchieved("changed")) this.#submitLine();
  }

  #submitLine() {
    const { pictures } = this.frame;
    const scene = pictures.host.stage?.scene;
    if (!this.#prediction || !scene || !pictures.line) return;
    if (String(scene.state.line) === String(scene.opening.line)) {
      this.#prediction.objection = "Drag the line first.";
      return this.show();
    }
    this.#prediction.enter(pictures.line);
    this.finish("done");
  }

  /** @param {"done" | "shown"} how */
  finish(how) {
    if (this.frame.progress.task(this.step) === "done") return;
    this.frame.progress.finishTask(this.step, how);
    this.frame.onChange();
  }

  show() {
    const { step, predicting } = this;
    const isLine = step.question?.kind === "line";
    const finished = this.frame.progress.task(step);
    const isOver = Boolean(finished) || (!predicting && !step.goal && !isLine);
    const hadFocus = [this.asking, this.entry].some((part) => part.contains(document.activeElement));
    this.asking.hidden = !predicting;
    this.task.hidden = predicting || !this.task.textContent;
    const isOpen = this.#answerWaits && !this.frame.progress.isSettled(step);
    const gaveUp = this.#answerWaits && this.frame.progress.work(step).closed;
    attribute(this.task, "data-done", finished === "done" && !isOpen && !gaveUp);
    this.task.classList.toggle("over", Boolean(finished) && !isOpen);
    this.tell.hidden = isLine ? !(isOpen && this.#prediction?.last?.marked) : predicting || isOver;
    this.entry.hidden = isLine ? Boolean(finished) && !isOpen : this.tell.hidden;
    this.check.hidden = !isOver;
    writeWords(this.answer, isOver && !isOpen ? step.answer : "");
    write(this.objection, this.#prediction?.objection ?? "");
    const [lead, rest] = (isOver && this.#verdict()) || ["", ""];
    write(this.compared, lead);
    write(this.solution, rest && ` ${rest}`);
    if (hadFocus && this.asking.hidden && !this.entry.contains(document.activeElement)) this.task.focus();
    if (isOver && !finished) this.finish("done");
  }

  #verdict() {
    const { step } = this;
    const work = this.#prediction?.work;
    if (!work) return null;
    if (step.question?.kind !== "line") return comparison(step, work);
    const marked = work.tries.at(-1)?.marked;
    if (this.#isFirstGuess || !marked) return null;
    if (isRight(work)) return ["Right.", marked.marking.feedback];
    return work.closed ? ["", marked.solution] : ["Not yet.", `${marked.marking.feedback} Move yours, and try again.`];
  }

  /** @param {Posed} posed @param {Attempts} attempts */
  #askPrediction(posed, attempts) {
    this.#prediction = attempts;
    const asked = add(this.asking, "p", "asked");
    add(asked, "b").textContent = "Predict:";
    writeWords(add(asked, "span"), ` ${posed.text}`);
    answerFields(this.asking, posed, "Predict", (response) => attempts.enter(response));
    addButton(this.asking, "Skip", () => attempts.change({ closed: true }), "quiet");
  }
}
