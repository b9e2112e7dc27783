// Python's arrays, drawn on a plot.

import { dot, label, polyline } from "../stage/marks.js";

/** @import {Stroke} from "../stage/marks.js" */
/** @import {Plot} from "../stage/plot.js" */
/** @import {Theme} from "../stage/theme.js" */

export const TRUTH_DASH = [8, 5];

/** @param {Plot} plot @param {number[]} xs @param {number[]} ys @param {Stroke} stroke */
export function curve(plot, xs, ys, stroke) {
  const corners = xs.map((x, i) => plot.pixel(x, ys[i]));
  polyline(plot.front, corners, stroke);
}

/** @param {Plot} plot @param {number} y @param {Stroke} stroke */
export function level(plot, y, stroke) {
  curve(plot, [plot.x.low, plot.x.high], [y, y], stroke);
}

/** A hollow dot at the edge stands for a point beyond it.
 * @param {Plot} plot @param {Theme} theme @param {number[]} xs @param {number[]} ys */
export function points(plot, theme, xs, ys, colour = theme.data, radius = 4) {
  for (const [i, x] of xs.entries()) {
    const pixel = plot.pixel(x, ys[i]);
    if (plot.inside(pixel).every((at, axis) => at === pixel[axis]))
      dot(plot.front, pixel, radius, colour, { colour: theme.paper });
    else dot(plot.front, plot.inside(pixel, radius + 1), radius - 0.5, theme.paper, { colour, width: 1.5 });
  }
}

/** Names the lines, down from the top, `indent` pixels in from the left.
 * @param {Plot} plot @param {Theme} theme @param {[string, Stroke][]} entries */
export function legend(plot, theme, entries, indent = 10) {
  for (const [row, [name, stroke]] of entries.entries()) {
    const [x, y] = [plot.x.from + indent, plot.y.to + 13 + 18 * row];
    const ends = [x, x + 28].map((across) => [across, y]);
    polyline(plot.front, ends, stroke);
    label(plot.front, theme, name, [x + 34, y], { align: "left", colour: stroke.colour, size: 13, bold: true });
  }
}
