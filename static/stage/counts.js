// Counts and shares as text.

import { fixed } from "./format.js";

/** @param {number} count */
export const whole = (count) => count.toLocaleString("en");

/** @param {number} share @param {number} step The least change worth showing, in percentage points. */
export const percent = (share, step = 0.1) => `${fixed(100 * share, step)}%`;

/** Never rounded to all or nothing.
 * @param {number} share */
export const chance = (share) => (share > 0.999 ? "> 99.9%" : share < 0.001 ? "< 0.1%" : percent(share));
