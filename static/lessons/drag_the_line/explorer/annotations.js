// Words on the picture: the names of one point's marks, and the lines to compare the best one with.

import { fixed, fromLog, steps } from "../../../stage/format.js";
import { label } from "../../../stage/marks.js";
import { clamp } from "../../../stage/scale.js";

/** @import {ExplorerModel} from "./index.js" */
/** @import {Scatter} from "../../../stage/scatter.js" */
/** @import {Layers} from "../../common/line/picture.js" */
/** @import {Context} from "../../../stage/marks.js" */

const LABEL_GAP = 16;

/** How many points a label there would hide.
 * @param {Scatter} scatter @param {number[]} place @param {number} halfWidth */
function pointsUnder(scatter, [across, up], halfWidth) {
  const pixels = scatter.featured.map((number) => scatter.pixelOf(number));
  return pixels.filter(([x, y]) => Math.abs(x - across) < halfWidth && Math.abs(y - up) < 13).length;
}

/** @param {Context} context @param {ExplorerModel} model @param {Scatter} scatter */
export function drawRivals(context, model, scatter) {
  const { answer, classLines, scene, theme, words } = model.stage;
  const { x, y } = scatter.plot;
  const differs = model.state.revealed && !answer.noise.follows_rss;
  const rivals = [
    {
      line: !classLines && model.guess,
      text: words.your_guess,
      colour: theme.muted,
      shares: [0.62, 0.52, 0.72, 0.42, 0.32],
    },
    {
      line: differs && answer.fits?.least_squares,
      text: words.least_squares,
      colour: theme.squares,
      shares: classLines ? [0.92, 0.62] : [0.14, 0.22],
    },
  ];
  for (const { line, text, colour, shares } of rivals) {
    if (!line) continue;
    scatter.drawLine(context, line, { colour, width: 1.75, dash: [2, 3] });
    const places = shares.map((share) => {
      const at = x.low + share * (x.high - x.low);
      const side = scene.heightOf(line, at) < scene.heightOf(model.state.line, at) ? 1 : -1;
      const aside = 30 * side * Math.sign(line[1]); // Or a steep line would run through the words.
      return [x.inside(x.pixel(at) + aside, 45), y.inside(y.pixel(scene.heightOf(line, at)) + 17 * side, 10)];
    });
    label(context, theme, text, places.find((place) => !pointsUnder(scatter, place, 40)) ?? places[0], {
      colour,
      size: 13,
    });
  }
}

/** A point with a visible bar and room for its labels. Null if there is no such room.
 * @param {ExplorerModel} model @param {Scatter} scatter */
function clearestPoint(model, scatter) {
  const { scene } = model.stage;
  const { line, scale } = model.state;
  const { featured, plot } = scatter;
  /** @param {number} number */
  const awkwardness = (number) => {
    const [across, up] = scatter.pixelOf(number);
    const residual = scene.residual(line, number);
    const beyond = up - LABEL_GAP * Math.sign(residual);
    // The scale's handle is on the left.
    const offCentre = across < 0.5 * plot.width || across > plot.x.to - 140;
    return (
      Math.abs(Math.abs(residual) / scale - 1.2) + 2 * pointsUnder(scatter, [across, beyond], 140) + (offCentre ? 3 : 0)
    );
  };
  const cramped = featured.length < scene.count || plot.width < 520;
  return cramped ? null : featured.sort((a, b) => awkwardness(a) - awkwardness(b))[0];
}

/** For the point under the pointer; and, until the line is first moved, for one that shows its marks well.
 * @param {Context} context @param {ExplorerModel} model @param {Scatter} scatter @param {Layers} layers */
export function nameMarks(context, model, scatter, layers) {
  const { scene, theme, words } = model.stage;
  const { line } = model.state;
  const number = scene.hovered ?? (String(line) === String(scene.opening.line) ? clearestPoint(model, scatter) : null);
  if (!scene.has(number)) return;

  const residual = scene.residual(line, number);
  const [across, up] = scatter.pixelOf(number);
  const beyond = up - LABEL_GAP * Math.sign(residual);
  const style = { size: 13, bold: true };
  if (layers.residuals) {
    const text = words.a_residual({ value: fixed(residual, steps(scene.opening).y) });
    label(context, theme, text, scatter.plot.inside([Math.max(across - 6, scatter.plot.x.from + 100), beyond], 8), {
      ...style,
      colour: theme.squares,
      align: "right",
    });
  }
  if (layers.curves) {
    const text = words.a_density({ value: fromLog(model.logHeight(residual)) });
    const place = scatter.plot.inside(
      [clamp(across + 6, scatter.plot.x.from + 112, scatter.plot.x.to - 100), beyond],
      8,
    );
    label(context, theme, text, place, { ...style, colour: model.colour, align: "left" });
  }
}
