// Ridge and the lasso: what a prior centred on zero does to a slope.

import { slopeHandle } from "../line/slope.js";
import { area, curve, points, straight, upright } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { fixed, significant } from "../stage/format.js";
import { drawKey } from "../stage/key.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";

/** @import {PriorsOpening} from "../posterior/index.js" */
/** @import {Place, Range} from "../stage/types.js" */

/** @typedef {{slope: number, width: number}} State */
/**
 * @typedef {object} Answer
 * @property {{label: string, method: string, penalty: string, lesson: string[]}} prior
 * @property {number} weight
 * @property {{likelihood: number, peak: number, mean: number}} estimates
 * @property {{prior: Place[], likelihood: Place[], posterior: Place[]}} curves
 * @property {{peak: Place[], mean: Place[]}} rules Each estimate, for any least-squares slope.
 */

const ESTIMATES = /** @type {const} */ (["likelihood", "peak", "mean"]);
const MARGIN = 56;
/** Below this slope the three estimates are too close to tell apart. */
const TINY = 0.08;

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<PriorsOpening & {state: State, slopes: Range, points: Place[], slight: number}, State, Answer>} */
  const stage = new Stage(root, { firstState: ({ state }) => state, request: () => stage.scene.state, draw, describe });
  const knobs = new Knobs(stage);
  const [curves, rules, scatter] = [".curves", ".rules", ".points"].map(
    (part) => new Plot(find(root, part), stage.redraw),
  );
  const placeHandle = slopeHandle(stage, curves, "The least-squares slope");

  function strokes() {
    const { theme, scene } = stage;
    const { prior, likelihood } = scene.opening.pens;
    return {
      prior: { colour: theme.of(prior), dash: prior.dash, width: 2.5 },
      likelihood: { colour: theme.of(likelihood), width: 2 },
      peak: { colour: theme.ink, width: 3 },
      mean: { colour: theme.muted, dash: [3, 4], width: 3.5 },
    };
  }

  function drawCurves() {
    const { theme, scene, answer } = stage;
    const { slopes } = scene.opening;
    const high = 1 / Math.max(0.4, 1 - 44 / (curves.height - 48)); // Leaves room for the names.
    const axes = { x: slopes, y: { low: 0, high }, xLabel: "Slope", yLabel: "How plausible", left: MARGIN };
    const context = curves.begin(theme, axes);
    const stroke = strokes();
    const { likelihood, peak, mean } = answer.estimates;
    area(curves, [[slopes.low, 0], ...answer.curves.posterior, [slopes.high, 0]], theme.ink, 0.1);
    curve(curves, answer.curves.posterior, stroke.peak);
    curve(curves, answer.curves.prior, stroke.prior);
    curve(curves, answer.curves.likelihood, stroke.likelihood);
    upright(curves, peak, { ...stroke.peak, width: 1.5 }, [0, 1]);
    const [, heightAtMean] = answer.curves.posterior.find(([slope]) => slope >= mean) ?? [0, 1];
    upright(curves, mean, stroke.mean, [0, heightAtMean]);

    // The outer two names lean away from each other, under the posterior's.
    const side = likelihood < 0 ? -1 : 1;
    /** @param {string} text @param {number} slope @param {number[]} offset @param {string} colour */
    const name = (text, slope, [lean, rise], colour) => {
      const [across, up] = curves.pixel(slope, 1);
      label(context, theme, text, [curves.x.inside(across + lean, 36), up - rise], { bold: true, colour });
    };
    name("prior", 0, [-30 * side, 8], stroke.prior.colour);
    name("likelihood", likelihood, [42 * side, 19], stroke.likelihood.colour);
    name("posterior", peak, [0, 34], theme.ink);
    placeHandle(1);
  }

  function drawRules() {
    const { theme, scene, answer } = stage;
    const { slopes } = scene.opening;
    const context = rules.begin(theme, {
      x: slopes,
      y: slopes,
      xLabel: "Least-squares slope",
      yLabel: "Estimate",
      left: MARGIN,
    });
    const stroke = strokes();
    const unchanged = [slopes.low, slopes.high].map((slope) => [slope, slope]);
    const names = { likelihood: "least squares", peak: `peak: ${answer.prior.method}`, mean: "posterior mean" };
    for (const name of ESTIMATES) curve(rules, name === "likelihood" ? unchanged : answer.rules[name], stroke[name]);
    const key = ESTIMATES.map((name) => ({ text: names[name], ...stroke[name] }));
    drawKey(rules, theme, key);
    for (const name of ESTIMATES) {
      const place = rules.pixel(answer.estimates.likelihood, answer.estimates[name]);
      dot(context, place, name === "mean" ? 4 : 6.5, stroke[name].colour, { colour: theme.paper, width: 1.5 });
    }
  }

  function drawPoints() {
    const { theme, scene, answer } = stage;
    const [x, y] = [
      { low: -6, high: 6 },
      { low: -9, high: 9 },
    ];
    scatter.begin(theme, { x, y, xLabel: "x, from its mean", yLabel: "y, from its mean" });
    for (const name of ESTIMATES) straight(scatter, [0, answer.estimates[name]], strokes()[name]);
    const tilted = scene.opening.points.map(([across, r]) => [across, r + across * answer.estimates.likelihood]);
    points(scatter, theme, tilted, theme.data, 5);
  }

  function advice() {
    const { scene, answer } = stage;
    const { likelihood, peak } = answer.estimates;
    if (!answer.weight) return ["A flat prior is no penalty.", "All three estimates are the least-squares slope."];
    const drag = `Drag the likelihood to a slope near ${scene.opening.slight}.`;
    if (Math.abs(likelihood) < TINY) return ["With hardly any slope, there is little to shrink.", drag];
    if (peak === 0) {
      return [
        "The lasso says exactly zero.",
        "The prior's sharp tip holds the peak until the data pull hard enough. The mean still leans their way.",
      ];
    }
    if (scene.state.slope === scene.firstState.slope) {
      return [
        drag,
        `That tilts the points. Predict first: under this ${answer.prior.label} prior, will the posterior's peak reach zero?`,
      ];
    }
    return answer.prior.lesson;
  }

  function describe() {
    const [likelihood, peak, mean] = ESTIMATES.map((name) => fixed(stage.answer.estimates[name], 0.01));
    return `The least-squares slope is ${likelihood}. The posterior peaks at ${peak} and has mean ${mean}.`;
  }

  function draw() {
    if ([curves, rules, scatter].some((plot) => !plot.visible)) return;
    const { prior, weight, estimates } = stage.answer;
    knobs.tint(stage.scene.opening.pens.likelihood);
    knobs.slider("width", stage.scene.opening.widths);
    knobs.say("penalty", `The posterior's peak makes RSS + ${significant(weight)} × ${prior.penalty} least`);
    drawCurves();
    drawRules();
    drawPoints();
    knobs.numbers(estimates, (slope) => (slope ? fixed(slope, 0.001) : "0"));
    knobs.coach(advice());
  }

  return stage;
}
