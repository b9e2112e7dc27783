// Shapes that several pictures share.

/** @typedef {[height: number, slope: number]} Line The height is at the data's `x_origin`. */
/** @typedef {[x: number, y: number]} Place */
/** @typedef {{low: number, high: number}} Range */
/** @typedef {Record<number, Place | null>} Edits A point's number → its new place, or null if removed. */
/** @typedef {{light: string, dark: string, dash: number[]}} Pen */

/**
 * @typedef {object} Noise
 * @property {string} name
 * @property {string} label
 * @property {string} symbol
 * @property {string} log_density An expression in z.
 * @property {boolean} follows_rss
 * @property {boolean} line_depends_on_scale
 * @property {Pen} pen
 */

/**
 * @typedef {object} Opening What is fixed for a data set.
 * @property {string} x_label
 * @property {string} y_label
 * @property {[number, string][] | null} [x_ticks] Dates to show in place of numbers.
 * @property {Range} x_view
 * @property {Range} y_view
 * @property {number} x_origin
 * @property {number} most_added
 * @property {number} [selected]
 * @property {string[] | null} [names] What the table calls each point.
 */

export {};
