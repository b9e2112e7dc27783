// Testing a slope, Likelihood ratio: how far the log-likelihood drops from the best line to the line under test.

import { curve, level, upright } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { fixed, significant } from "../stage/format.js";
import { Handle, listenForDrags } from "../stage/gestures.js";
import { drawKey } from "../stage/key.js";
import { Knobs } from "../stage/knobs.js";
import { dot, fillPath, label } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";
import { clamp } from "../stage/scale.js";

/** @import {Context} from "../stage/marks.js" */
/** @import {Opening, Pen, Range} from "../stage/types.js" */
/**
 * @typedef {object} Answer
 * @property {{n: number, centre: number[], slope: number, se: number, loglik: number}} profile
 * @property {{drop: number, t: number, f: number, p_exact: number}} verdict
 * @property {{drop: number, interval: number[]}} cut
 * @property {Record<string, {x: Range, y: Range, curve: number[][]}>} views
 */

/** @param {number} value */
const statistic = (value) => (Math.abs(value) < 100 ? fixed(value, 0.01) : significant(value));

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<Opening & {pen: Pen}, {slope: number}, Answer>} */
  const stage = new Stage(root, { firstState: () => ({ slope: 0 }), request: () => stage.scene.state, draw, describe });
  const scatter = new Plot(find(root, ".main"), stage.redraw);
  const hill = new Plot(find(root, ".side .plot"), stage.redraw);

  const view = () => stage.answer.views[stage.view.values.zoom ? "near" : "whole"];
  const cut = () => stage.answer.cut;
  const pValue = () => stage.answer.verdict.p_exact;
  const pText = () => (pValue() < 1e-99 ? "< 10⁻⁹⁹" : significant(pValue(), 2));
  const tested = (slope = stage.scene.state.slope) =>
    clamp(slope, stage.answer.views.whole.x.low, stage.answer.views.whole.x.high);
  const slopeText = (/** @type {number} */ slope) => fixed(slope, stage.answer.profile.se / 10);
  const intervalText = () => cut().interval.map(slopeText).join(" to ");

  /** How far from the middle of the points the line is held: towards the farther end of the axis. */
  function lever() {
    const [left, right] = [scatter.x.low, scatter.x.high].map((x) => x - stage.answer.profile.centre[0]);
    return 0.85 * (right > -0.5 * left ? right : left);
  }

  const onHill = new Handle(stage, hill, {
    name: "tested",
    label: "The slope under test",
    grab: () => {
      const from = clamp(tested(), hill.x.low, hill.x.high);
      return (dx) => {
        stage.scene.state.slope = clamp(from + dx / hill.x.pixelsPerUnit, hill.x.low, hill.x.high);
      };
    },
  });
  const onLine = new Handle(stage, scatter, {
    name: "line-right",
    label: "The end of the line under test",
    upright: true,
    grab: () => {
      const from = tested();
      return (_, dy) => {
        stage.scene.state.slope = tested(from + dy / scatter.y.pixelsPerUnit / lever());
      };
    },
  });
  listenForDrags(stage, hill, ([x]) => (Math.abs(x - onHill.at[0]) < 24 ? onHill.target : null));
  listenForDrags(stage, scatter, ([x, y]) =>
    Math.hypot(x - onLine.at[0], y - onLine.at[1]) < 26 ? onLine.target : null,
  );
  const knobs = new Knobs(stage, { flat: () => Object.assign(stage.scene.state, { slope: 0 }) });

  function describe() {
    return `A slope of ${slopeText(tested())} drops the log-likelihood by ${statistic(stage.answer.verdict.drop)}, with p-value ${pText()}. The 95% interval is ${intervalText()}.`;
  }

  /** Where the line of that slope meets the sides of the plot.
   * @param {number} slope */
  function ends(slope) {
    const [x, y] = stage.answer.profile.centre;
    return [scatter.x.low, scatter.x.high].map((side) => [side, y + slope * (side - x)]);
  }

  /** @param {string} colour */
  function drawLines(colour) {
    const { scene, theme, answer } = stage;
    const { x_view, y_view, x_ticks, x_label, y_label } = scene.opening;
    const axes = { x: x_view, y: y_view, xTicks: x_ticks, xLabel: x_label, yLabel: y_label };
    scatter.begin(theme, axes, [scene], (back) => {
      const radius = scene.count > 300 ? 1.5 : scene.count > 60 ? 3 : 4.5;
      for (const [i, x] of scene.x.entries()) dot(back, scatter.pixel(x, scene.y[i]), radius, theme.data);
    });
    const limit = { text: "ends of the 95% interval", colour, width: 1, dash: [3, 3] };
    for (const slope of cut().interval) curve(scatter, ends(slope), limit);
    const lines = [
      { slope: answer.profile.slope, text: `best slope ${slopeText(answer.profile.slope)}`, colour, width: 3 },
      { slope: tested(), text: `tested slope ${slopeText(tested())}`, colour: theme.ink, width: 2.5, dash: [10, 4] },
    ];
    for (const line of lines) curve(scatter, ends(line.slope), line);
    drawKey(scatter, theme, [...lines, limit]);
    const [x, y] = answer.profile.centre;
    onLine.place(scatter.inside(scatter.pixel(x + lever(), y + tested() * lever())), tested(), slopeText(tested()));
  }

  /** The height of Python's curve at that slope.
   * @param {number} slope */
  function heightAt(slope) {
    const places = view().curve;
    const after = places.findIndex(([at], i) => i === places.length - 1 || (i > 0 && at >= slope));
    const [[x0, y0], [x1, y1]] = [places[after - 1], places[after]];
    return y0 + ((y1 - y0) * (slope - x0)) / (x1 - x0 || 1);
  }

  /** @param {Context} context @param {string} colour */
  function drawInterval(context, colour) {
    const { theme, answer } = stage;
    const cutOff = answer.profile.loglik - cut().drop;
    const [left, right] = cut().interval.map((slope) => hill.x.pixel(slope));
    context.beginPath();
    context.rect(left, hill.y.pixel(cutOff), Math.max(1, right - left), hill.height);
    fillPath(context, colour, 0.15);
    label(context, theme, "not rejected", [hill.x.inside((left + right) / 2, 42), hill.y.from - 12], { colour });
    level(hill, cutOff, { colour: theme.wrong, dash: [4, 4], width: 1.5 });
    // Beyond the peak there is clear space, unless the cut-off is too near the top to write above it.
    const roomy = hill.y.pixel(cutOff) - hill.y.pixel(answer.profile.loglik) > 22;
    const side = answer.profile.slope > 0 ? 1 : -1;
    const middle = (hill.x.from + hill.x.to) / 2;
    const at = roomy ? hill.x.inside(middle + side * hill.width, 28) : middle;
    const place = [at, hill.y.pixel(cutOff) + (roomy ? -10 : 12)];
    label(context, theme, "cut-off", place, { colour: theme.wrong });
  }

  /** @param {string} colour */
  function drawHill(colour) {
    const { theme, answer } = stage;
    const { x, y } = view();
    const top = answer.profile.loglik;
    const context = hill.begin(theme, { x, y, xLabel: "Slope", yLabel: "Log-likelihood" });
    drawInterval(context, colour);
    level(hill, top, { colour: theme.muted });
    curve(hill, view().curve, { colour, width: 3 });
    dot(context, hill.pixel(answer.profile.slope, top), 5, colour);

    const slope = clamp(tested(), x.low, x.high);
    const foot = hill.pixel(slope, heightAt(slope));
    const inView = slope === tested();
    if (inView) upright(hill, slope, { colour: theme.ink, width: 2.5 }, [top, heightAt(slope)]);
    const text = inView ? `drop ${statistic(answer.verdict.drop)}` : "tested slope out of view";
    label(context, theme, text, [hill.x.inside(foot[0], inView ? 46 : 84), hill.y.pixel(top) - 12], { bold: true });
    onHill.place(foot, tested(), slopeText(tested()));
  }

  function advice() {
    const { slope } = stage.scene.state;
    const rejected = stage.answer.verdict.drop > cut().drop;
    if (stage.view.values.statistics)
      return [
        `The drop, t and F agree: this slope is ${rejected ? "" : "not "}rejected.`,
        "t is the gap between the two slopes, in standard errors, and F is its square. All three give the same p-value.",
      ];
    if (slope === 0)
      return [
        `The flat line is ${rejected ? "rejected: it drops past" : "not rejected: it is within"} the cut-off.`,
        "The drop is the log-likelihood that it gives up. The p-value is the chance of so large a drop, were the truth flat. Predict first: what is p at the cut-off? Drag a handle.",
      ];
    if (Math.abs(pValue() - 0.05) < 0.005)
      return [
        "At the cut-off, p is 0.05.",
        "You are at one end of the 95% interval: the slopes that the test does not reject. Now tick Show t and F.",
      ];
    return rejected
      ? [
          "This slope is rejected: p is under 0.05.",
          "The p-value is the chance of a drop this large, if the tested slope were true. Drag towards the peak, as far as the cut-off.",
        ]
      : [
          "This slope is not rejected: p is over 0.05.",
          "The slopes that survive the test make up the 95% interval. At its ends, p is 0.05.",
        ];
  }

  function draw() {
    if (!scatter.visible || !hill.visible) return;
    const { verdict } = stage.answer;
    const colour = knobs.tint(stage.scene.opening.pen);
    drawLines(colour);
    drawHill(colour);
    knobs.numbers({ drop: verdict.drop, cut: cut().drop, t: verdict.t, f: verdict.f }, statistic);
    knobs.numbers({ p: pValue() }, pText);
    knobs.numbers({ interval: cut().interval[0] }, intervalText);
    knobs.coach(advice());
  }

  return stage;
}
