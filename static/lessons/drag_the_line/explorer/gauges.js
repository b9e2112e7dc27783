// The equation and the scores, with bars for the losses that fall to their goals as the likelihood rises to its own.

import { find, write } from "../../../stage/dom.js";
import { equation, fromLog, logLikelihood, significant } from "../../../stage/format.js";

/** @import {ExplorerModel} from "./index.js" */
/** @import {Knobs} from "../../../stage/knobs.js" */

/** A shortfall this small is rounding. */
export const AT_BEST = 1e-9;
const GOAL = 0.1;

/** @param {ExplorerModel} model */
export const lossName = ({ stage }) =>
  stage.answer.noise.follows_rss ? stage.words.rss : `Σ ${stage.answer.loss.term}`;

/** The family's own loss, over all the points.
 * @param {ExplorerModel} model @param {import("../../../stage/types.js").Line} line */
export function lossOfLine(model, line) {
  const { rss, loss } = model.score(line);
  return model.stage.answer.noise.follows_rss ? rss : model.ownLoss(loss);
}

/** @param {Knobs} knobs @param {ExplorerModel} model */
export function gauges(knobs, model) {
  const { root, words } = model.stage;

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
    const { noise, loss } = model.stage.answer;
    const { rss, loglik } = model.score(line);
    const ownLoss = lossOfLine(model, line);
    const { intercept, start, sign, size, x } = equation(line, model.stage.scene.opening);
    knobs.number("intercept", intercept, start);
    knobs.say("sign", sign);
    knobs.number("slope", line[1], size);
    knobs.say("x", x);
    knobs.number("scale", scale, significant(scale));
    knobs.number("rss", rss, significant(rss, 4));
    knobs.number("loss", ownLoss, significant(ownLoss, 4));
    knobs.say("loss", lossName(model));
    knobs.say("term", loss.term);
    knobs.say("losses", words.loss_meaning({ plural: loss.plural }));
    knobs.say("rss", noise.follows_rss ? words.rss_meaning : words.rss_to_compare);
    knobs.number("loglik", loglik, logLikelihood(loglik));
    knobs.number("likelihood", Math.exp(loglik), fromLog(loglik));
    const { symbol } = noise;
    knobs.say("symbol", symbol);
    knobs.say("suit", words.best_scale({ symbol }));
    find(root, ".joint").classList.toggle("extra", !noise.follows_rss); // A projector has no room for a fourth.

    const short = model.shortfall;
    const told = revealed && short;
    /** @param {number} least */
    const lowest = (least) => words.lowest_is({ value: significant(least, 4) });
    const highest = told
      ? words.highest_is({ symbol, value: logLikelihood(short.highest) })
      : words.highest({ symbol });
    showBar("rss", short?.rss, told ? lowest(short.lowest) : words.lowest);
    showBar("loss", short?.loglik, told ? lowest(short.lowestLoss) : words.lowest);
    showBar("loglik", short?.loglik, highest);
  };
}
