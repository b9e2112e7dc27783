// Many samples, Slopes: fitted lines pile up, and their slopes drop into a histogram.

import { drawSample, SAMPLE_AXES } from "../sampling/sample.js";
import { Sampler } from "../sampling/sampler.js";
import { drawTally, THEORY_FROM } from "../sampling/tally.js";
import { whole } from "../stage/counts.js";
import { straight } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { label } from "../stage/marks.js";
import { Plot } from "../stage/plot.js";

/** @import {Picture} from "../sampling/sample.js" */
/** @import {Tally, Theory} from "../sampling/tally.js" */

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Sampler<Picture & {slope: Tally, sd: number}, {se: number, first: {se: number, halved_at: number}, pile: number[][], theory: Theory}>} */
  const sampler = new Sampler(root, { draw, describe });
  const { stage, knobs } = sampler;
  const scatter = new Plot(find(root, ".main"), stage.redraw);
  const histogram = new Plot(find(root, ".side .plot"), stage.redraw);
  let piled = 0;

  function describe() {
    const { count, slope, sd } = sampler.landed;
    const spread = count > 1 ? ` and standard deviation ${fixed(sd, 0.01)}` : "";
    return `${whole(count)} drawn, with mean slope ${fixed(slope.mean, 0.01)}${spread}.`;
  }

  /** Lines join the pile once, on the canvas that is kept. Later ones are fainter, so that it never clogs.
   * @param {string} colour */
  function drawLines(colour) {
    const { answer, theme } = stage;
    const { count } = sampler.frame;
    const wanted = Math.min(count, answer.pile.length);
    const context = scatter.begin(theme, SAMPLE_AXES, [answer.n, answer.seed, wanted < piled], () => {
      piled = 0;
    });
    for (; piled < wanted; piled++) {
      const alpha = Math.max(0.03, 0.7 / (piled + 2) ** 0.5);
      straight(scatter, answer.pile[piled], { colour, alpha }, scatter.back);
    }
    drawSample(sampler, scatter, colour);
    if (count > wanted) {
      const place = [scatter.x.to - 6, scatter.y.from - 12];
      const text = `The first ${whole(wanted)} lines are drawn`;
      label(context, theme, text, place, { align: "right", colour: theme.muted, size: 13 });
    }
  }

  /** @param {number} count */
  function advice(count) {
    const { se, n, first } = stage.answer;
    const firstN = stage.scene.opening.n;
    if (count === 1)
      return [
        "These points are the true line plus noise.",
        "Predict first: with fresh noise, how far will the fitted slope move? Press Draw 1 a few times.",
      ];
    if (count < THEORY_FROM)
      return [
        "Each sample gives its own line.",
        "Its slope drops onto the heap. What shape will the heap take? Draw 100.",
      ];
    if (count < 5000)
      return [
        "The lines make a bow tie, and the slopes a bell.",
        "Theory can draw that bell before any sample is taken. Draw 10,000 to see how well it does.",
      ];
    if (n !== firstN)
      return [
        `The standard error was ${fixed(first.se, 0.001)} with ${firstN} points, and is ${fixed(se, 0.001)} with ${n}.`,
        n < first.halved_at
          ? "Keep sliding: how many points halve it?"
          : `It halves at ${first.halved_at}. Four times the points would do at the same x values, but these fill in between.`,
      ];
    return [
      "The bell is centred on the true slope.",
      `Its standard deviation (SD) is called the standard error: ${fixed(se, 0.001)} with ${n} points. Slide n: how many points halve it?`,
    ];
  }

  function draw() {
    if (!scatter.visible || !histogram.visible) return;
    const { theory, se } = stage.answer;
    const colour = knobs.tint(stage.scene.opening.pen);
    const truth = stage.scene.opening.truth[1];
    drawLines(colour);
    drawTally(sampler, histogram, "slope", { theory, truth, truthLabel: "true slope", colour, xLabel: "Fitted slope" });

    const { count, slope, sd } = sampler.landed;
    const numbers = { mean: slope.mean, sd: count > 1 ? sd : null, se: count >= THEORY_FROM ? se : null };
    knobs.numbers(numbers, (value) => fixed(value, 0.001));
    knobs.numbers({ count }, whole);
    knobs.coach(advice(count));
  }

  return stage;
}
