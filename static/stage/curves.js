// Lines and points on a plot's front canvas. All positions are in the plot's own units; marks.js draws in pixels.

import { WORTH } from "./labels.js";
import { dot, fillPath, polyline, trace } from "./marks.js";

/** @import {Stroke} from "./marks.js" */
/** @import {Plot} from "./plot.js" */
/** @import {Theme} from "./theme.js" */
/** @import {Pen} from "./types.js" */
/** @typedef {{at: number[], density: number[], pen: Pen}} Bell Python's standard bell. */

/** How the truth is drawn in every lesson.
 * @param {Theme} theme */
export const truthStroke = (theme, width = 1.5) => ({ colour: theme.truth, dash: [8, 5], width });

/** @param {number[]} xs @param {number[]} ys */
export const zip = (xs, ys) => xs.map((x, i) => [x, ys[i]]);

/** @param {Plot} plot @param {number[][]} places */
const pixels = (plot, places) => places.map(([x, y]) => plot.pixel(x, y));

/** @param {Plot} plot @param {number[][]} places @param {Stroke} stroke */
export function curve(plot, places, stroke, context = plot.front) {
  polyline(context, pixels(plot, places), stroke);
}

/** Fills the shape that has these corners.
 * @param {Plot} plot @param {number[][]} places @param {string} colour @param {number} alpha */
export function area(plot, places, colour, alpha) {
  trace(plot.front, pixels(plot, places));
  fillPath(plot.front, colour, alpha);
}

/** A straight line from side to side.
 * @param {Plot} plot @param {number[]} line Intercept and slope. @param {Stroke} stroke */
export function straight(plot, [intercept, slope], stroke, context = plot.front) {
  const ends = [plot.x.low, plot.x.high].map((x) => [x, intercept + slope * x]);
  curve(plot, ends, stroke, context);
}

/** @param {Plot} plot @param {number} y @param {Stroke} stroke */
export function level(plot, y, stroke) {
  straight(plot, [y, 0], stroke);
}

/** From bottom to top, or between two heights.
 * @param {Plot} plot @param {number} x @param {Stroke} stroke */
export function upright(plot, x, stroke, heights = [plot.y.low, plot.y.high]) {
  curve(plot, zip([x, x], heights), stroke);
}

/** @param {Plot} plot @param {Bell} bell @param {string} colour */
export function drawBell(plot, { at, density }, colour, { centre = 0, spread = 1, area = 1 } = {}) {
  const outline = at.map((z, i) => [centre + spread * z, (area * density[i]) / spread]);
  curve(plot, outline, { colour, width: 3 });
}

/** A hollow dot at the edge stands for a point beyond it.
 * @param {Plot} plot @param {Theme} theme @param {number[][]} places */
export function points(plot, theme, places, colour = theme.data, radius = 4) {
  for (const pixel of pixels(plot, places)) {
    plot.labels.avoid(pixel, radius, WORTH.point);
    if (plot.holds(pixel)) dot(plot.front, pixel, radius, colour, { colour: theme.paper });
    else dot(plot.front, plot.inside(pixel, radius + 1), radius - 0.5, theme.paper, { colour, width: 1.5 });
  }
}

/** Read off a curve between its places, whose x rises.
 * @param {number[][]} places @param {number} x */
export function heightAt(places, x) {
  const after = places.findIndex(([at], i) => i === places.length - 1 || (i > 0 && at >= x));
  const [[x0, y0], [x1, y1]] = [places[after - 1], places[after]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0 || 1);
}
