// The equation and the scores, with one bar that falls to its goal as the other rises to its own.

import { find, write } from "../stage/dom.js";
import { equation, fromLog, logLikelihood, significant } from "../stage/format.js";

/** @import {Model} from "../line/model.js" */
/** @import {Knobs} from "../stage/knobs.js" */

/** A shortfall this small is rounding. */
export const AT_BEST = 1e-9;
const GOAL = 0.1;

/** @param {Knobs} knobs @param {Model} model */
export function gauges(knobs, model) {
  const { root } = model.stage;

  /** @param {"rss" | "loglik"} name @param {number | undefined} shortfall @param {string} goalText */
  function showBar(name, shortfall, goalText) {
    // The square root keeps the bar moving visibly all the way in.
    const away = shortfall === undefined ? Number.NaN : 1 - 1.5 / (1.5 + Math.sqrt(shortfall));
    const length = name === "rss" ? GOAL + (1 - GOAL) * away : (1 - GOAL) * (1 - away);
    const reached = shortfall !== undefined && shortfall < AT_BEST;
    const goal = find(root, `.${name} .goal`);
    find(root, `.${name} .fill`).style.transform = `scaleX(${length || 0})`;
    goal.style.left = `${100 * (name === "rss" ? GOAL : 1 - GOAL)}%`;
    goal.classList.toggle("reached", reached);
    write(find(goal, "span"), reached ? `✓ ${goalText}` : goalText);
  }

  return () => {
    const { line, scale, revealed } = model.state;
    const { rss, loglik } = model.score(line);
    const { intercept, start, sign, size, x } = equation(line, model.stage.scene.opening);
    knobs.number("intercept", intercept, start);
    knobs.say("sign", sign);
    knobs.number("slope", line[1], size);
    knobs.say("x", x);
    knobs.number("scale", scale, significant(scale));
    knobs.number("rss", rss, significant(rss, 4));
    knobs.number("loglik", loglik, logLikelihood(loglik));
    knobs.number("likelihood", Math.exp(loglik), fromLog(loglik));
    knobs.say("symbol", model.stage.answer.noise.symbol);

    const short = model.shortfall;
    const told = revealed && short;
    const atScale = `highest at this ${model.stage.answer.noise.symbol}`;
    showBar("rss", short?.rss, told ? `lowest: ${significant(short.lowest, 4)}` : "lowest");
    showBar("loglik", short?.loglik, told ? `${atScale}: ${logLikelihood(short.highest)}` : atScale);
  };
}
