// The three pictures of one scale's peak.

import { dot, fillPath, label, polyline, trace } from "../stage/marks.js";

/** @import {Plot} from "../stage/plot.js" */
/** @import {Theme} from "../stage/theme.js" */
/** @import {Line, Noise, Opening, Range} from "../stage/types.js" */

/** @typedef {{scale: number, line: Line, loglik: number, slopes: number[], logliks: number[]}} Peak */
/**
 * @typedef {object} Ridge
 * @property {Noise} noise
 * @property {Opening} data
 * @property {number[]} x
 * @property {number[]} y
 * @property {Peak[]} peaks
 * @property {number | null} summit
 * @property {Range} loglik_view
 * @property {{rss: number, n: number, likeliest: number, unbiased: number} | null} variance
 */

const GHOST_EVERY = 10;
const GUIDE = [4, 4];

/** @param {Plot} plot @param {Theme} theme @param {Ridge} ridge @param {Peak} peak */
export function drawHill(plot, theme, ridge, peak) {
  const colour = theme.of(ridge.noise.pen);
  const outline = (/** @type {Peak} */ { slopes, logliks }) => slopes.map((slope, i) => plot.pixel(slope, logliks[i]));
  const top = (/** @type {Peak} */ { line, loglik }) => plot.pixel(line[1], loglik);
  const x = { low: peak.slopes[0], high: peak.slopes[peak.slopes.length - 1] };
  const axes = { x, y: ridge.loglik_view, xLabel: "Slope", yLabel: "Log-likelihood" };
  const context = plot.begin(theme, axes, [ridge], (back) => {
    for (const ghost of ridge.peaks.filter((_, i) => i % GHOST_EVERY === 0)) {
      polyline(back, outline(ghost), { colour: theme.muted, alpha: 0.35 });
      dot(back, top(ghost), 2.5, theme.muted);
    }
  });

  trace(context, [[plot.x.from, 1e5], ...outline(peak), [plot.x.to, 1e5]]);
  fillPath(context, colour, 0.1);
  polyline(context, outline(peak), { colour, width: 3 });
  const [across, up] = top(peak);
  polyline(context, [[across, plot.y.from], top(peak), [plot.x.to, up]], { colour: theme.ink, dash: GUIDE });
  dot(context, top(peak), 6, theme.ink, { colour: theme.paper, width: 1.5 });
  label(context, theme, "best slope", [plot.x.inside(across, 36), plot.y.from - 12], { bold: true });
}

/** @param {Plot} plot @param {Theme} theme @param {Ridge} ridge @param {Peak} peak @param {boolean} marked */
export function drawTops(plot, theme, ridge, peak, marked) {
  const { peaks, noise, variance } = ridge;
  const colour = theme.of(noise.pen);
  const top = (/** @type {Peak} */ { scale, loglik }) => plot.pixel(scale, loglik);
  const x = { low: 0, high: 1.05 * peaks[peaks.length - 1].scale };
  const context = plot.begin(theme, { x, y: ridge.loglik_view, xLabel: `Width ${noise.symbol}` });
  polyline(context, peaks.map(top), { colour, width: 3 });
  polyline(context, [[plot.x.from, top(peak)[1]], top(peak)], { colour: theme.ink, dash: GUIDE });

  /** @param {number} scale @param {string} text @param {number} lift @param {{colour: string, dash?: number[]}} pen */
  const mark = (scale, text, lift, pen) => {
    const across = plot.x.pixel(scale);
    const ends = [plot.y.from - lift + 10, plot.y.to].map((up) => [across, up]);
    polyline(context, ends, { ...pen, width: 1.5 });
    const place = [Math.min(across + 5, plot.x.to - 7 * text.length), plot.y.from - lift];
    label(context, theme, text, place, { colour: pen.colour, bold: true, align: "left" });
  };
  if (marked) mark(peak.scale, variance ? "√(RSS/n)" : `best ${noise.symbol}`, 10, { colour });
  if (marked && variance)
    mark(Math.sqrt(variance.unbiased), "√(RSS/(n − 2))", 36, { colour: theme.other, dash: [16, 5] });
  return top(peak);
}

/** @param {Plot} plot @param {Theme} theme @param {Ridge} ridge @param {Peak} peak */
export function drawData(plot, theme, ridge, { line: [height, slope], scale }) {
  const { x_view, y_view, x_label, y_label, x_origin, x_ticks } = ridge.data;
  const colour = theme.of(ridge.noise.pen);
  const axes = { x: x_view, y: y_view, xTicks: x_ticks, xLabel: x_label, yLabel: y_label, small: true };
  const context = plot.begin(theme, axes, [ridge], (back) => {
    const radius = ridge.x.length > 100 ? 1.5 : 3.5;
    for (const [i, x] of ridge.x.entries()) dot(back, plot.pixel(x, ridge.y[i]), radius, theme.data);
  });
  /** @param {number} lift */
  const ends = (lift) => [x_view.low, x_view.high].map((x) => plot.pixel(x, height + slope * (x - x_origin) + lift));
  trace(context, [...ends(scale), ...ends(-scale).reverse()]);
  fillPath(context, colour, 0.16);
  polyline(context, ends(0), { colour, width: 2.5 });
  const caption = `best line ± ${ridge.noise.symbol}`;
  label(context, theme, caption, [plot.x.from + 6, plot.y.to + 10], { colour, size: 13, bold: true, align: "left" });
}
