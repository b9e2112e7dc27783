// One sample: its points, its fitted line, and the true line behind them.

import { straight, truthStroke } from "../stage/curves.js";
import { between } from "../stage/glide.js";
import { drawKey } from "../stage/key.js";
import { dot } from "../stage/marks.js";

/** @import {Entry} from "../stage/key.js" */
/** @import {Plot} from "../stage/plot.js" */
/** @import {Sampler} from "./sampler.js" */
/** @typedef {{y: number[], line: number[]}} Picture */

export const SAMPLE_AXES = { x: { low: -0.4, high: 10.4 }, y: { low: -5, high: 15.5 }, xLabel: "x", yLabel: "y" };

/** The line on show, which swings out of the true one as its sample arrives.
 * @param {Sampler<any, any>} sampler */
export function shownLine({ stage, frame, arrival }) {
  return between(stage.scene.opening.truth, frame.line, arrival);
}

/** @param {Sampler<any, any>} sampler @param {Plot} plot @param {string} colour
 * @param {Entry[]} more Further entries for the key. */
export function drawSample(sampler, plot, colour, more = []) {
  const { stage, frame, arrival } = sampler;
  const { theme, answer } = stage;
  const { truth } = stage.scene.opening;
  const trueHeight = (/** @type {number} */ x) => truth[0] + truth[1] * x;

  straight(plot, shownLine(sampler), { colour: theme.paper, width: 6 });
  straight(plot, shownLine(sampler), { colour, width: 3 });
  straight(plot, truth, truthStroke(theme, 2));
  for (const [i, x] of answer.x.entries()) {
    const y = trueHeight(x) + arrival * (frame.y[i] - trueHeight(x));
    dot(plot.front, plot.pixel(x, y), answer.n > 40 ? 3.5 : 5, theme.data, { colour: theme.paper, width: 1.25 });
  }
  drawKey(plot, theme, [
    { text: "true line", ...truthStroke(theme, 2) },
    { text: "this sample's fit", colour, width: 3 },
    ...more,
  ]);
}
