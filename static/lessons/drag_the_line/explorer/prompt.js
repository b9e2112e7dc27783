// What to try next, chosen from how the learner's line scores.

import { significant } from "../../../stage/format.js";
import { AT_BEST, lossName, lossOfLine } from "./gauges.js";

/** @import {ExplorerModel} from "./index.js" */

const CLOSE = 0.03;

/** @param {ExplorerModel} model */
export function prompt(model) {
  const { scene, answer, words } = model.stage;
  const { label, symbol, follows_rss } = answer.noise;
  const { line, revealed } = model.state;
  const slots = { noise: label, symbol, loss: lossName(model) };
  const short = model.shortfall;
  if (!short) return words.no_best_line;
  if (revealed && answer.fits?.best_scale === 0) return words.no_best_scale(slots);
  if (short.loglik < AT_BEST) {
    const value = model.guess && significant(lossOfLine(model, model.guess), 4);
    if (follows_rss) return value ? words.same_line_and_guess({ symbol, value }) : words.same_line(slots);
    if (short.rss < AT_BEST) return words.rss_by_luck(slots);
    return value ? words.own_loss_and_guess({ ...slots, value }) : words.own_loss(slots);
  }
  if (short.rss < AT_BEST) return words.only_rss(slots);
  if (short.loglik < CLOSE && !revealed) return words.close;
  return String(line) === String(scene.opening.line) ? words.start(slots) : words.searching;
}
