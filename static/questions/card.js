// A question to check yourself with. A wrong answer gets a hint, and the solution waits until it is asked for.

import { writeWords } from "../glossary/terms.js";
import { firstTry, isRight } from "../keeping/answers.js";
import { add, attribute, write } from "../stage/dom.js";
import { Attempts } from "./attempts.js";
import { addButton, answerFields } from "./fields.js";

/** @import {Posed} from "python/lessons/common/questions" */
/** @import {Marker} from "./attempts.js" */

/**
 * @param {HTMLElement} parent
 * @param {{owner: string, posed: Posed, marker: Marker, onChange?: () => void, poseAgain?: () => void}} question
 *   `poseAgain` is called when the learner has asked for fresh numbers.
 */
export function questionCard(parent, { owner, posed, marker, onChange, poseAgain }) {
  const card = add(parent, "div", "question");
  card.dataset.question = posed.id;
  writeWords(add(card, "p", "asked"), posed.text);
  const attempts = new Attempts(owner, posed, marker, () => {
    show();
    onChange?.();
  });
  const showResponse = answerFields(card, posed, "Check", (response) => attempts.enter(response));
  const feedback = add(card, "p", "feedback");
  feedback.role = "status";
  const [lead, rest] = [add(feedback, "b"), add(feedback, "span")];
  const more = add(card, "div", "more");
  const solve = addButton(more, "Show the answer", () => attempts.change({ closed: true }));
  const fresh = addButton(more, "Try fresh numbers", () => {
    const { work } = attempts;
    attempts.change({ first: firstTry(work), attempt: work.attempt + 1, tries: [], closed: false });
    poseAgain?.();
  });

  /** @returns {[verdict: string, lead: string, rest: string]} */
  function judgement() {
    const { objection, last, work } = attempts;
    if (objection) return ["unclear", "", objection];
    if (!last?.marked) return ["", "", last ? "Checking…" : ""];
    if (last.marked.marking.verdict === "noted") return ["noted", "Noted. ", last.marked.marking.feedback];
    if (isRight(work)) return ["right", "Right. ", last.marked.marking.feedback];
    return work.closed ? ["solved", "", last.marked.solution] : ["wrong", "Not quite. ", last.marked.marking.feedback];
  }

  function show() {
    const [verdict, ...said] = judgement();
    attribute(card, "data-verdict", verdict);
    write(lead, said[0]);
    writeWords(rest, said[1]);
    showResponse(attempts.last?.response);
    solve.hidden = verdict !== "wrong";
    fresh.hidden = !poseAgain || posed.options.length > 0 || !attempts.last?.marked;
  }

  show();
  return card;
}
