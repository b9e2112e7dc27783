// One sample: its points, its fitted line, and the true line behind them.

import { drawKey } from "../stage/key.js";
import { dot } from "../stage/marks.js";
import { across, TRUTH_DASH } from "./parts.js";

/** @import {Context, Stroke} from "../stage/marks.js" */
/** @import {Plot} from "../stage/plot.js" */
/** @import {Sampler} from "./sampler.js" */
/** @typedef {{y: number[], line: number[]}} Picture */

/** The line on show, which swings out of the true one as its sample arrives.
 * @param {Sampler<any, any>} sampler */
export function shownLine({ stage, frame, arrival }) {
  return stage.scene.opening.truth.map((value, i) => value + arrival * (frame.line[i] - value));
}

/** @param {Sampler<any, any>} sampler @param {Plot} plot @param {Context} context @param {string} colour
 * @param {(Stroke & {text: string})[]} more Further entries for the key. */
export function drawSample(sampler, plot, context, colour, more = []) {
  const { stage, frame, arrival } = sampler;
  const { theme, answer } = stage;
  const { truth } = stage.scene.opening;
  const trueHeight = (/** @type {number} */ x) => truth[0] + truth[1] * x;

  across(context, plot, shownLine(sampler), { colour: theme.paper, width: 6 });
  across(context, plot, shownLine(sampler), { colour, width: 3 });
  across(context, plot, truth, { colour: theme.truth, dash: TRUTH_DASH, width: 2 });
  for (const [i, x] of answer.x.entries()) {
    const y = trueHeight(x) + arrival * (frame.y[i] - trueHeight(x));
    dot(context, plot.pixel(x, y), answer.n > 40 ? 3.5 : 5, theme.data, { colour: theme.paper, width: 1.25 });
  }
  drawKey(plot, theme, [
    { text: "true line", colour: theme.truth, dash: TRUTH_DASH, width: 2 },
    { text: "this sample's fit", colour, width: 3 },
    ...more,
  ]);
}
