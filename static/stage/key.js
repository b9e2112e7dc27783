// A key to a plot's lines, in its top left corner.

import { label, polyline } from "./marks.js";

/** @import {Stroke} from "./marks.js" */
/** @import {Plot} from "./plot.js" */
/** @import {Theme} from "./theme.js" */

/** @param {Plot} plot @param {Theme} theme @param {(Stroke & {text: string})[]} entries */
export function drawKey(plot, theme, entries) {
  for (const [row, { text, ...stroke }] of entries.entries()) {
    const [left, up] = [plot.x.from + 8, plot.y.to + 10 + 16 * row];
    const ends = [left, left + 28].map((across) => [across, up]);
    polyline(plot.front, ends, stroke);
    label(plot.front, theme, text, [left + 34, up], { align: "left", size: 13, colour: stroke.colour });
  }
}
