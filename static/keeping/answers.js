// A learner's answers and predictions.

import { device } from "./storage.js";

/** @import {Marked} from "python/lessons/runner" */

/** @typedef {{response: string, attempt: number, isRight: boolean}} FirstTry */

/**
 * @typedef {object} Work All that a learner has done on one question.
 * @property {string} text The question as it was posed.
 * @property {number} attempt How often they have asked for fresh numbers.
 * @property {{response: string, marked?: Marked}[]} tries Each is kept at once, and marked when Python answers.
 * @property {FirstTry} [first] Set aside when fresh numbers clear the tries.
 * @property {boolean} [closed] They have asked for the solution, or put a prediction away.
 */

/** Gives each learner numbers of their own.
 * @param {string} [owner] A path has a seed of its own, which is new when the path is started again. */
export function learnerSeed(owner) {
  const name = owner ? `seed ${owner}` : "seed";
  if (!device.get(name, 0)) device.set(name, crypto.getRandomValues(new Uint32Array(1))[0]);
  return device.get(name, 0);
}

/** @param {string} owner A part's id, or a path's. @param {string} question @returns {Work} */
export const workOn = (owner, question) =>
  device.get(`answer ${owner} ${question}`, { text: "", attempt: 0, tries: [] });

/** @param {string} owner @param {string} question @param {Work} work */
export const keepWork = (owner, question, work) => device.set(`answer ${owner} ${question}`, work);

/** By each question's id.
 * @param {string} owner */
export function allWork(owner) {
  const start = `answer ${owner} `;
  const questions = device.names(start).map((name) => name.slice(start.length));
  return Object.fromEntries(questions.map((question) => [question, workOn(owner, question)]));
}

/** @param {Work} work */
export const isRight = (work) => work.tries.at(-1)?.marked?.marking.verdict === "right";

/** @param {Work} work @returns {FirstTry | undefined} */
export function firstTry({ first, tries: [entry], attempt }) {
  return first ?? (entry && { response: entry.response, attempt, isRight: entry.marked?.marking.verdict !== "wrong" });
}
