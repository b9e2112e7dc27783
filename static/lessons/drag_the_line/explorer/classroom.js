// A live class's lines: their dots on the map, their places on the trace, and a table of the leaders.

import { whole } from "../../../stage/counts.js";
import { add, attribute, find, write } from "../../../stage/dom.js";
import { significant } from "../../../stage/format.js";
import { dot, strokePath } from "../../../stage/marks.js";
import { clamp } from "../../../stage/scale.js";

/** @import {Context} from "../../../stage/marks.js" */
/** @import {Plot} from "../../../stage/plot.js" */
/** @import {Line} from "../../../stage/types.js" */
/** @import {ExplorerModel, ExplorerStage} from "./index.js" */

const LEADERS = 3;

/** A dot for each line, and a hollow one at the edge for a line beyond it.
 * @param {Context} context @param {Plot} plot @param {ExplorerStage} stage
 * @param {(line: Line) => number[] | null} pixelOf Null for a line that has yet to be scored. */
export function drawClassDots(context, plot, { classLines, theme }, pixelOf) {
  if (!classLines) return;
  const { lines, winners } = classLines;
  const radius = clamp(22 / Math.sqrt(lines.length), 2, 4.5);
  const [within, beyond] = [new Path2D(), new Path2D()];
  for (const pixel of lines.map(pixelOf)) {
    if (!pixel) continue;
    const [across, up] = plot.inside(pixel, radius);
    const path = String(plot.inside(pixel)) === String(pixel) ? within : beyond;
    path.moveTo(across + radius, up);
    path.arc(across, up, radius, 0, 2 * Math.PI);
  }
  context.fillStyle = theme.other;
  context.globalAlpha = 0.75;
  context.fill(within);
  strokePath(context, { colour: theme.paper, width: 0.6 }, within);
  strokePath(context, { colour: theme.other }, beyond);
  for (const [winner, colour] of /** @type {const} */ ([
    [winners.byRss, theme.squares],
    [winners.first, theme.other],
  ])) {
    const pixel = winner && pixelOf(lines[winner.number - 1]);
    if (!pixel) continue;
    dot(context, plot.inside(pixel), 7, theme.paper, { colour, width: 2 });
    dot(context, plot.inside(pixel), 4, colour);
  }
}

/** @param {HTMLElement} element @param {ExplorerModel} model */
export function leaders(element, { stage }) {
  const { words, root } = stage;
  /** @type {unknown} */
  let shown;

  /** @param {string} className @param {string[]} cells */
  function addRow(className, cells) {
    const row = add(find(element, "tbody"), "tr", className);
    for (const text of cells) add(row, "td").textContent = text;
  }

  return () => {
    const { classLines } = stage;
    root.classList.toggle("with-class", Boolean(classLines));
    attribute(root, "data-class-lines", classLines?.lines.length ?? 0);
    const ranking = classLines?.ranking;
    element.hidden = !ranking;
    if (!ranking || ranking === shown) return;
    shown = ranking;
    const { ranked, noise } = ranking;
    element.classList.toggle("compared", !noise.follows_rss);
    write(find(element, ".heading"), words.class_heading({ count: whole(ranked.length), noise: noise.label }));
    write(find(element, ".score"), ranking.loss_name);
    find(element, "tbody").replaceChildren();
    addRow("family", ["", words.best_line, significant(ranking.least_loss, 4), ""]);
    // The winner by RSS stays in sight, to show how far it has fallen.
    const { byRss } = classLines.winners;
    const listed = ranked.slice(0, LEADERS);
    if (byRss && !listed.includes(byRss)) listed[LEADERS - 1] = byRss;
    for (const line of listed) {
      const name = words.class_line({ number: String(line.number) });
      const look = line === ranked[0] ? "other" : line === byRss ? "squares" : "";
      addRow(look, [String(line.rank), name, significant(line.loss, 4), String(line.rss_rank)]);
    }
  };
}
