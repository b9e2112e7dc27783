// The only statistics in the browser: sums over the points for one line.

/** @import {Line} from "../stage/types.js" */
/** @typedef {(z: number) => number} LogDensity */
/** @typedef {{total: number, rss: number, loglik: number, loss: number}} Sums */

/** The expression is a family's own `log_density_js`; nothing that a user wrote reaches here.
 * @param {string} expression */
export function compile(expression) {
  return /** @type {LogDensity} */ (new Function("z", `return ${expression};`));
}

/**
 * `loss` is the log-likelihood given up against every point lying on the line.
 * @param {{x: Float64Array, y: Float64Array, count: number}} points A removed point is NaN.
 * @param {number} origin @param {Line} line @param {number} scale @param {LogDensity} logDensity
 * @returns {Sums}
 */
export function sums({ x, y, count }, origin, [height, slope], scale, logDensity) {
  let total = 0;
  let rss = 0;
  let logs = 0;
  for (let i = 0; i < x.length; i++) {
    const residual = y[i] - height - slope * (x[i] - origin);
    if (Number.isNaN(residual)) continue;
    total += residual;
    rss += residual * residual;
    logs += logDensity(residual / scale);
  }
  return { total, rss, loglik: logs - count * Math.log(scale), loss: count * logDensity(0) - logs };
}
