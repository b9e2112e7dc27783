// Testing a slope, Two errors: a threshold between two bells trades false alarms against misses.

import { chance, percent } from "../stage/counts.js";
import { area, curve, truthStroke, upright } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { fixed, parseNumber } from "../stage/format.js";
import { Handle, listenForDrags } from "../stage/gestures.js";
import { drawKey } from "../stage/key.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";
import { clamp } from "../stage/scale.js";

/** @import {Context} from "../stage/marks.js" */
/** @import {Pen} from "../stage/types.js" */
/** @typedef {{n: number, effect: number, threshold: number}} State The threshold is in standard errors. */
/** @typedef {{first: State, limits: Record<keyof State, number[]>, errors: Record<number, number>, bell: number[][], usual: number, thresholds: number[][], pen: Pen}} Opening */
/** @typedef {{n: number, effect: number, alpha: number, power: number, by_n: number[][], by_effect: number[][]}} Answer */

const SLOPES = { low: -0.7, high: 1.25 };
const ENOUGH_POWER = 0.8;

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<Opening, State, Answer>} */
  const stage = new Stage(root, { firstState: ({ first }) => first, request: () => stage.scene.state, draw, describe });
  const plot = new Plot(find(root, ".main"), stage.redraw);
  const [byN, byEffect] = ["by_n", "by_effect"].map(
    (name) => new Plot(find(root, `[data-panel=${name}]`), stage.redraw),
  );
  const knobs = new Knobs(stage, {
    usual: () => Object.assign(stage.scene.state, { threshold: stage.scene.opening.usual }),
    again: () => Object.assign(stage.scene.state, stage.scene.opening.first),
  });

  const field = /** @type {HTMLInputElement} */ (find(root, "[data-type=alpha]"));
  field.addEventListener("change", () => {
    const alpha = parseNumber(field.value.replace("%", "").replace(",", ".")) / 100;
    stage.touched();
    if (!(alpha >= 0.0001 && alpha <= 1)) {
      stage.complaint = "α must be a percentage from 0.01 to 100.";
      return;
    }
    const table = stage.scene.opening.thresholds;
    const after = table.findIndex(([log]) => log >= Math.log(alpha));
    const [[x0, y0], [x1, y1]] = [table[after - 1], table[after]];
    stage.scene.state.threshold = y0 + ((y1 - y0) * (Math.log(alpha) - x0)) / (x1 - x0);
    field.value = "";
  });

  /** @param {keyof State} name */
  function within(name, value = stage.scene.state[name]) {
    const [least, most] = stage.scene.opening.limits[name];
    return clamp(value, least, most);
  }
  const se = () => stage.scene.opening.errors[Math.floor(within("n"))];

  /** @param {"threshold" | "effect"} name @param {() => number} unit The slope that one of it stands for. */
  const grab = (name, unit) => () => {
    const from = within(name);
    return (/** @type {number} */ dx) => {
      stage.scene.state[name] = Number(within(name, from + dx / plot.x.pixelsPerUnit / unit()).toFixed(4));
    };
  };
  const threshold = new Handle(stage, plot, { name: "threshold", label: "Threshold", grab: grab("threshold", se) });
  const effect = new Handle(stage, plot, { name: "effect", label: "True slope", grab: grab("effect", () => 1) });
  listenForDrags(stage, plot, ([x, y]) => {
    const cursor = "ew-resize";
    if (Math.hypot(x - effect.at[0], y - effect.at[1]) < 24) return { ...effect.target, cursor };
    if (Math.abs(x - threshold.at[0]) < 22) return { ...threshold.target, cursor };
    const mirrored = () => {
      const drag = threshold.grab();
      return (/** @type {number} */ dx) => drag(-dx, 0);
    };
    return Math.abs(x + threshold.at[0] - 2 * plot.x.pixel(0)) < 12
      ? { handle: threshold, grab: mirrored, cursor }
      : null;
  });

  function describe() {
    const { n, effect, alpha, power } = stage.answer;
    return `With ${n} points and a true slope of ${fixed(effect, 0.01)}, α is ${chance(alpha)} and the power is ${chance(power)}.`;
  }

  /** @param {number} centre */
  const bell = (centre) => stage.scene.opening.bell.map(([z, density]) => [centre + z * se(), density / se()]);

  /** @param {Context} context @param {number} centre @param {number[]} between @param {string} colour @param {number} alpha */
  function shade(context, centre, between, colour, alpha) {
    const [left, right] = between.map((slope) => plot.pixel(slope, 0)[0]);
    context.save();
    context.beginPath();
    context.rect(left, 0, right - left, plot.height);
    context.clip();
    area(plot, bell(centre), colour, alpha);
    context.restore();
  }

  /** @param {string} colour */
  function drawBells(colour) {
    const { theme, answer } = stage;
    const [cut, slope] = [within("threshold") * se(), within("effect")];
    const peak = Math.max(...bell(0).map(([, density]) => density));
    const axes = { x: SLOPES, y: { low: 0, high: 1.42 * peak }, xLabel: "Fitted slope", yLabel: "Density", left: 52 };
    const context = plot.begin(theme, axes);
    shade(context, slope, [-cut, cut], theme.other, 0.4);
    for (const side of [-1, 1]) {
      shade(context, slope, [side * cut, side * 9], colour, 0.13);
      shade(context, 0, [side * cut, side * 9], theme.wrong, 0.55);
    }
    upright(plot, cut, { colour: theme.ink, width: 2.5 });
    upright(plot, -cut, { colour: theme.ink }, [0, peak]);
    curve(plot, bell(0), truthStroke(theme, 2));
    curve(plot, bell(slope), { colour, width: 3 });

    const [edge, top, low] = [plot.x.pixel(cut), plot.y.pixel(peak), plot.y.from - 14];
    drawKey(plot, theme, [
      { text: "no effect", ...truthStroke(theme, 2) },
      { text: `real: ${fixed(slope, 0.01)}`, colour, width: 3 },
    ]);
    const told = cut > 0.6 ? plot.x.to - 4 : edge + 18;
    label(context, theme, "declared real →", [told, plot.y.to + (cut > 0.6 ? 42 : 18)], {
      align: cut > 0.6 ? "right" : "left",
    });
    if (answer.alpha > 0.004)
      label(context, theme, "α", [edge + 11, low], { colour: theme.wrong, size: 19, bold: true });
    if (answer.power < 0.996)
      label(context, theme, "β", [edge - 11, low], { colour: theme.other, size: 19, bold: true });
    threshold.place([plot.x.inside(edge), plot.y.to + 18], cut, `Slopes beyond ±${fixed(cut, 0.01)} count as real`);
    effect.place([plot.x.pixel(slope), top], slope, fixed(slope, 0.01));
  }

  /** @param {Plot} panel @param {number[][]} shares @param {number} at @param {string} xLabel @param {string} colour */
  function drawPower(panel, shares, at, xLabel, colour) {
    const { theme, answer } = stage;
    const x = { low: 0, high: 1.05 * shares[shares.length - 1][0] };
    const context = panel.begin(theme, { x, y: { low: -4, high: 107 }, xLabel, yLabel: "Power (%)", small: true });
    const places = shares.map(([place, share]) => [place, 100 * share]);
    curve(panel, places, { colour, width: 2.5 });
    dot(context, panel.pixel(at, 100 * answer.power), 5.5, colour, { colour: theme.paper, width: 1.5 });
  }

  /** What it takes to reach the power that studies usually aim for. */
  function powerAdvice() {
    const { by_n, power } = stage.answer;
    const enough = by_n.find(([, share]) => share >= ENOUGH_POWER);
    const [most, best] = by_n[by_n.length - 1];
    const aim = percent(ENOUGH_POWER, 1);
    if (!enough)
      return [
        `Even ${most} points give only ${chance(best)} power here.`,
        "Power is the chance of spotting the real slope. Drag its peak to the right, or press Reset.",
      ];
    if (power < ENOUGH_POWER)
      return [
        "More points, or a steeper slope, part the bells.",
        `Then misses fall while α stays put. Power is the chance of spotting the real slope. How many points give ${aim}?`,
      ];
    return [
      `At this slope and α, ${enough[0]} points give ${aim} power or more.`,
      "Power is the chance of spotting the real slope. Spend some on a stricter threshold, and α falls too.",
    ];
  }

  function advice() {
    const { state, firstState } = stage.scene;
    if (state.n !== firstState.n || state.effect !== firstState.effect) return powerAdvice();
    if (state.threshold !== firstState.threshold)
      return [
        "One error falls only as the other rises.",
        "So fix one: press Set α to 5%. Then cut the misses by sliding n up, or dragging the real slope's peak to the right.",
      ];
    return [
      "A fitted slope beyond the upright lines is declared real.",
      "That may be a false alarm (α); one between them may be a miss (β). Predict first: can both be rare? Drag the square handle.",
    ];
  }

  function draw() {
    if (!plot.visible || !byN.visible) return;
    const { answer, scene } = stage;
    const colour = knobs.tint(stage.scene.opening.pen);
    knobs.range("n", scene.opening.limits.n);
    drawBells(colour);
    drawPower(byN, answer.by_n, answer.n, "Points, n", colour);
    drawPower(byEffect, answer.by_effect, answer.effect, "Real slope", colour);
    knobs.numbers({ alpha: answer.alpha, beta: 1 - answer.power, power: answer.power }, chance);
    knobs.coach(advice());
  }

  return stage;
}
