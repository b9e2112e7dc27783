// A key to a plot's lines, in its top left corner.

import { label, segment } from "./marks.js";

/** @import {Stroke} from "./marks.js" */
/** @import {Plot} from "./plot.js" */
/** @import {Theme} from "./theme.js" */

/** @typedef {Stroke & {text: string}} Entry */

/** @param {Plot} plot @param {Theme} theme @param {Entry[]} entries
 * @param {number} indent From the left, in pixels, for a plot whose corner is busy. */
export function drawKey(plot, theme, entries, indent = 8) {
  for (const [row, { text, ...stroke }] of entries.entries()) {
    const [left, up] = [plot.x.from + indent, plot.y.to + 10 + 16 * row];
    segment(plot.front, [left, up], [left + 28, up], stroke);
    label(plot.front, theme, text, [left + 34, up], { align: "left", size: 13, colour: stroke.colour });
  }
}
