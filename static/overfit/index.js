// Overfitting: a polynomial's degree on a dial, judged on its own points and on fresh ones.

import { curve, points, truthStroke, upright, zip } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { drawKey } from "../stage/key.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";

/** @import {Entry} from "../stage/key.js" */
/** @import {Pen, Range} from "../stage/types.js" */

/** @typedef {"training" | "held_out" | "aic" | "bic"} Score */
/** @typedef {Entry & {score: Score}} Series */
/** @typedef {Record<Score, number> & {curve: number[], wildness: number}} Degree */
/**
 * @typedef {object} Answer
 * @property {number[]} grid
 * @property {number[]} truth
 * @property {[number[], number[]]} training
 * @property {[number[], number[]]} held_out
 * @property {Degree[]} degrees
 * @property {number[][][]} refits A few curves for each degree, if they were asked for.
 * @property {Partial<Record<Score, number>>} best
 * @property {Pen} pen
 */

const AXES = { x: { low: -0.25, high: 10.25 }, y: { low: -3, high: 13 }, xLabel: "x", yLabel: "y" };

const ADVICE = {
  start: [
    "Raise the degree, the highest power of x.",
    "Predict first: which degree will best predict points that the fit has not seen?",
  ],
  rising: [
    "The training error can only fall.",
    "Does that make the curve better? Tick Held-out points to test it on data that it never saw.",
  ],
  tested: [
    "Past some degree, the curve learns the noise.",
    "Tick Refits to see the same degree fitted to other samples.",
  ],
  refitted: [
    "Each faint curve is fitted to another sample.",
    "Wildness is how far such curves stray from their average. Slide the degree, and watch them fan out.",
  ],
};

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<{}, {degree: number, sample: number}, Answer>} */
  const stage = new Stage(root, {
    firstState: () => ({ degree: 0, sample: 1 }),
    request: () => ({ sample: stage.scene.state.sample, refits: stage.view.values.refits }),
    draw,
    describe,
  });
  const knobs = new Knobs(stage, { sample: () => stage.scene.state.sample++ });
  const [main, errors, criteria] = [".scatter", "[data-panel=errors]", "[data-panel=criteria]"].map(
    (selector) => new Plot(find(root, selector), stage.redraw),
  );
  let step = 0;

  function describe() {
    const { training, held_out } = stage.answer.degrees[step];
    const unseen = stage.view.values.unseen ? `, and held-out error ${fixed(held_out, 0.01)}` : "";
    return `Degree ${step + 1} has training error ${fixed(training, 0.01)}${unseen}.`;
  }

  function drawFit() {
    const { theme, answer } = stage;
    const context = main.begin(theme, AXES);
    const fit = { colour: theme.of(answer.pen), width: 3 };
    /** @type {Entry[]} */
    const key = [{ text: "best fit", ...fit }];
    for (const refit of answer.refits[step] ?? [])
      curve(main, zip(answer.grid, refit), { colour: fit.colour, alpha: 0.4 });
    if (stage.view.values.unseen) {
      const [xs, ys] = answer.held_out;
      for (const [i, x] of xs.entries())
        label(context, theme, "+", main.pixel(x, ys[i]), { colour: theme.wrong, size: 15 });
      const truth = truthStroke(theme);
      curve(main, zip(answer.grid, answer.truth), truth);
      key.push({ text: "truth: a cubic", ...truth }, { text: "+ held-out points", colour: theme.wrong, alpha: 0 });
    }
    curve(main, zip(answer.grid, answer.degrees[step].curve), fit);
    points(main, theme, zip(...answer.training), theme.data, 5.5);
    drawKey(main, theme, key, 0.3 * main.width);
  }

  /** @param {Plot} plot @param {Range} y @param {string} yLabel @param {Series[]} series */
  function drawScores(plot, y, yLabel, series) {
    const { theme } = stage;
    const { degrees, best } = stage.answer;
    const x = { low: 0.5, high: degrees.length + 0.5 };
    const context = plot.begin(theme, { x, y, xLabel: "Degree", yLabel, left: 50, small: true });
    const across = degrees.map((_, i) => i + 1);
    upright(plot, step + 1, { colour: theme.ink, width: 1.25 });
    for (const { score, ...stroke } of series) {
      const values = degrees.map((degree) => degree[score]);
      const lowest = best[score];
      curve(plot, zip(across, values), stroke);
      dot(context, plot.pixel(step + 1, values[step]), 4.5, stroke.colour, { colour: theme.paper });
      if (lowest)
        label(context, theme, "★", plot.pixel(lowest, values[lowest - 1]), { colour: stroke.colour, size: 20 });
    }
    drawKey(plot, theme, series, 0.25 * plot.width);
  }

  function draw() {
    const { theme, answer } = stage;
    const { unseen, refits } = stage.view.values;
    step = knobs.range("degree", [0, answer.degrees.length - 1], (place) => String(place + 1));
    const { training, held_out, wildness } = answer.degrees[step];
    knobs.numbers({ training, wildness }, (value) => fixed(value, 0.01));
    knobs.number("held-out", held_out, unseen ? fixed(held_out, 0.01) : "?");
    knobs.coach(ADVICE[refits ? "refitted" : unseen ? "tested" : step ? "rising" : "start"]);
    if (!main.visible) return;
    drawFit();

    /** @type {Series[]} */
    const both = [
      { score: "training", text: "training", colour: theme.of(answer.pen), width: 2 },
      { score: "held_out", text: "held-out", colour: theme.wrong, dash: [3, 3], width: 2 },
    ];
    drawScores(errors, { low: 0, high: 3 }, "Typical error", unseen ? both : both.slice(0, 1));
    const scores = answer.degrees.flatMap(({ aic, bic }) => [aic, bic]);
    /** @type {Series[]} */
    const penalised = [
      { score: "aic", text: "AIC", colour: theme.muted, width: 2 },
      { score: "bic", text: "BIC", colour: theme.other, dash: [10, 4], width: 2 },
    ];
    const range = { low: Math.min(...scores) - 4, high: Math.max(...scores) + 14 };
    if (criteria.visible) drawScores(criteria, range, "Lower is better", penalised);
  }

  return stage;
}
