// Many samples, Variance: RSS/n falls short of σ² on average, and RSS/(n − p) does not.

import { drawSample, SAMPLE_AXES } from "../sampling/sample.js";
import { Sampler } from "../sampling/sampler.js";
import { drawTally, THEORY_FROM } from "../sampling/tally.js";
import { percent, whole } from "../stage/counts.js";
import { curve, level, truthStroke, upright } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { dot, label, segment } from "../stage/marks.js";
import { Plot } from "../stage/plot.js";

/** @import {Picture} from "../sampling/sample.js" */
/** @import {Tally, Theory} from "../sampling/tally.js" */
/** @typedef {{naive: Theory, right: Theory, variance: number, share: number, fade: number[][]}} Answer */

const NAMES = /** @type {const} */ (["naive", "right"]);
const TITLES = { naive: "RSS/n", right: "RSS/(n − 2)" };

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Sampler<Picture & {naive: Tally, right: Tally}, Answer>} */
  const sampler = new Sampler(root, { draw, describe });
  const { stage, knobs } = sampler;
  const plotOf = (/** @type {string} */ name) => new Plot(find(root, `[data-panel=${name}]`), stage.redraw);
  const plots = { naive: plotOf("naive"), right: plotOf("right"), fade: plotOf("fade") };

  function describe() {
    const means = NAMES.map((name) => `${TITLES[name]} averages ${fixed(sampler.landed[name].mean, 0.01)}`);
    return `${means.join(" and ")}. The true variance is ${stage.answer.variance}.`;
  }

  /** Where the RSS comes from.
   * @param {string} colour */
  function drawResiduals(colour) {
    const { y, line } = sampler.frame;
    const stroke = { text: "residuals", colour: stage.theme.squares, width: 2.5 };
    plots.fade.begin(stage.theme, SAMPLE_AXES);
    if (sampler.arrival === 1)
      for (const [i, x] of stage.answer.x.entries()) upright(plots.fade, x, stroke, [y[i], line[0] + line[1] * x]);
    drawSample(sampler, plots.fade, colour, [stroke]);
  }

  /** @param {{naive: string, right: string}} colours */
  function drawFade(colours) {
    const { theme, answer } = stage;
    const plot = plots.fade;
    const axes = { x: { low: 0, high: 104 }, y: { low: 0, high: 6 }, xLabel: "Points, n", yLabel: "Mean estimate" };
    const context = plot.begin(theme, axes);
    level(plot, answer.variance, truthStroke(theme));
    const above = [plot.x.to - 6, plot.y.pixel(answer.variance) - 16];
    label(context, theme, "RSS/(n − 2): the true σ²", above, { align: "right", colour: colours.right });
    curve(plot, answer.fade, { colour: colours.naive, width: 2.5 });
    const place = [plot.x.to - 6, plot.y.pixel(0.85 * answer.variance)];
    label(context, theme, "RSS/n: σ² × (n − 2)/n", place, { align: "right", colour: colours.naive });
    const at = (/** @type {"naive" | "right"} */ name) => plot.inside(plot.pixel(answer.n, sampler.landed[name].mean));
    dot(context, at("right"), 6, theme.paper, { colour: colours.right, width: 3 });
    dot(context, at("naive"), 6, colours.naive, { colour: theme.paper });
  }

  /** @param {number} count */
  function advice(count) {
    const { share, n } = stage.answer;
    if (count < THEORY_FROM)
      return [
        "The most likely σ² is the mean squared residual, RSS/n.",
        "Predict first: on average, is that too big, too small or right? Draw 100, then 10,000.",
      ];
    return [
      `In the long run RSS/n averages ${percent(share)} of the truth.`,
      `Each fit leans towards its own ${n} points, so its residuals are too small. Dividing by n\u00a0−\u00a02 makes up for that. ${n < 30 ? "Slide n up, and watch the bias fade." : "With this many points the bias has nearly gone."}`,
    ];
  }

  function draw() {
    if (!plots.fade.visible || !plots.naive.visible) return;
    const { theme, answer } = stage;
    const colours = { naive: theme.wrong, right: knobs.tint(stage.scene.opening.pen) };
    const { landed } = sampler;
    for (const name of NAMES) {
      const [plot, colour, { mean }] = [plots[name], colours[name], landed[name]];
      const look = {
        theory: answer[name],
        truth: answer.variance,
        truthLabel: `true σ² = ${answer.variance}`,
        colour,
        xLabel: TITLES[name],
      };
      const context = drawTally(sampler, plot, name, look);
      const [at, top] = [plot.x.pixel(mean), plot.y.to + 22];
      segment(context, [at, plot.y.from], [at, top], { colour, width: 3 });
      const left = mean < answer.variance && at > plot.x.from + 48;
      const place = [at + (left ? -7 : 7), top + 7];
      label(context, theme, "mean", place, { colour, bold: true, align: left ? "right" : "left" });
      knobs.numbers({ [name]: mean }, (value) => fixed(value, 0.01));
    }
    if (landed.count < THEORY_FROM) drawResiduals(colours.right);
    else drawFade(colours);
    knobs.numbers({ count: landed.count }, whole);
    knobs.coach(advice(landed.count));
  }

  return stage;
}
