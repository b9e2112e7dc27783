// Covariance over variance: a signed rectangle from each point to the means.

import { whole } from "../stage/counts.js";
import { level } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { significant } from "../stage/format.js";
import { Knobs } from "../stage/knobs.js";
import { fillPath, label, segment, strokePath } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";
import { Scatter } from "../stage/scatter.js";

/** @import {Context} from "../stage/marks.js" */
/** @import {Opening, Pen} from "../stage/types.js" */

/** @typedef {{covariance: number, variance: number, slope: number}} Moments */
/** @typedef {{featured: number[], moments: Moments | null, note: string}} Answer */
/** @typedef {{across: number, up: number, lit: boolean}} Arm From the means to a point. */

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<Opening & {pen: Pen}, {}, Answer>} */
  const stage = new Stage(root, { firstState: () => ({}), request: () => ({}), draw, describe });
  const scatter = new Scatter(stage);
  const knobs = new Knobs(stage);
  const drawAreas = barChart(".areas");
  const drawWidths = barChart(".widths");

  /** Summed here, so that the rectangles keep up with the pointer. x is measured from the origin. */
  function means() {
    const { x, y, count, opening } = stage.scene;
    let [across, up] = [0, 0];
    for (let i = 0; i < x.length; i++) {
      if (Number.isNaN(x[i])) continue;
      across += x[i] - opening.x_origin;
      up += y[i];
    }
    return [across / count, up / count];
  }

  /** Paints the current path: solid if it adds to the covariance, dashed if it takes away.
   * @param {Context} context @param {number} area @param {number} alpha */
  function paintSigned(context, area, alpha) {
    const { squares, squaresFill, wrong } = stage.theme;
    fillPath(context, area < 0 ? wrong : squaresFill, area < 0 ? 0.7 * alpha : alpha);
    strokePath(context, { colour: area < 0 ? wrong : squares, dash: area < 0 ? [4, 3] : [], alpha: 0.4 + alpha });
  }

  /** @param {string} selector */
  function barChart(selector) {
    const plot = new Plot(find(root, selector), stage.redraw);
    let y = { low: 0, high: 1 };
    /**
     * @param {{value: number, lit: boolean}[]} bars @param {number | undefined} mean
     * @param {(context: Context, value: number, alpha: number) => void} paint
     */
    return (bars, mean, paint) => {
      if (!plot.visible) return;
      const values = [0, mean ?? 0, ...bars.map(({ value }) => value)];
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const room = 0.2 * (high - low) || 1;
      if (!stage.dragging) y = { low: low && low - room, high: high + room };
      const context = plot.begin(stage.theme, {
        x: { low: 0, high: bars.length },
        y,
        xTicks: [],
        xLabel: "A bar for each point, left to right",
        small: true,
      });
      for (const [i, { value, lit }] of bars.entries()) {
        const [left, foot] = plot.pixel(i + 0.15, 0);
        const [right, top] = plot.pixel(i + 0.85, value);
        context.beginPath();
        context.rect(left, foot, right - left, top - foot);
        paint(context, value, lit ? 0.8 : 0.35);
      }
      if (mean === undefined) return;
      level(plot, mean, { colour: stage.theme.ink, width: 2 });
      label(context, stage.theme, "mean", [(plot.x.from + plot.x.to) / 2, plot.y.pixel(mean) - 10], {
        bold: true,
        size: 13,
      });
    };
  }

  /** The means, and the sign of a rectangle in each quarter.
   * @param {Context} context @param {number[]} centre */
  function drawCross(context, [across, up]) {
    const { theme } = stage;
    const { x, y } = scatter.plot;
    const stroke = { colour: theme.muted, width: 1.5 };
    segment(context, [across, y.from], [across, y.to], stroke);
    segment(context, [x.from, up], [x.to, up], stroke);
    label(context, theme, "mean x", [across + 6, y.from - 12], { align: "left", colour: theme.muted });
    label(context, theme, "mean y", [x.from + 6, up - 11], { align: "left", colour: theme.muted });
    for (const [column, side] of [x.from + 18, x.to - 18].entries()) {
      for (const [row, level] of [y.from - 18, y.to + 18].entries()) {
        const [sign, colour] = column === row ? ["+", theme.squares] : ["−", theme.wrong];
        label(context, theme, sign, [side, level], { colour, size: 30, bold: true });
      }
    }
  }

  /** @param {Context} context @param {number[]} centre @param {Arm} arm @param {number} alpha */
  function drawRectangle(context, centre, { across, up, lit }, alpha) {
    const { x, y } = scatter.plot;
    context.beginPath();
    context.rect(centre[0], centre[1], across * x.pixelsPerUnit, up * y.pixelsPerUnit);
    paintSigned(context, across * up, lit ? 0.5 : alpha);
  }

  /** One standard deviation wide, so that its diagonal has the line's slope.
   * @param {Context} context @param {number[]} centre @param {Moments} moments */
  function drawAverage(context, centre, { covariance, variance }) {
    const { x, y } = scatter.plot;
    const across = Math.sqrt(variance);
    const up = covariance / across;
    drawRectangle(context, centre, { across, up, lit: true }, 0);
    const middle = centre[0] + (across * x.pixelsPerUnit) / 2;
    const beside = [centre[0] + across * x.pixelsPerUnit + 8, centre[1] + (up * y.pixelsPerUnit) / 2];
    label(context, stage.theme, "width² = variance", [middle, centre[1] + (up < 0 ? -13 : 13)], { bold: true });
    label(context, stage.theme, "area = covariance", beside, {
      align: "left",
      bold: true,
      colour: stage.theme.squares,
    });
  }

  function advice() {
    if (!stage.answer.moments) return ["No line.", "Undo, or move a point, to get one back."];
    if (stage.view.values.shapes === "average") {
      return [
        "The line is this rectangle's diagonal.",
        "It has the average signed area, and is one standard deviation of x wide. Its rise ÷ run is the slope.",
      ];
    }
    return Object.keys(stage.scene.edits).length
      ? [
          "Wide rectangles decide.",
          "The nearer a point is to the mean x, the less area it gains by rising. Now see their average.",
        ]
      : [
          "Each point makes a rectangle with the means.",
          "Predict first: which tilts the line more, raising a middle point or an end point? Drag them and see.",
        ];
  }

  function describe() {
    const { moments } = stage.answer;
    if (!moments) return "No line can be fitted.";
    const [covariance, variance, slope] = [moments.covariance, moments.variance, moments.slope].map((v) =>
      significant(v),
    );
    return `${stage.scene.count} points. Covariance ${covariance} over variance ${variance} gives slope ${slope}.`;
  }

  function draw() {
    if (!scatter.plot.visible) return;
    const { scene, theme, answer } = stage;
    const { moments } = answer;
    const { x_origin, pen } = scene.opening;
    const [meanX, meanY] = means();
    const arms = scatter.featured
      .sort((a, b) => scene.x[a] - scene.x[b])
      .map((number) => ({
        across: scene.x[number] - x_origin - meanX,
        up: scene.y[number] - meanY,
        lit: number === scene.hovered,
      }));

    const context = scatter.begin();
    const centre = scatter.plot.pixel(x_origin + meanX, meanY);
    if (stage.view.values.shapes === "each") {
      for (const arm of arms) drawRectangle(context, centre, arm, Math.min(0.16, 2.5 / arms.length));
    } else if (moments) drawAverage(context, centre, moments);
    drawCross(context, centre);
    const colour = knobs.tint(pen);
    if (moments) scatter.drawLine(context, [meanY - moments.slope * meanX, moments.slope], { colour, width: 3 });
    scatter.drawPoints(context);
    if (answer.featured.length < scene.count) {
      const { x, y } = scatter.plot;
      const text = `${answer.featured.length} of ${whole(scene.count)} rectangles are drawn. The means use all.`;
      label(context, theme, text, [x.from + 36, y.to + 18], {
        align: "left",
        colour: theme.muted,
        size: 13,
        room: x.to - x.from - 72,
      });
    }

    drawAreas(
      arms.map(({ across, up, lit }) => ({ value: across * up, lit })),
      moments?.covariance,
      paintSigned,
    );
    drawWidths(
      arms.map(({ across, lit }) => ({ value: across ** 2, lit })),
      moments?.variance,
      (bars, _, alpha) => fillPath(bars, theme.muted, alpha + 0.2),
    );
    knobs.numbers({ covariance: moments?.covariance, variance: moments?.variance, slope: moments?.slope }, significant);
    knobs.coach(advice());
  }

  return stage;
}
