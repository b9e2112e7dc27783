// A sentence or two on what to try next, chosen from where the learner's line is.

import { logLikelihood, significant } from "../stage/format.js";
import { guessOf } from "./annotations.js";
import { AT_BEST } from "./gauges.js";

/** @import {Model} from "../line/model.js" */

const CLOSE = 0.03;

/** @param {Model} model @returns {[lead: string, rest: string]} */
function atTheBest(model) {
  const { label, symbol, follows_rss, line_depends_on_scale } = model.stage.answer.noise;
  const guess = guessOf(model);
  const scores = guess && model.score(guess);
  if (follows_rss) {
    const yours = scores ? `Your guess had RSS ${significant(scores.rss, 4)}. ` : "";
    const next = `Does changing ${symbol} move this line? Does dragging a point, or Laplace noise?`;
    return ["Lowest RSS and highest likelihood: the same line.", yours + next];
  }
  if ((model.shortfall?.rss ?? 0) < AT_BEST) {
    return ["Both scores are at their best.", `Under ${label} noise that is luck. Move a point and see.`];
  }
  const yours = scores ? `Your guess scored ${logLikelihood(scores.loglik)}. ` : "";
  const next = line_depends_on_scale ? ` Slide ${symbol}: this line moves with it.` : "";
  return [
    "Highest likelihood, but not lowest RSS.",
    `${yours}Under ${label} noise, least squares is not the best.${next}`,
  ];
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
      "Narrower curves always score higher here. Move a point off the line, or add more.",
    ];
  }
  if (short.loglik < AT_BEST) return atTheBest(model);
  if (short.rss < AT_BEST) {
    return ["Lowest RSS, but not highest likelihood.", `Under ${label} noise each score has a best line of its own.`];
  }
  if (short.loglik < CLOSE && !revealed) return ["Very close.", "Reveal the best line to see how close."];
  if (line === scene.opening.line) {
    const task = follows_rss
      ? "As the squares shrink, will the likelihood of the data rise or fall?"
      : "Will the highest likelihood come with the lowest RSS?";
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
