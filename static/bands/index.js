// Many samples, Bands: the confidence band is for the line, and the prediction band is for a new point.

import { drawSample, shownLine } from "../sampling/sample.js";
import { Sampler } from "../sampling/sampler.js";
import { percent, whole } from "../stage/counts.js";
import { curve, upright } from "../stage/curves.js";
import { find, findAll } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { Handle, listenForDrags } from "../stage/gestures.js";
import { dot, fillPath, label, strokePath, trace } from "../stage/marks.js";
import { Plot } from "../stage/plot.js";
import { clamp } from "../stage/scale.js";

/** @import {Picture} from "../sampling/sample.js" */
/** @import {Context, Stroke} from "../stage/marks.js" */
/** @typedef {Picture & {s: number, new_point: number, caught: boolean[], shares: number[]}} Frame */

const AXES = { x: { low: -2.9, high: 12.9 }, y: { low: -10, high: 21 }, xLabel: "x", yLabel: "y" };
const CATCHES = ["line", "point", "prediction"];

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Sampler<Frame, {at: number, band_x: number[], reaches: number[][], by_n: number[][]}>} */
  const sampler = new Sampler(root, { draw, describe, first: { at: 7.5 } });
  const { stage, knobs } = sampler;
  const plot = new Plot(find(root, ".main"), stage.redraw);
  const widths = new Plot(find(root, ".side .plot"), stage.redraw);
  const onAxis = (/** @type {number} */ x) => clamp(x, AXES.x.low + 0.5, AXES.x.high - 0.5);
  const probeAt = () => onAxis(stage.scene.state.at ?? 0);
  const probe = new Handle(stage, plot, {
    name: "probe",
    label: "The x at which the bands are checked",
    grab: () => {
      const from = plot.x.pixel(probeAt());
      return (dx) => {
        stage.scene.state.at = Number(onAxis(plot.x.value(from + dx)).toFixed(3));
      };
    },
  });
  listenForDrags(stage, plot, ([x]) =>
    Math.abs(x - probe.at[0]) < 22 ? { ...probe.target, cursor: "ew-resize" } : null,
  );

  function describe() {
    const [line, point, prediction] = sampler.frame.shares.map((share) => percent(share));
    return `The confidence band has caught the true line in ${line} of samples, and a new point in ${point}. The prediction band has caught a new point in ${prediction}.`;
  }

  /** @param {Context} context @param {number[]} reaches In units of s. @param {number} alpha @param {Stroke} stroke */
  function drawBand(context, reaches, alpha, stroke) {
    const [intercept, slope] = shownLine(sampler);
    const [above, below] = [1, -1].map((side) =>
      stage.answer.band_x.map((x, i) => plot.pixel(x, intercept + slope * x + side * sampler.frame.s * reaches[i])),
    );
    trace(context, [...above, ...below.reverse()]);
    fillPath(context, stroke.colour, alpha);
    strokePath(context, stroke);
  }

  /** @param {Context} context */
  function drawProbe(context) {
    const { theme, answer } = stage;
    const { new_point, caught } = sampler.frame;
    upright(plot, probeAt(), { colour: theme.ink, width: 1.25 });
    probe.place([plot.x.pixel(probeAt()), plot.y.from - 14], probeAt(), `x = ${fixed(probeAt(), 0.1)}`);
    const [x, y] = plot.pixel(answer.at, new_point);
    const colour = caught[2] ? theme.ink : theme.wrong;
    dot(context, [x, y], 7, theme.squaresFill, { colour, width: 2.5 });
    const side = answer.at > 8 ? -1 : 1;
    const text = caught[2] ? "new point" : "new point: missed";
    label(context, theme, text, [x + 13 * side, y], { align: side > 0 ? "left" : "right", colour, bold: true });
  }

  /** @param {Stroke[]} strokes For the confidence band, then the prediction band. */
  function drawWidths(strokes) {
    const { theme, answer } = stage;
    const axes = {
      x: { low: 0, high: 104 },
      y: { low: 0, high: 20 },
      xLabel: "Points, n",
      yLabel: "Typical width",
    };
    const context = widths.begin(theme, { ...axes, small: true });
    for (const [band, stroke] of strokes.entries()) {
      const places = answer.by_n.map(([n, ...both]) => [n, both[band]]);
      const [n, width] = places[answer.n - places[0][0]];
      curve(widths, places, { ...stroke, width: 2.5 });
      dot(context, widths.inside(widths.pixel(n, width)), 5, stroke.colour, { colour: theme.paper });
      const place = [widths.x.to - 6, widths.y.pixel(places[places.length - 1][1]) - 11];
      label(context, theme, band ? "prediction" : "confidence", place, { align: "right", colour: stroke.colour });
    }
  }

  /** @param {number} count */
  function advice(count) {
    if (count < 50)
      return [
        "Both bands say “95%”.",
        "After each fit, one new point is drawn on the upright line. Predict first: how often will it land in the narrow band? Draw 100.",
      ];
    return [
      "The narrow band is for the line, the wide one for a point.",
      "Drag the upright line: both widen away from the middle. Then slide n up: which one keeps shrinking?",
    ];
  }

  function draw() {
    if (!plot.visible) return;
    const { theme, answer } = stage;
    const { count, shares } = sampler.frame;
    const colour = knobs.tint(stage.scene.opening.pen);
    const context = plot.begin(theme, AXES);
    const prediction = { colour: theme.other, dash: [16, 5], width: 1.5 };
    drawBand(context, answer.reaches[1], 0.09, prediction);
    drawBand(context, answer.reaches[0], 0.2, { colour });
    drawSample(sampler, plot, colour, [
      { text: "confidence band", colour, width: 10, alpha: 0.3 },
      { text: "prediction band", ...prediction },
    ]);
    drawProbe(context);
    if (widths.visible) drawWidths([{ colour }, prediction]);

    for (const [i, bar] of findAll(root, ".meter").entries()) {
      bar.style.setProperty("--share", `${100 * shares[i]}%`);
      knobs.numbers({ [CATCHES[i]]: shares[i] }, percent);
    }
    knobs.numbers({ count }, whole);
    knobs.numbers({ at: answer.at }, (x) => fixed(x, 0.1));
    knobs.coach(advice(count));
  }

  return stage;
}
