// A path's last step: what it taught, what the learner predicted and missed, and where to go next.

import { writeWords } from "../glossary/terms.js";
import { firstTry, isRight } from "../keeping/answers.js";
import { addButton } from "../questions/fields.js";
import { add } from "../stage/dom.js";
import { comparison } from "./step.js";

/** @import {Recap} from "python/paths/stock/recap" */
/** @import {Progress} from "./progress.js" */

/** Noise → loss → estimator → when to use it.
 * @param {HTMLElement} parent @param {Recap} recap */
export function summaryTable(parent, { header, rows }) {
  const table = add(parent, "table", "summary");
  const head = add(add(table, "thead"), "tr");
  for (const text of header) add(head, "th").textContent = text;
  const body = add(table, "tbody");
  for (const cells of rows) {
    const row = add(body, "tr");
    for (const [i, text] of cells.entries()) {
      const cell = add(row, i ? "td" : "th");
      writeWords(cell, text);
      cell.dataset.heading = header[i];
    }
  }
}

/**
 * @param {HTMLElement} element @param {Recap} recap @param {Progress} progress
 * @param {{goTo: (index: number) => void, addLink: (parent: HTMLElement, lesson: string) => HTMLElement,
 *   addLectures?: (parent: HTMLElement) => HTMLElement}} ways
 */
export function showRecap(element, recap, progress, { goTo, addLink, addLectures }) {
  element.replaceChildren();
  summaryTable(element, recap);
  const columns = add(element, "div", "columns");
  /** @param {string} title */
  const list = (title) => {
    const section = add(columns, "section");
    add(section, "h3").textContent = title;
    return add(section, "ul");
  };
  const asked = progress.path.steps.map((step, index) => ({ step, index, work: progress.work(step) }));

  const predictions = list("Your predictions");
  for (const { step, work } of asked.filter(({ step }) => step.question?.is_prediction)) {
    const compared = comparison(step, work);
    if (!compared) continue;
    const item = add(predictions, "li");
    add(item, "span", "asked").textContent = work.text;
    add(item, "b").textContent = compared[0];
    item.append(` ${compared[1]}`);
  }
  if (!predictions.children.length) add(predictions, "li").textContent = "You made none.";

  const checks = asked.filter(({ step }) => step.question && !step.question.is_prediction);
  const missed = checks.filter(({ work }) => !firstTry(work)?.isRight);
  const mended = missed.filter(({ work }) => isRight(work)).length;
  const again = list(`Questions: ${checks.length - missed.length + mended} of ${checks.length} right`);
  for (const { step, index, work } of missed) {
    const item = add(again, "li");
    addButton(item, `${index + 1}. ${step.title}`, () => goTo(index), "link");
    const told = work.closed ? work.tries.at(-1)?.marked?.solution : "";
    const outcome = isRight(work) ? "Right after a hint." : told || "Still to get right.";
    add(item, "span", "asked").textContent = firstTry(work) ? `${work.text} ${outcome}` : "Not answered yet.";
  }
  if (!missed.length) add(again, "li").textContent = "Each at the first try.";

  const onwards = list("Where next");
  for (const { lesson, why } of recap.onwards) {
    const item = add(onwards, "li");
    addLink(item, lesson).textContent = lesson;
    add(item, "span", "asked").textContent = why;
  }
  if (addLectures) addLectures(add(onwards, "li")).textContent = "For teachers: Lectures";
}
