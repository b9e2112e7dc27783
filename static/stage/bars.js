// A histogram on a plot.

import { fillPath, strokePath, trace } from "./marks.js";

/** @import {Context} from "./marks.js" */
/** @import {Plot} from "./plot.js" */

/**
 * Bars that rise from zero, under one outline. Both lists are in the plot's own units.
 * @param {Context} context @param {Plot} plot
 * @param {ArrayLike<number>} edges One more than the heights.
 * @param {ArrayLike<number>} heights
 * @param {{colour: string, alpha?: number, dash?: number[]}} look `alpha` is the fill's; the outline is solid.
 */
export function bars(context, plot, edges, heights, { colour, alpha = 0.35, dash = [] }) {
  const tops = Array.from(heights).flatMap((height, i) => [
    plot.pixel(edges[i], height),
    plot.pixel(edges[i + 1], height),
  ]);
  trace(context, [plot.pixel(edges[0], 0), ...tops, plot.pixel(edges[heights.length], 0)]);
  fillPath(context, colour, alpha);
  strokePath(context, { colour, dash, width: 1.5 });
}
