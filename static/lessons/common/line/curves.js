// The noise's density about the line: as a curve at a point, or as shade where points are too dense for that.

import { WORTH } from "../../../stage/labels.js";
import { fillPath, strokePath } from "../../../stage/marks.js";

/** @import {Context} from "../../../stage/marks.js" */
/** @import {Scatter} from "../../../stage/scatter.js" */
/** @import {Model} from "./model.js" */

/** Of a slot, at the opening's scale and a Gaussian's peak of 0.4. */
const USUAL_PEAK = 0.84;
/** How opaque the shade is where a curve would fill its slot. */
const SHADE = 0.26;
const FAINTEST_SHADE = 0.01;

export class Curves {
  /** @param {Model} model @param {Scatter} scatter */
  constructor(model, scatter) {
    this.model = model;
    this.scatter = scatter;
  }

  /** One density axis serves all scales and families, so wider curves are flatter. It yields only to needles. */
  get #densityAxis() {
    const { slot, isAmple } = this.scatter.room;
    const usual = (USUAL_PEAK * slot * this.model.stage.scene.opening.scale) / 0.4;
    const most = ((isAmple ? 2.4 : 1.6) * slot) / Math.exp(this.model.logHeight(0));
    return { pixelsPerDensity: Math.min(usual, most), isShrunk: most < usual };
  }

  get areShrunk() {
    return this.#densityAxis.isShrunk;
  }

  /** How far the curve stands out at that residual, in pixels.
   * @param {number} residual */
  barLength(residual) {
    return this.#densityAxis.pixelsPerDensity * Math.exp(this.model.logHeight(residual));
  }

  /** Stamps one outline at each foot on the line.
   * @param {Context} context @param {{across: number, foot: number, strength: number}[]} marks Strengths are 0 to 1. */
  draw(context, marks) {
    const { colour } = this.model;
    const outline = new Path2D();
    const profile = this.#profile();
    for (const [out, offset] of profile) outline.lineTo(out, offset);
    outline.closePath();
    for (const { across, foot, strength } of marks) {
      context.translate(across, foot);
      fillPath(context, colour, 0.04 + 0.22 * strength, outline);
      strokePath(context, { colour, width: 1 + 1.25 * strength, alpha: Math.min(1, 0.5 + 1.2 * strength) }, outline);
      context.translate(-across, -foot);
      const worth = (strength * WORTH.stroke) / 2;
      for (const [out, offset] of profile) this.scatter.plot.labels.avoid([across + out, foot + offset], 2, worth);
    }
  }

  /** All along the line, as dark as the curve is tall.
   * @param {Context} context */
  shade(context) {
    const { model, scatter } = this;
    const [[x0, y0], [x1, y1]] = scatter.ends(model.state.line);
    if (x1 <= x0) return;
    context.save();
    context.transform(1, (y1 - y0) / (x1 - x0), 0, 1, x0, y0);
    context.fillStyle = model.colour;
    // Without a graphics card, thin strips are four times as quick as a gradient.
    const profile = this.#profile();
    for (const [i, [out, offset]] of profile.slice(1).entries()) {
      const [outBefore, offsetBefore] = profile[i];
      context.globalAlpha = (SHADE * (out + outBefore)) / 2 / scatter.room.slot;
      if (context.globalAlpha > FAINTEST_SHADE) context.fillRect(0, offsetBefore, x1 - x0, offset - offsetBefore);
    }
    context.restore();
  }

  /** The curve's height at each distance from the line, from one tail to the other. Both are in pixels. */
  #profile() {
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
    return [...side.toReversed().map(([out, offset]) => [out, -offset]), ...side];
  }
}
