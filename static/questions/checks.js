// Check yourself: a part's questions, side by side.

import { allWork, isRight, learnerSeed, workOn } from "../keeping/answers.js";
import { device } from "../keeping/storage.js";
import { call } from "../stage/calls.js";
import { partMarker } from "./attempts.js";
import { questionCard } from "./card.js";

/** @param {HTMLElement} element @param {string} part @param {string} [focus] The question that was posed again. */
export async function showChecks(element, part, focus) {
  element.classList.add("checks");
  if (element.dataset.part !== part) element.replaceChildren();
  element.dataset.part = part;
  const attempts = Object.fromEntries(Object.entries(allWork(part)).map(([id, work]) => [id, work.attempt]));
  const isWanted = () => element.isConnected && element.dataset.part === part;
  const quiz = await call("quiz", () => ({ part, seed: learnerSeed(), attempts }), isWanted).catch(() => []);
  if (!isWanted()) return;

  const tickIfDone = () => {
    const isDone = quiz.map(({ id }) => workOn(part, id)).every((work) => isRight(work) || work.closed);
    if (isDone) device.set(`done ${part}`, true);
  };
  element.replaceChildren();
  for (const posed of quiz) {
    const poseAgain = () => showChecks(element, part, posed.id);
    const marker = partMarker(part, posed);
    const card = questionCard(element, { owner: part, posed, marker, onChange: tickIfDone, poseAgain });
    if (posed.id === focus) card.querySelector("input")?.focus();
  }
}
