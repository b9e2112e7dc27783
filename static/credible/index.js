// Credible beside confidence intervals, for sample after sample.

import { slopeHandle } from "../line/slope.js";
import { chance } from "../stage/counts.js";
import { area, curve, truthStroke, upright, zip } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { drawKey } from "../stage/key.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label, segment } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";

/** @import {PriorsOpening} from "../posterior/index.js" */
/** @import {Place, Range} from "../stage/types.js" */

/** @typedef {{slope: number, width: number, draw: number}} State */
/** @typedef {{low: number[], high: number[], covers: boolean[], coverage: number}} Intervals */
/** @typedef {{axis: Range, truths: number[], curves: Record<"prior" | "likelihood" | "posterior", Place[]>, confidence: Intervals, credible: Intervals}} Answer */

const KINDS = /** @type {const} */ (["confidence", "credible"]);

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<PriorsOpening & {state: State, slopes: Range}, State, Answer>} */
  const stage = new Stage(root, {
    firstState: ({ state }) => state,
    request: () => ({ ...stage.scene.state, varied: Number(varied()) }),
    draw,
    describe,
  });
  const knobs = new Knobs(stage, { again: () => stage.scene.state.draw++ });
  const [prior, ladder, sample] = [".prior", ".ladder", ".sample"].map(
    (part) => new Plot(find(root, part), stage.redraw),
  );
  const placeHandle = slopeHandle(stage, prior, "The true slope");

  /** @returns {boolean} */
  function varied() {
    return stage.view.values.truth === "varied";
  }

  /** With no margin on the left, the upright axis has no numbers. @param {Plot} plot @param {number} high */
  const begin = (plot, high, xLabel = "") =>
    plot.begin(stage.theme, { x: stage.answer.axis, y: { low: 0, high }, xLabel, left: 0 });

  function drawPrior() {
    const { theme, scene, answer } = stage;
    const pen = scene.opening.pens.prior;
    const colour = theme.of(pen);
    const context = begin(prior, 1.08);
    area(prior, [[answer.axis.low, 0], ...answer.curves.prior, [answer.axis.high, 0]], colour, 0.1);
    curve(prior, answer.curves.prior, { colour, dash: pen.dash, width: 2.5 });
    const slope = placeHandle(0.18, !varied());
    const side = slope < 0 ? -1 : 1;
    label(context, theme, "prior", prior.pixel(-0.45 * side, 0.72), { colour, bold: true });
    if (varied()) return;
    const [across, up] = prior.pixel(slope, 0.18);
    label(context, theme, "true slope", [across + 48 * side, up], { bold: true });
  }

  /** @param {(typeof KINDS)[number]} kind */
  function colourOf(kind) {
    return kind === "confidence" ? stage.theme.of(stage.scene.opening.pens.likelihood) : stage.theme.ink;
  }

  /** Where the top row's two intervals come from: each is the middle 95% of a bell. */
  function drawSample() {
    const { theme, answer } = stage;
    sample.begin(theme, {
      x: stage.answer.axis,
      y: { low: -0.3, high: 1.3 },
      xLabel: "Slope, from the top row's sample",
      left: 0,
      small: true,
    });
    const bells = /** @type {const} */ (["likelihood", "posterior"]);
    const key = KINDS.map((kind, i) => ({ text: bells[i], colour: colourOf(kind), width: 2, dash: i ? [] : [2, 2] }));
    for (const [i, kind] of KINDS.entries()) {
      const [low, high, colour] = [answer[kind].low[0], answer[kind].high[0], colourOf(kind)];
      const bell = answer.curves[bells[i]];
      const under = -0.1 * (i + 1);
      area(sample, [[low, 0], ...bell.filter(([slope]) => slope >= low && slope <= high), [high, 0]], colour, 0.14);
      curve(sample, bell, key[i]);
      curve(sample, zip([low, high], [under, under]), { colour, width: 4 });
    }
    drawKey(sample, theme, key);
  }

  function drawLadder() {
    const { theme, answer } = stage;
    const count = answer.truths.length;
    const context = begin(ladder, 2 * count + 8, "Slope");
    const width = Math.max(1.5, 0.55 * Math.abs(ladder.y.pixelsPerUnit));
    for (const [block, kind] of KINDS.entries()) {
      const { low, high, covers } = answer[kind];
      const colour = colourOf(kind);
      const top = (2 - block) * (count + 4);
      const text = `${count} ${kind} intervals`;
      label(context, theme, text, [4, ladder.y.pixel(top) + 9], { align: "left", bold: true, colour });
      for (const [i, truth] of answer.truths.entries()) {
        const row = top - 3.5 - i;
        const stroke = covers[i] ? { colour, alpha: 0.6 } : { colour: theme.wrong, dash: [5, 2] };
        segment(context, ladder.pixel(low[i], row), ladder.pixel(high[i], row), { ...stroke, width });
        if (varied())
          dot(context, ladder.pixel(truth, row), 0.5 * width + 1.25, theme.paper, { colour: theme.truth, width: 1.25 });
      }
    }
    const key = varied() ? "○ its true slope" : "";
    label(context, theme, key, [ladder.x.to - 4, ladder.y.to + 26], { align: "right", size: 13 });
    label(context, theme, "dashed: a miss", [ladder.x.to - 4, ladder.y.to + 9], {
      align: "right",
      size: 13,
      colour: theme.wrong,
    });
    if (!varied()) upright(ladder, answer.truths[0], truthStroke(theme, 2));
  }

  /** @param {boolean} flat */
  function advice(flat) {
    const { scene, answer } = stage;
    if (varied()) {
      return [
        "When the prior is right, both keep their promise.",
        "Each sample now has its own true slope. The credible interval hits as often, and is shorter.",
      ];
    }
    if (flat)
      return ["With a flat prior the two coincide.", "The numbers are the same. What they claim is still different."];
    if (scene.state.slope === scene.firstState.slope) {
      return [
        "Drag the true slope away from the prior.",
        "Each row is a fresh sample of ten points. Predict first: which kind of interval will start to miss?",
      ];
    }
    return answer.credible.coverage < answer.confidence.coverage
      ? [
          "A wrong prior drags the interval off the truth.",
          "The confidence interval uses no prior, so it still hits 95% of the time.",
        ]
      : ["Here the prior helps.", "The credible interval is shorter, and yet hits more often. Go further out."];
  }

  function describe() {
    const [confidence, credible] = KINDS.map((kind) => chance(stage.answer[kind].coverage));
    return `In the long run, ${confidence} of confidence intervals and ${credible} of credible intervals hold the true slope.`;
  }

  function draw() {
    if (!prior.visible || !ladder.visible) return;
    const { widths, pens } = stage.scene.opening;
    knobs.tint(pens.likelihood);
    // Nothing can be drawn from the last width, which is flat.
    const flat = knobs.slider("width", varied() ? widths.slice(0, -1) : widths) === widths.length - 1;
    drawPrior();
    drawLadder();
    if (sample.visible) drawSample();
    for (const kind of KINDS) {
      const { low, high, covers, coverage } = stage.answer[kind];
      knobs.numbers({ [`length-${kind}`]: high[0] - low[0] }, (length) => fixed(length, 0.01));
      knobs.numbers({ [`hits-${kind}`]: covers.filter(Boolean).length }, (hits) => `${hits} of ${covers.length}`);
      knobs.numbers({ [`coverage-${kind}`]: coverage }, chance);
    }
    knobs.coach(advice(flat));
  }

  return stage;
}
