// Counts and shares as text.

import { fixed } from "./format.js";

/** @param {number} count */
export const whole = (count) => count.toLocaleString("en");

/** @param {number} share @param {number} step The least change worth showing, in percentage points. */
export const percent = (share, step = 0.1) => `${fixed(100 * share, step)}%`;
