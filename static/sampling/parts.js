// Small parts that the stages of Many samples and Testing a slope have in common.

import { attribute, find } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { polyline } from "../stage/marks.js";

/** @import {Context, Stroke} from "../stage/marks.js" */
/** @import {Plot} from "../stage/plot.js" */
/** @import {AnyStage} from "../stage/stage.js" */
/** @import {Knobs} from "../stage/knobs.js" */

export const TRUTH_DASH = [8, 5];

/** @param {number} share */
export const percent = (share) => `${fixed(100 * share, 0.1)}%`;

/** @param {number} count */
export const whole = (count) => fixed(count, 1);

/** The colour of the fits, which the stage's text gets too.
 * @param {AnyStage} stage */
export function familyColour(stage) {
  const colour = stage.theme.of(stage.scene.opening.pen);
  stage.root.style.setProperty("--family", colour);
  return colour;
}

/** @param {Context} context @param {Plot} plot @param {number[][]} places In the plot's units. @param {Stroke} stroke */
export function curve(context, plot, places, stroke) {
  const corners = places.map(([x, y]) => plot.pixel(x, y));
  polyline(context, corners, stroke);
}

/** @param {Context} context @param {Plot} plot @param {number} x @param {Stroke} stroke */
export function upright(context, plot, x, stroke) {
  const ends = [plot.y.low, plot.y.high].map((y) => [x, y]);
  curve(context, plot, ends, stroke);
}

/** @param {Context} context @param {Plot} plot @param {number[]} line Intercept and slope. @param {Stroke} stroke */
export function across(context, plot, [intercept, slope], stroke) {
  const ends = [plot.x.low, plot.x.high].map((x) => [x, intercept + slope * x]);
  curve(context, plot, ends, stroke);
}

export const SIZE_SLIDER =
  '<label class="size">Points, n <input type="range" data-knob="n"><b aria-hidden="true"></b></label>';

/** @param {Knobs} knobs @param {number[]} limits The fewest and the most points. */
export function showSize(knobs, [fewest, most]) {
  attribute(find(knobs.stage.root, "[data-knob=n]"), "min", fewest);
  knobs.slider("n", [...Array(most + 1).keys()], (n) => String(Math.max(n, fewest)));
}
