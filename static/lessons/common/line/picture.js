// What is drawn over the points: each point's loss, residuals, density curves and their bars, and the lines.

import { whole } from "../../../stage/counts.js";
import { fillPath, label, segment, strokePath } from "../../../stage/marks.js";
import { clamp } from "../../../stage/scale.js";

/** @import {Context} from "../../../stage/marks.js" */
/** @import {Scatter} from "../../../stage/scatter.js" */
/** @import {Line} from "../../../stage/types.js" */
/** @import {Model} from "./model.js" */
/** @typedef {{residuals: boolean, squares: boolean, curves: boolean, loss?: boolean}} Layers */

export class Picture {
  /** @param {Model} model @param {Scatter} scatter */
  constructor(model, scatter) {
    this.model = model;
    this.scatter = scatter;
  }

  /** One density axis serves all scales and families, so wider curves are flatter. It yields only to needles. */
  get #densityAxis() {
    const { scene } = this.model.stage;
    const spacing = clamp(this.scatter.plot.width / (scene.data.x.length > 30 ? 13 : scene.data.x.length + 3), 26, 90);
    const usual = 2.1 * spacing * scene.opening.scale;
    const most = (2.4 * spacing) / Math.exp(this.model.logHeight(0));
    return { pixelsPerDensity: Math.min(usual, most), shrunk: most < usual };
  }

  /** How far the curve stands out at that residual, in pixels.
   * @param {number} residual */
  barLength(residual) {
    return this.#densityAxis.pixelsPerDensity * Math.exp(this.model.logHeight(residual));
  }

  /** The width, in pixels, of a tile as tall as the residual whose area is in proportion to its loss.
   * A middling residual's tile is square, and so under Gaussian noise they all are.
   * @param {number} residual */
  #lossWidth(residual) {
    const { model, scatter } = this;
    const middling = 0.4 * model.stage.scene.opening.scale;
    const area = (middling ** 2 * model.lossAt(residual)) / model.lossAt(middling);
    return Math.min(1e5, Math.abs((area / residual) * scatter.plot.y.pixelsPerUnit) || 0);
  }

  /** @param {Context} context @param {Layers} layers */
  draw(context, layers) {
    const { model, scatter } = this;
    const { scene, theme, answer } = model.stage;
    const { line, revealed } = model.state;
    scatter.worst = model.score(line).worst;
    const marks = scatter.featured.map((number) => {
      const [across, up] = scatter.pixelOf(number);
      const foot = scatter.plot.pixel(0, scene.heightOf(line, scene.x[number]))[1];
      const residual = scene.residual(line, number);
      return { across, up, foot, residual, bar: this.barLength(residual), lit: number === scene.hovered };
    });

    if (layers.squares || layers.loss) {
      for (const { across, up, foot, residual, lit } of marks) {
        const side = layers.loss ? this.#lossWidth(residual) : Math.abs(foot - up);
        // Away from the curves, where the axis leaves room.
        context.beginPath();
        context.rect(across, up, across - scatter.plot.x.from < Math.min(side, 150) ? side : -side, foot - up);
        fillPath(context, theme.squaresFill, lit ? 0.45 : Math.min(layers.loss ? 0.3 : 0.17, 22 / side));
        strokePath(context, { colour: theme.squares, alpha: lit ? 1 : 0.5 });
      }
    }
    if (layers.curves) {
      const curve = this.#curve();
      for (const { across, foot, lit } of marks) {
        context.translate(across, foot);
        fillPath(context, model.colour, lit ? 0.3 : 0.1, curve);
        strokePath(context, { colour: model.colour, width: lit ? 2 : 1.25, alpha: lit ? 1 : 0.8 }, curve);
        context.translate(-across, -foot);
      }
    }
    for (const { across, up, foot, bar, lit } of marks) {
      if (layers.residuals) segment(context, [across, up], [across, foot], { colour: theme.squares, width: 2 });
      if (layers.curves)
        segment(context, [across, up], [across + bar, up], { colour: model.colour, width: lit ? 7 : 5 });
    }

    if (revealed && answer.fits) {
      scatter.drawLine(context, answer.fits.best_at_scale, { colour: model.colour, width: 5, dash: [10, 7] });
    }
    scatter.drawLine(context, line, { colour: theme.ink, width: 2.5 });
  }

  /** @param {Context} context @param {Layers} layers @param {boolean} atBest */
  drawLabels(context, layers, atBest) {
    const { model, scatter } = this;
    const { scene, theme, answer, words } = model.stage;
    const { x, y } = scatter.plot;
    const best = model.state.revealed ? answer.fits?.best_at_scale : undefined;
    /** Where a line ends: near the right side, or where it leaves by the top or the bottom.
     * @param {Line} line */
    const endOf = (line) => {
      const up = y.pixel(scene.heightOf(line, x.value(x.to - 34)));
      const kept = y.inside(up, 30);
      const gradient = (line[1] * y.pixelsPerUnit) / x.pixelsPerUnit;
      const across = Math.abs(gradient) < 0.1 ? x.to - 4 : x.to - 4 + (kept - up) / gradient;
      return { across: clamp(across, x.from + 70, x.to - 4), up: kept, gap: 24 + clamp(8 * Math.abs(gradient), 0, 12) };
    };
    /** @param {Line} line @param {string} text @param {number} side @param {string} colour */
    const name = (line, text, side, colour) => {
      const { across, up, gap } = endOf(line);
      label(context, theme, text, [across, y.inside(up + side * gap, 10)], { align: "right", bold: true, colour });
    };
    const bestSide = best && (atBest || endOf(best).up > endOf(model.state.line).up) ? 1 : -1;
    if (!best || !atBest) name(model.state.line, words.your_line, best ? -bestSide : -1, theme.ink);
    if (best) name(best, words.best_line, bestSide, model.colour);

    const captions = [
      scatter.featured.length < scene.count &&
        words.few_marked({ marked: whole(scatter.featured.length), count: whole(scene.count) }),
      layers.curves && this.#densityAxis.shrunk && words.curves_shrunk,
    ];
    for (const [row, text] of captions.filter((text) => text !== false).entries()) {
      const style = { colour: theme.muted, size: 13, room: x.to - x.from - 16 };
      label(context, theme, text, [x.from + 8, y.to + 10 + 17 * row], { ...style, align: "left" });
    }
  }

  /** One outline, about the origin, that is stamped at every point. */
  #curve() {
    const { plot } = this.scatter;
    const unit = Math.abs(plot.y.pixelsPerUnit);
    const width = Math.min(this.model.state.scale * unit, plot.height);
    const side = [];
    // Steps lengthen into the tail, which ends where it is too thin to see.
    for (let step = 0; step < 200; step++) {
      const offset = width * Math.sinh(step * 0.09);
      side.push([this.barLength(offset / unit), offset]);
      if (offset > 2 * plot.height || (side[step][0] < 0.7 && step > 18)) break;
    }
    const outline = new Path2D();
    for (const [out, offset] of side.toReversed()) outline.lineTo(out, -offset);
    for (const [out, offset] of side) outline.lineTo(out, offset);
    outline.closePath();
    return outline;
  }
}
