// A sentence or two on what to try next, chosen from where the learner's line is.

import { find, write } from "../stage/dom.js";
import { AT_BEST } from "./gauges.js";

/** @import {Model} from "../line/model.js" */

const CLOSE = 0.03;

/** @param {Model} model @returns {[string, string]} */
function advice(model) {
  const { scene, answer } = model.stage;
  const { label, symbol, follows_rss, line_depends_on_scale } = answer.noise;
  const { line, revealed } = model.state;
  const short = model.shortfall;
  if (!short) return ["No best line.", "Undo, or move a point, to get one back."];
  if (revealed && answer.fits?.best_scale === 0) {
    return [
      `There is no best ${symbol}.`,
      "Narrower curves always score higher here. Move a point off the line to get one.",
    ];
  }

  if (short.loglik < AT_BEST && follows_rss) {
    return [
      "Lowest RSS and highest likelihood: the same line.",
      `Does changing ${symbol} move it? Does switching to Laplace noise?`,
    ];
  }
  if (short.loglik < AT_BEST && short.rss > AT_BEST) {
    const next = line_depends_on_scale ? ` Slide ${symbol}: here the best line moves with it.` : "";
    return [
      "Highest likelihood, but not lowest RSS.",
      `Under ${label} noise, least squares is not the best line.${next}`,
    ];
  }
  if (short.loglik < AT_BEST)
    return ["Both scores are at their best.", `Under ${label} noise that is luck. Move a point and see.`];
  if (short.rss < AT_BEST) {
    return [
      "Lowest RSS, but not highest likelihood.",
      `Under ${label} noise the two scores disagree. Drag towards the dashed line.`,
    ];
  }
  if (short.loglik < CLOSE && !revealed)
    return ["Very close.", "Reveal the best line to check, and watch both gauges."];
  if (line === scene.opening.line) {
    return follows_rss
      ? [
          "Drag the line by its round handles.",
          "Make the squares as small as you can. Predict first: what will the likelihood do?",
        ]
      : [
          "Drag the line by its round handles.",
          "Make the likelihood as high as you can. Will RSS be lowest at the same line?",
        ];
  }
  return [
    "Each curve shows where your line expects its point.",
    "The bar is the curve's height at the real point. Nearer points have longer bars.",
  ];
}

/** @param {HTMLElement} element @param {Model} model */
export function coach(element, model) {
  return () => {
    if (model.stage.busy) return; // Nobody reads during a drag, and changing words would distract.
    const [lead, rest] = advice(model);
    write(find(element, "b"), lead);
    write(find(element, "span"), rest);
  };
}
