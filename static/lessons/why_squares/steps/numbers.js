// The number under each term, for the learner's line.

import { whole } from "../../../stage/counts.js";
import { baseOf, equation, fixed, fromLog, logLikelihood, significant, steps } from "../../../stage/format.js";

/** @import {Model} from "../../common/line/model.js" */
/** @import {Knobs} from "../../../stage/knobs.js" */
/** @import {StepsStage} from "./index.js" */

/** @param {Knobs} knobs @param {Model<StepsStage>} model */
export function showNumbers(knobs, model) {
  const { scene } = model.stage;
  const { line } = model.state;
  const { loglik, loss } = model.score(line);
  const step = steps(scene.opening);
  const logTop = model.logHeight(0);
  const weight = 1 / model.ownLoss(1);
  /** @param {string} name @param {number} value */
  const plain = (name, value, digits = 3) => knobs.number(name, value, significant(value, digits));
  /** @param {string} name @param {number} log */
  const exponential = (name, log) => knobs.number(name, Math.exp(log), fromLog(log));

  knobs.number("count", scene.count, whole(scene.count));
  knobs.number("loglik", loglik, logLikelihood(loglik));
  knobs.number("constant", scene.count * logTop, logLikelihood(scene.count * logTop));
  exponential("likelihood", loglik);
  exponential("ceiling", scene.count * logTop);
  exponential("top", logTop);
  knobs.numbers({ "log-top": logTop }, logLikelihood);
  plain("weight", weight);
  plain("costs", loss / weight, 4);

  if (scene.has(scene.selected)) {
    const residual = scene.residual(line, scene.selected);
    plain("residual", residual);
    plain("cost", (logTop - model.logHeight(residual)) / weight);
    exponential("height", model.logHeight(residual));
    knobs.numbers({ "log-height": model.logHeight(residual) }, logLikelihood);
  }

  const first = scene.x.findIndex(Number.isFinite);
  const second = scene.x.findIndex((x, number) => number > first && Number.isFinite(x));
  for (const [index, number] of Object.entries({ 1: first, 2: second, n: scene.x.findLastIndex(Number.isFinite) })) {
    const residual = scene.residual(line, number);
    const log = model.logHeight(residual);
    exponential(`height-${index}`, log);
    knobs.number(`log-${index}`, log, log < 0 && index !== "1" ? `(${logLikelihood(log)})` : logLikelihood(log));
    knobs.number(`residual-${index}`, residual, fixed(residual, step.y));
    knobs.number(`x-${index}`, scene.x[number], fixed(scene.x[number] - baseOf(scene.opening.x_view), step.x));
    knobs.number(`y-${index}`, scene.y[number], fixed(scene.y[number] - baseOf(scene.opening.y_view), step.y));
  }
  const { intercept, level } = equation(line, scene.opening);
  knobs.number("intercept", intercept, fixed(level, step.y));
  knobs.number("slope", line[1], fixed(line[1], step.slope));
}
