// The table's own names, for the points in hand and the worst, as far as there is room.

import { label } from "./marks.js";

/** @import {Context} from "./marks.js" */
/** @import {Scatter} from "./scatter.js" */

const NAME_WIDTH = 120;

/** @param {Context} context @param {Scatter} scatter */
export function drawNames(context, scatter) {
  const { scene, theme, answer } = scatter.stage;
  const { plot } = scatter;
  if (!scene.opening.names) return;
  const others = (scatter.crowded ? scatter.featured : [...scene.x.keys()]).map((number) => scatter.pixelOf(number));
  /** @type {number[][]} */
  const taken = [];
  for (const number of new Set([scene.hovered, scene.selected, scatter.worst, ...(answer.worst ?? [])])) {
    if (!scene.has(number) || !scene.opening.names[number]) continue;
    const [across, up] = plot.inside(scatter.pixelOf(number), 8);
    if (taken.some(([x, y]) => Math.abs(x - across) < NAME_WIDTH && Math.abs(y - up) < 15)) continue;
    taken.push([across, up]);
    /** How many points the name would hide, or Infinity if it would leave the axes.
     * @param {number} centre */
    const hidden = (centre) =>
      plot.x.inside(centre, NAME_WIDTH / 2) === centre
        ? others.filter(([x, y]) => Math.abs(x - centre) < NAME_WIDTH / 2 && Math.abs(y - up) < 12).length
        : Infinity;
    const onLeft = hidden(across - 16 - NAME_WIDTH / 2) <= hidden(across + 16 + NAME_WIDTH / 2);
    label(context, theme, scatter.nameOf(number), [across + (onLeft ? -16 : 16), up], {
      align: onLeft ? "right" : "left",
      size: 13,
      room: NAME_WIDTH,
    });
  }
}
