// The number under each term, for the learner's line.

import { equation, fixed, fromLog, logLikelihood, significant, steps } from "../stage/format.js";

/** @import {Model} from "../line/model.js" */
/** @import {Panel} from "../why/panel.js" */
/** @import {Height} from "./formulas.js" */

/** @param {Panel} panel @param {Model} model @param {Height} height */
export function showNumbers(panel, model, height) {
  const { scene } = model.stage;
  const { line, scale } = model.state;
  const { loglik, loss } = model.score(line);
  const step = steps(scene.opening);
  const logTop = model.logHeight(0);
  const weight = height.unit_weight / scale ** height.power;
  /** @param {string} name @param {number} value */
  const plain = (name, value, digits = 3) => panel.show(name, value, significant(value, digits));
  /** @param {string} name @param {number} log */
  const exponential = (name, log) => panel.show(name, Math.exp(log), fromLog(log));

  panel.show("count", scene.count, fixed(scene.count, 1));
  panel.show("loglik", loglik, logLikelihood(loglik));
  panel.show("constant", scene.count * logTop, logLikelihood(scene.count * logTop));
  exponential("likelihood", loglik);
  exponential("ceiling", scene.count * logTop);
  exponential("top", logTop);
  plain("weight", weight);
  plain("costs", loss / weight, 4);

  if (scene.has(scene.selected)) {
    const residual = scene.residual(line, scene.selected);
    plain("residual", residual);
    plain("cost", (logTop - model.logHeight(residual)) / weight);
    exponential("height", model.logHeight(residual));
  }

  const first = scene.x.findIndex(Number.isFinite);
  const second = scene.x.findIndex((x, number) => number > first && Number.isFinite(x));
  for (const [index, number] of Object.entries({ 1: first, 2: second, n: scene.x.findLastIndex(Number.isFinite) })) {
    const residual = scene.residual(line, number);
    const log = model.logHeight(residual);
    exponential(`height-${index}`, log);
    panel.show(`log-${index}`, log, log < 0 && index !== "1" ? `(${logLikelihood(log)})` : logLikelihood(log));
    panel.show(`residual-${index}`, residual, fixed(residual, step.y));
    panel.show(`x-${index}`, scene.x[number], fixed(scene.x[number], step.x));
    panel.show(`y-${index}`, scene.y[number], fixed(scene.y[number], step.y));
  }
  const { intercept, parts } = equation(line, scene.opening);
  panel.show("intercept", intercept, parts[0]);
  panel.show("slope", line[1], fixed(line[1], step.slope));
}
