// A sentence or two on what to try next, chosen from where the learner's line is.

import { logLikelihood, significant } from "../stage/format.js";
import { AT_BEST, lossName } from "./gauges.js";

/** @import {Model} from "../line/model.js" */

const CLOSE = 0.03;

/** @param {Model} model @returns {[lead: string, rest: string]} */
function atTheBest(model) {
  const { label, symbol, follows_rss } = model.stage.answer.noise;
  const scores = model.guess && model.score(model.guess);
  const lead = `Lowest ${lossName(model)} and highest likelihood: the same line.`;
  if (follows_rss) {
    const yours = scores ? `Your guess has RSS ${significant(scores.rss, 4)}. ` : "";
    return [lead, `${yours}Does changing ${symbol} move this line? Does dragging a point, or Laplace noise?`];
  }
  const yours = scores ? `Your guess has log-likelihood ${logLikelihood(scores.loglik)}. ` : "";
  const rssToo = (model.shortfall?.rss ?? 0) < AT_BEST;
  const rest = rssToo
    ? `RSS is lowest too, but under ${label} noise that is luck. Move a point and see.`
    : `RSS is not at its lowest: under ${label} noise it no longer decides.`;
  return [lead, yours + rest];
}

/** @param {Model} model @returns {[lead: string, rest: string]} */
export function advice(model) {
  const { scene, answer } = model.stage;
  const { label, symbol, follows_rss } = answer.noise;
  const { line, revealed } = model.state;
  const short = model.shortfall;
  if (!short) return ["No best line.", "Undo, or move a point, to get one back."];
  if (revealed && answer.fits?.best_scale === 0) {
    return [
      `There is no best ${symbol}.`,
      "On the line through the most points, narrower curves always score higher. Move a point off it, or add more.",
    ];
  }
  if (short.loglik < AT_BEST) return atTheBest(model);
  if (short.rss < AT_BEST) {
    return [
      "Lowest RSS, but not highest likelihood.",
      `Under ${label} noise the score to make small is ${lossName(model)}.`,
    ];
  }
  if (short.loglik < CLOSE && !revealed)
    return ["Your score is close to the best.", "Reveal the best line to compare."];
  if (line === scene.opening.line) {
    const task = follows_rss
      ? "As the squares shrink, will the likelihood of the data rise or fall?"
      : `Will the highest likelihood come with the lowest RSS, or the lowest ${lossName(model)}?`;
    return [
      "Drag the line by its round handles.",
      `Each curve shows where noise might put a point if your line were true. ${task}`,
    ];
  }
  return [
    "Each bar is a density: how well your line expected that point.",
    "The likelihood multiplies them all. Make it as great as you can. The points drag too.",
  ];
}
