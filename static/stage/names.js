// What a point is called: its table's own name for it, or else its row there, as on Your data.

import { fixed } from "./format.js";

/** @import {Scene} from "./scene.js" */

/** @param {Scene<object, any>} scene @param {number} number */
export function nameOf({ opening, data }, number) {
  const { names } = opening;
  if (number >= data.x.length) return `Added point ${fixed(number - data.x.length + 1, 1)}`;
  if (!names) return `Point ${fixed(number + 1, 1)}`;
  const run = names.run_starts.findLastIndex((start) => start <= number);
  return names.given?.[number] || `Row ${fixed(names.run_rows[run] + number - names.run_starts[run], 1)}`;
}
