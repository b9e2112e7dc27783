// Homework's last step: the student names their work, and saves it as a file.

import { firstTry } from "../keeping/answers.js";
import { device } from "../keeping/storage.js";
import { addButton } from "../questions/fields.js";
import { call } from "../stage/calls.js";
import { add, write } from "../stage/dom.js";
import { download } from "../stage/taking.js";

/** @import {PathRequest} from "python/paths/playing" */
/** @import {Learner} from "../path/learner.js" */

/** @param {Learner} learner */
function answersOf({ steps, progress }) {
  const answered = steps.flatMap((step) => {
    const work = progress.work(step);
    const first = firstTry(work);
    if (!first) return [];
    const last = work.tries.at(-1);
    const final = { response: (last ?? first).response, attempt: last ? work.attempt : first.attempt };
    const saw_solution = Boolean(work.closed) && !step.question?.is_prediction;
    return [[step.id, { first: { response: first.response, attempt: first.attempt }, final, saw_solution }]];
  });
  return Object.fromEntries(answered);
}

/** @param {HTMLElement} panel @param {Learner} learner */
export function showHandIn(panel, learner) {
  const { steps, progress, which } = learner;
  const answers = answersOf(learner);
  const form = add(panel, "div", "question hand-in");
  const asked = steps.filter(({ question }) => question);
  const missing = asked.filter(({ id }) => !(id in answers));
  add(form, "p").textContent = `You have answered ${asked.length - missing.length} of ${asked.length} questions.`;
  const more = add(form, "div", "more");
  for (const step of missing) {
    addButton(more, `${steps.indexOf(step) + 1}. ${step.title}`, () => learner.goTo(steps.indexOf(step)));
  }

  const label = add(form, "label");
  label.append("Your name ");
  const field = /** @type {HTMLInputElement} */ (add(label, "input"));
  const keptAs = `name ${progress.owner}`;
  Object.assign(field, { value: device.get(keptAs, ""), autocomplete: "off" });
  field.addEventListener("input", () => device.set(keptAs, field.value));

  const save = async () => {
    const work = { name: field.value, path: "", seed: progress.seed, answers };
    try {
      const name = `homework ${field.value.replace(/[^\p{L}\p{N}]+/gu, " ").trim()}.json`;
      download(
        name,
        await call("hand_in", () => ({ which: /** @type {PathRequest} */ (which), work })),
        "application/json",
      );
      write(status, `Saved as “${name}”. Send that file to your teacher.`);
    } catch (refusal) {
      write(status, /** @type {Error} */ (refusal).message);
      field.focus();
    }
  };
  addButton(add(form, "div", "entry"), "Save the file to hand in", save, "lead").dataset.action = "hand-in";
  field.addEventListener("keydown", ({ key }) => key === "Enter" && save());
  const status = add(form, "p");
  status.role = "status";
  addButton(form, "Start again for another student", () => learner.startAgain(), "quiet");
}
