// Transformed x: one fit, seen as a curve over x and as a straight line over a power of x.

import { curve, points, upright, zip } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { significant } from "../stage/format.js";
import { Knobs } from "../stage/knobs.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";

/** @import {Axes} from "../stage/plot.js" */
/** @import {Pen, Range} from "../stage/types.js" */

/** @typedef {{name: string, equation: string, feature: number[], view: Range, curve: number[], fitted: number[], rss: number}} Rung */
/** @typedef {{axes: Axes, x: number[], y: number[], grid: number[], rungs: Rung[], best: number, pen: Pen}} Answer */

const PLAIN_X = 12; // The step whose power is 1.

const ADVICE = {
  start: [
    "Slide the power until the second picture is straight.",
    "Predict first: can fitting a straight line ever give a curve?",
  ],
  searching: [
    "Both pictures show the same fit.",
    "It is a straight line in the new column, and a curve in x. Make RSS as small as you can.",
  ],
  found: [
    "No other power on the slider fits better.",
    "It took only an intercept and a slope, found by plain least squares. Try another experiment.",
  ],
};

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<{}, {power: number}, Answer>} */
  const stage = new Stage(root, {
    firstState: () => ({ power: PLAIN_X }),
    request: () => ({ law: stage.view.values.law }),
    draw,
    describe: () =>
      `${find(root, "[data-text=line]").textContent}, with RSS ${find(root, "[data-readout=rss]").textContent}.`,
  });
  const knobs = new Knobs(stage);
  const curved = new Plot(find(root, ".scatter"), stage.redraw);
  const straightened = new Plot(find(root, "[data-panel=feature]"), stage.redraw);

  /** @param {Plot} plot @param {Axes} axes @param {number[]} xs @param {Rung} rung @param {number[][]} fit */
  function drawView(plot, axes, xs, { fitted }, fit) {
    const { theme } = stage;
    const { y, pen } = stage.answer;
    plot.begin(theme, axes);
    for (const [i, x] of xs.entries()) upright(plot, x, { colour: theme.squares, width: 2 }, [y[i], fitted[i]]);
    curve(plot, fit, { colour: theme.of(pen), width: 3 });
    points(plot, theme, zip(xs, y), theme.data, 4.5);
  }

  function draw() {
    const { axes, x, grid, rungs, best } = stage.answer;
    const step = knobs.slider("power", rungs, ({ name }) => name);
    const rung = rungs[step];
    knobs.say("line", rung.equation);
    knobs.numbers({ rss: rung.rss }, significant);
    knobs.coach(ADVICE[step === best ? "found" : step === PLAIN_X ? "start" : "searching"]);
    if (!curved.visible) return;
    drawView(curved, axes, x, rung, zip(grid, rung.curve));
    const stretched = { ...axes, x: rung.view, xLabel: `The new column, ${rung.name}` };
    drawView(straightened, stretched, rung.feature, rung, zip(rung.feature, rung.fitted));
  }

  return stage;
}
