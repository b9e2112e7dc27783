// The equation and the scores, with bars for the losses that fall to their goals as the likelihood rises to its own.

import { find, write } from "../stage/dom.js";
import { equation, fromLog, logLikelihood, significant } from "../stage/format.js";

/** @import {Model} from "../line/model.js" */
/** @import {Knobs} from "../stage/knobs.js" */

/** A shortfall this small is rounding. */
export const AT_BEST = 1e-9;
const GOAL = 0.1;

/** @param {Model} model */
export const lossName = ({ stage }) => (stage.answer.noise.follows_rss ? "RSS" : `Σ ${stage.answer.loss.term}`);

/** @param {Knobs} knobs @param {Model} model */
export function gauges(knobs, model) {
  const { root } = model.stage;

  /** @param {"rss" | "loss" | "loglik"} name @param {number | undefined} shortfall @param {string} goalText */
  function showBar(name, shortfall, goalText) {
    // The square root keeps the bar moving visibly all the way in.
    const away = shortfall === undefined ? Number.NaN : 1 - 1.5 / (1.5 + Math.sqrt(shortfall));
    const length = name !== "loglik" ? GOAL + (1 - GOAL) * away : (1 - GOAL) * (1 - away);
    const reached = shortfall !== undefined && shortfall < AT_BEST;
    const goal = find(root, `.${name} .goal`);
    find(root, `.${name} .fill`).style.transform = `scaleX(${length || 0})`;
    goal.style.left = `${100 * (name !== "loglik" ? GOAL : 1 - GOAL)}%`;
    goal.classList.toggle("reached", reached);
    write(find(goal, "span"), reached ? `✓ ${goalText}` : goalText);
  }

  return () => {
    const { line, scale, revealed } = model.state;
    const { noise, loss: described } = model.stage.answer;
    const { rss, loglik, loss } = model.score(line);
    const ownLoss = noise.follows_rss ? rss : model.ownLoss(loss);
    const { intercept, start, sign, size, x } = equation(line, model.stage.scene.opening);
    knobs.number("intercept", intercept, start);
    knobs.say("sign", sign);
    knobs.number("slope", line[1], size);
    knobs.say("x", x);
    knobs.number("scale", scale, significant(scale));
    knobs.number("rss", rss, significant(rss, 4));
    knobs.number("loss", ownLoss, significant(ownLoss, 4));
    knobs.say("loss", lossName(model));
    knobs.say("term", described.term);
    knobs.say("losses", `sum of ${described.plural}`);
    knobs.say("rss", noise.follows_rss ? "residual sum of squares" : "sum of squares, to compare");
    knobs.number("loglik", loglik, logLikelihood(loglik));
    knobs.number("likelihood", Math.exp(loglik), fromLog(loglik));
    knobs.say("symbol", noise.symbol);

    const short = model.shortfall;
    const told = revealed && short;
    const atScale = `highest at this ${noise.symbol}`;
    showBar("rss", short?.rss, told ? `lowest: ${significant(short.lowest, 4)}` : "lowest");
    showBar("loss", short?.loglik, told ? `lowest: ${significant(short.lowestLoss, 4)}` : "lowest");
    showBar("loglik", short?.loglik, told ? `${atScale}: ${logLikelihood(short.highest)}` : atScale);
  };
}
