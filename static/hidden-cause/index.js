// A hidden common cause: as it is taken out of both variables, the slope between them goes with it.

import { percent } from "../stage/counts.js";
import { curve, straight, zip } from "../stage/curves.js";
import { find, findAll, readout, write } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";

/** @import {Pen} from "../stage/types.js" */

/** @typedef {{ices: number[], burns: number[], coef: number[]}} Levelled */
/** @typedef {{slope: number, margin: number, r2: number}} Model */
/** @typedef {{heat: number[], steps: Levelled[], models: Model[], misses: boolean, pen: Pen}} Answer */

const AXES = {
  x: { low: 1.5, high: 15.5 },
  y: { low: 2, high: 54 },
  xLabel: "Ice creams sold in a day (hundreds)",
  yLabel: "Cases of sunburn",
};

/** @param {number} heat In °C. */
const radius = (heat) => 0.3 * heat - 1.5;

const ADVICE = {
  start: [
    "More ice cream, more sunburn.",
    "Predict first: would closing the stall spare anyone? Then slide, to compare the days as if all were equally hot.",
  ],
  sliding: [
    "Each day moves to where it would be in average heat.",
    "Hot days come down, and cool days come up. Keep going.",
  ],
  levelled: [
    "The true effect is zero; any slope left is luck.",
    "Heat drove both. Adding it as a second predictor gives exactly this slope.",
  ],
  missed: [
    "The true effect is zero, yet this interval misses it.",
    "That is luck: 1 in 20 of all 95% intervals miss. Draw again.",
  ],
};

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<{}, {levelled: number, sample: number}, Answer>} */
  const stage = new Stage(root, {
    firstState: () => ({ levelled: 0, sample: 1 }),
    request: () => ({ sample: stage.scene.state.sample }),
    draw,
    describe: () =>
      `With ${find(root, ".slider output").textContent} of the heat taken out, the slope is ${find(root, "[data-readout=slope]").textContent}.`,
  });
  const knobs = new Knobs(stage, { sample: () => stage.scene.state.sample++ });
  const plot = new Plot(find(root, ".scatter"), stage.redraw);

  /** @param {Levelled} now @param {boolean} showHeat */
  function drawDays({ ices, burns, coef }, showHeat) {
    const { theme } = stage;
    const { heat, steps, pen } = stage.answer;
    const context = plot.begin(theme, AXES);
    for (const [day, x] of ices.entries())
      curve(plot, zip([steps[0].ices[day], x], [steps[0].burns[day], burns[day]]), { colour: theme.edge, alpha: 0.25 });
    straight(plot, steps[0].coef, { colour: theme.of(pen), alpha: 0.4, width: 1.5 });
    for (const [day, x] of ices.entries())
      dot(context, plot.pixel(x, burns[day]), showHeat ? radius(heat[day]) : 5, theme.data, { colour: theme.paper });
    straight(plot, coef, { colour: theme.of(pen), width: 3 });
    for (const [row, degrees] of (showHeat ? [30, 15] : []).entries()) {
      const [x, y] = [plot.x.from + 20, plot.y.to + 16 + 22 * row];
      dot(context, [x, y], radius(degrees), theme.data);
      label(context, theme, `A day at ${degrees} °C`, [x + 16, y], { align: "left" });
    }
  }

  /** @param {boolean} levelled */
  function drawModels(levelled) {
    for (const [i, row] of findAll(root, "tbody tr").entries()) {
      const { slope, margin, r2 } = stage.answer.models[i];
      const [interval, share] = findAll(row, "td");
      const known = i === 0 || levelled;
      readout(interval, slope, known ? `${fixed(slope, 0.01)} ± ${fixed(margin, 0.01)}` : "?");
      write(share, known ? fixed(r2, 0.01) : "?");
    }
  }

  function draw() {
    const { steps } = stage.answer;
    const last = steps.length - 1;
    const step = knobs.range("levelled", [0, last], (place) => percent(place / last, 1));
    knobs.numbers({ slope: steps[step].coef[1] }, (value) => fixed(value, 0.01));
    knobs.coach(ADVICE[step === last ? (stage.answer.misses ? "missed" : "levelled") : step ? "sliding" : "start"]);
    find(root, ".causes").style.setProperty("--revealed", String(step / last));
    knobs.say("verdict", step === last ? "no effect" : "cause?");
    drawModels(step === last);
    if (plot.visible) drawDays(steps[step], step > 0);
  }

  return stage;
}
