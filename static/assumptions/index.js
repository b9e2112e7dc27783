// Broken assumptions: one dial, the sample that it distorts, and the residual plot that gives it away.

import { curve, level, points, truthStroke, zip } from "../stage/curves.js";
import { add, attribute, find } from "../stage/dom.js";
import { drawKey } from "../stage/key.js";
import { Knobs } from "../stage/knobs.js";
import { dot } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";
import { recordPanel } from "./record.js";

/** @import {Pen, Range} from "../stage/types.js" */

/** @typedef {{x: number[], y: number[], guide: [number[], number[]], x_label: string, y_label: string, guide_label: string}} Sign */
/** @typedef {{truth: number[], y: number[], fitted: number[], sign: Sign}} Sample */
/** @typedef {{low: number[], high: number[], estimate: number[], covers: boolean[]}} Stack */
/** @typedef {{label: string, pen: Pen, samples: Sample[], stack: Stack, bias: number, spread: number, coverage: number, percent: string}} Method */
/**
 * @typedef {object} Answer
 * @property {string} name
 * @property {{dial: string, readings: string[], plot: string[], y: Range, sign_x: Range, sign_y: Range, estimates: Range, after: Record<string, string>}} look
 * @property {Record<string, string[]>} coach
 * @property {Record<string, string>} remedies
 * @property {string} remedy
 * @property {number[]} x
 * @property {{label: string, value: number, at: number | null}} target
 * @property {number} count How many samples were simulated.
 * @property {Method[]} methods Least squares, then any remedy in use.
 */
/** @typedef {Stage<{}, Record<string, number>, Answer>} AssumptionsStage */

const X_VIEW = { low: -0.3, high: 10.3 };
const LEFT = 52;
const KEEP_GOING = [
  "Keep sliding.",
  "Which notices first: your eye on the residual plot, or the numbers in the table?",
];

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {AssumptionsStage} */
  const stage = new Stage(root, {
    firstState: () => ({ linear: 0, independent: 0, even: 0, normal: 0, sample: 1 }),
    request: () => ({ ...stage.scene.state, remedy: stage.view.values.remedy }),
    draw,
    describe: () => `${stage.answer.look.dial} ${find(root, ".slider output").textContent}. ${record.describe()}`,
  });
  const knobs = new Knobs(stage, { sample: () => stage.scene.state.sample++ });
  const record = recordPanel(stage);
  const [dataPlot, signPlot] = ["data", "sign"].map(
    (name) => new Plot(find(root, `[data-panel=${name}]`), stage.redraw),
  );
  const choices = find(root, "[data-choose=remedy]");

  /** @param {Method} method */
  const strokeOf = ({ label, pen }) => ({ text: label, colour: stage.theme.of(pen), dash: pen.dash, width: 2.5 });

  function offerRemedies() {
    if (choices.dataset.for === stage.answer.name) return;
    choices.dataset.for = stage.answer.name;
    choices.replaceChildren();
    for (const [name, label] of Object.entries(stage.answer.remedies)) {
      const button = add(choices, "button");
      button.dataset.choice = name;
      button.textContent = label;
    }
    stage.view.show();
    stage.redraw();
  }

  /** @param {number} step */
  function drawData(step) {
    const { theme } = stage;
    const { x, look, methods, target } = stage.answer;
    const { truth, y } = methods[0].samples[step];
    const context = dataPlot.begin(theme, { x: X_VIEW, y: look.y, xLabel: "x", yLabel: "y", left: LEFT, small: true });
    points(dataPlot, theme, zip(x, y));
    for (const method of methods) curve(dataPlot, zip(x, method.samples[step].fitted), strokeOf(method));
    curve(dataPlot, zip(x, truth), truthStroke(theme));
    if (target.at !== null)
      dot(context, dataPlot.pixel(target.at, target.value), 7, "transparent", { colour: theme.truth, width: 2 });
    drawKey(dataPlot, theme, [{ text: "Truth", ...truthStroke(theme) }, ...methods.map(strokeOf)]);
  }

  /** @param {Sign} sign */
  function drawSign({ x, y, guide, x_label, y_label, guide_label }) {
    const { theme } = stage;
    const { sign_x, sign_y } = stage.answer.look;
    signPlot.begin(theme, { x: sign_x, y: sign_y, xLabel: x_label, yLabel: y_label, left: LEFT, small: true });
    level(signPlot, 0, { colour: theme.edge });
    points(signPlot, theme, zip(x, y), theme.squares, 3.5);
    const stroke = { text: guide_label, colour: theme.ink, width: 2 };
    curve(signPlot, zip(...guide), stroke);
    drawKey(signPlot, theme, [stroke]);
  }

  function draw() {
    const { name, look, coach, methods, remedy } = stage.answer;
    attribute(find(root, ".slider input"), "data-knob", name); // One slider serves whichever assumption is on show.
    const step = knobs.slider(name, look.readings);
    offerRemedies();
    knobs.say("dial", look.dial);
    knobs.say("sign", look.plot[0]);
    knobs.say("sign-hint", methods.length > 1 ? (look.after[remedy] ?? "after the remedy") : look.plot[1]);
    knobs.coach(step >= look.readings.length / 2 ? coach[remedy] : step ? KEEP_GOING : coach.intact);
    if (!dataPlot.visible) return;
    drawData(step);
    drawSign(methods[methods.length - 1].samples[step].sign);
    record.draw();
  }

  return stage;
}
