// Many samples, Intervals: each sample's 95% interval for the slope, naive and exact, and how often each covers.

import { Sampler } from "../sampling/sampler.js";
import { percent, whole } from "../stage/counts.js";
import { curve, level, truthStroke, upright } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { dot, label } from "../stage/marks.js";
import { Plot } from "../stage/plot.js";

/** @typedef {{stack: number[][], coverage: number}} Stack Each row is low, high, and 1 if it covers. */
/** @typedef {{reach: number, running: number[]}} Method */
/** @typedef {{naive: Method, right: Method, so_far: number[], stacked: number, naive_coverage: number}} Answer */

const NAMES = /** @type {const} */ (["naive", "right"]);
const ESTIMATES = { naive: "σ² = RSS/n", right: "σ² = RSS/(n − 2)" };

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Sampler<{naive: Stack, right: Stack}, Answer>} */
  const sampler = new Sampler(root, { draw, describe });
  const { stage, knobs } = sampler;
  const plotOf = (/** @type {string} */ name) => new Plot(find(root, `[data-panel=${name}]`), stage.redraw);
  const plots = { naive: plotOf("naive"), right: plotOf("right"), running: plotOf("running") };

  function describe() {
    const { count, naive, right } = sampler.frame;
    return `Of ${whole(count)} drawn, ${percent(naive.coverage)} of naive intervals and ${percent(right.coverage)} of exact ones cover the true slope.`;
  }

  /** @param {"naive" | "right"} name @param {string} colour */
  function drawStack(name, colour) {
    const { theme, answer, scene } = stage;
    const plot = plots[name];
    const { stack } = sampler.frame[name];
    const truth = scene.opening.truth[1];
    const reach = answer.n < 7 ? 1.7 : answer.n < 25 ? 1.05 : 0.65;
    const x = { low: -0.9, high: answer.stacked - 0.2 };
    const context = plot.begin(theme, { x, y: { low: truth - reach, high: truth + reach }, yLabel: "Slope", left: 58 });
    level(plot, truth, truthStroke(theme));
    for (const [place, [low, high, covers]] of stack.entries()) {
      const [middle, grown] = [(low + high) / 2, place === stack.length - 1 ? sampler.arrival : 1];
      const ends = [low, high].map((end) => middle + grown * (end - middle));
      upright(plot, place, { colour: covers ? colour : theme.wrong, width: covers ? 2.5 : 4 }, ends);
      dot(context, plot.pixel(place, middle), 2.5, theme.paper, { colour: covers ? colour : theme.wrong, width: 1.5 });
      const edge = [plot.x.pixel(place), middle > truth ? plot.y.to + 8 : plot.y.from - 8];
      if (!covers) label(context, theme, "×", edge, { colour: theme.wrong, size: 20, bold: true });
    }
    if (stack.length < 0.7 * answer.stacked)
      label(context, theme, "true slope", [plot.x.to - 6, plot.y.pixel(truth) - 12], { align: "right" });
  }

  /** @param {string} colour */
  function drawRunning(colour) {
    const { theme, answer } = stage;
    const plot = plots.running;
    const { frame } = sampler;
    const low = Math.min(70, 100 * answer.naive_coverage - 12);
    const x = { low: 0, high: Math.max(20, 1.04 * frame.count) };
    const context = plot.begin(theme, { x, y: { low, high: 101.5 }, xLabel: "Samples", yLabel: "Covered so far (%)" });
    level(plot, 95, truthStroke(theme));
    for (const name of NAMES) {
      const stroke = name === "naive" ? { colour: theme.muted, dash: [3, 3] } : { colour };
      const newest = [frame.count, 100 * frame[name].coverage];
      const earlier = answer.so_far.map((count, i) => [count, 100 * answer[name].running[i]]);
      curve(plot, [...earlier.filter(([count]) => count < frame.count), newest], { ...stroke, width: 2.5 });
      const [right, up] = plot.inside(plot.pixel(newest[0], newest[1]), 4);
      dot(context, [right, up], 4.5, stroke.colour);
      const place = [plot.x.inside(right, 24), plot.y.inside(up + (name === "naive" ? 16 : -15), 7)];
      label(context, theme, name === "naive" ? name : "exact", place, { colour: stroke.colour, bold: true });
    }
  }

  /** @param {number} count */
  function advice(count) {
    const { naive_coverage, n, stacked } = stage.answer;
    if (count < 50)
      return [
        "Each sample gives two “95%” intervals for the slope.",
        "95% of a bell lies within 1.96 SD, hence the naive one. A miss of the true slope is marked ×. Predict first: of 100, how many will miss?",
      ];
    if (count < 5000)
      return [
        "Even the exact interval misses.",
        `The latest ${stacked} are shown. Draw 10,000 to see where each share settles.`,
      ];
    return [
      `With ${n} points, the naive “95%” is really ${percent(naive_coverage)}.`,
      "It treats a guess at σ as the truth. The exact interval reaches further to allow for that, and covers 95% at any n. Slide n to see the gap change.",
    ];
  }

  function draw() {
    if (!plots.running.visible || !plots.naive.visible) return;
    const { frame } = sampler;
    const colour = knobs.tint(stage.scene.opening.pen);
    for (const name of NAMES) {
      drawStack(name, name === "naive" ? stage.theme.muted : colour);
      knobs.numbers({ [name]: frame[name].coverage }, percent);
      const recipe = `± ${fixed(stage.answer[name].reach, 0.01)} standard errors, with ${ESTIMATES[name]}`;
      knobs.say(`recipe-${name}`, recipe);
    }
    drawRunning(colour);
    knobs.numbers({ count: frame.count }, whole);
    knobs.coach(advice(frame.count));
  }

  return stage;
}
