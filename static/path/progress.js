// How far a learner has come on a path. It outlives the tab.

import { isRight, learnerSeed, workOn } from "../keeping/answers.js";
import { device } from "../keeping/storage.js";

/** @import {LearningPath, Step} from "python/paths/model" */

export class Progress {
  /** @param {LearningPath} path @param {string} owner What its answers are kept under. */
  constructor(path, owner) {
    this.path = path;
    this.owner = owner;
  }

  get seed() {
    return learnerSeed(this.owner);
  }

  /** The step to resume at. */
  get place() {
    const id = device.get(`place ${this.owner}`, "");
    return Math.max(0, this.path.steps.map((step) => step.id).indexOf(id));
  }

  set place(index) {
    device.set(`place ${this.owner}`, this.path.steps[index].id);
  }

  /** @param {Step} step */
  work(step) {
    return workOn(this.owner, step.id);
  }

  /** "done", "shown" if the learner asked to be told, or else empty.
   * @param {Step} step */
  task(step) {
    return device.get(`task ${this.owner} ${step.id}`, "");
  }

  /** @param {Step} step @param {"done" | "shown"} how */
  finishTask(step, how) {
    device.set(`task ${this.owner} ${step.id}`, how);
  }

  /** Has it earned its tick?
   * @param {Step} step */
  isDone(step) {
    const { question } = step;
    return Boolean(this.task(step) && (!question || question.is_prediction || this.isSettled(step)));
  }

  /** Is its question right, noted or given up?
   * @param {Step} step */
  isSettled(step) {
    const work = this.work(step);
    return isRight(work) || Boolean(work.closed) || work.tries.at(-1)?.marked?.marking.verdict === "noted";
  }

  forget() {
    const starts = ["seed", "name", "place", "task", "answer"].map((kind) => `${kind} ${this.owner}`);
    for (const name of device.names()) {
      if (starts.some((start) => name === start || name.startsWith(`${start} `))) device.remove(name);
    }
  }
}
