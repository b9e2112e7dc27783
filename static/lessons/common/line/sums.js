// The only statistics in the browser: sums over the points for one line.

/** @import {Line} from "../../../stage/types.js" */
/** @typedef {(z: number) => number} LogDensity */
/** @typedef {{total: number, rss: number, loglik: number, loss: number, worst: number}} Sums */

/** Residuals that are this small beside the line's rise are a perfect fit. */
const ROUNDING = 1e-13;

/** The expression is a family's own `source.javascript`; nothing that a user wrote reaches here.
 * @param {string} expression */
export function compile(expression) {
  return /** @type {LogDensity} */ (new Function("z", `return ${expression};`));
}

/**
 * `loss` is the log-likelihood given up against every point lying on the line. `worst` is the furthest point.
 * @param {{x: Float64Array, y: Float64Array, count: number}} points A removed point is NaN.
 * @param {number} origin @param {Line} line @param {number} scale @param {LogDensity} logDensity
 * @returns {Sums}
 */
export function sums({ x, y, count }, origin, [height, slope], scale, logDensity) {
  let total = 0;
  let rss = 0;
  let loss = 0;
  let spread = 0;
  let worst = 0;
  let furthest = -1;
  const peak = logDensity(0);
  for (let i = 0; i < x.length; i++) {
    const rise = slope * (x[i] - origin);
    const residual = y[i] - height - rise;
    if (Number.isNaN(residual)) continue;
    total += residual;
    rss += residual * residual;
    spread += rise * rise;
    if (Math.abs(residual) > furthest) {
      furthest = Math.abs(residual);
      worst = i;
    }
    loss += peak - logDensity(residual / scale);
  }
  if (rss < ROUNDING ** 2 * spread) total = rss = 0;
  return { total, rss, loglik: count * (peak - Math.log(scale)) - loss, loss, worst };
}
