// Python's standard bell, shifted and stretched onto a plot.

import { polyline } from "../stage/marks.js";

/** @import {Context} from "../stage/marks.js" */
/** @import {Plot} from "../stage/plot.js" */
/** @import {Pen} from "../stage/types.js" */
/** @typedef {{at: number[], density: number[], pen: Pen}} Bell */

/** @param {Context} context @param {Plot} plot @param {Bell} bell @param {string} colour */
export function drawBell(context, plot, { at, density }, colour, { centre = 0, spread = 1, area = 1 } = {}) {
  const outline = at.map((z, i) => plot.pixel(centre + spread * z, (area * density[i]) / spread));
  polyline(context, outline, { colour, width: 3 });
}
