// The equation and the scores, with one bar that falls to its goal as the other rises to its own.

import { find, findAll, readout, write } from "../stage/dom.js";
import { equation, fromLog, logLikelihood, significant } from "../stage/format.js";

/** @import {Model} from "../line/model.js" */

/** A shortfall this small is rounding. */
export const AT_BEST = 1e-9;
const GOAL = 0.1;

/** @param {HTMLElement} root @param {Model} model */
export function gauges(root, model) {
  /** @param {string} name @param {number} value @param {string} text */
  const show = (name, value, text) => readout(find(root, `[data-readout=${name}]`), value, text);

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
    const { intercept, parts } = equation(line, model.stage.scene.opening);
    show("intercept", intercept, parts[0]);
    write(find(root, ".sign"), parts[1]);
    show("slope", line[1], parts[2]);
    show("scale", scale, significant(scale));
    show("rss", rss, significant(rss, 4));
    show("loglik", loglik, logLikelihood(loglik));
    write(find(root, "[data-readout=likelihood]"), fromLog(loglik));
    for (const symbol of findAll(root, ".symbol")) write(symbol, model.stage.answer.noise.symbol);

    const short = model.shortfall;
    const told = revealed && short;
    const atScale = `highest at this ${model.stage.answer.noise.symbol}`;
    showBar("rss", short?.rss, told ? `lowest: ${significant(short.lowest, 4)}` : "lowest");
    showBar("loglik", short?.loglik, told ? `${atScale}: ${logLikelihood(short.highest)}` : atScale);
  };
}
