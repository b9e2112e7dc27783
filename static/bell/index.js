// Adding up small errors of any shape: a few totals being built, over a histogram of many.

import { bars } from "../stage/bars.js";
import { percent, whole } from "../stage/counts.js";
import { drawBell } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label, polyline } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";
import { Run } from "../stage/run.js";
import { firstShape, Sculptor } from "../why/sculptor.js";
import { advice } from "./coach.js";

/** @import {Bell} from "../stage/curves.js" */
/** @import {Shapes} from "../why/sculptor.js" */
/** @typedef {{count: number, matches: boolean, density: number[], overlap: number, beyond: number, walks: number[][]}} Pile */
/** @typedef {{flaw: string, piles: Pile[], edges: number[], bell: Bell}} Adding */
/** @typedef {Shapes & {totals: number, copy_chance: number, dominance: number}} Setup */

const MS_PER_STEP = 550;
const MORPH_MS = 250;
const MARGIN = 50;
const TWO_SOURCES = 1;
const ALL_SOURCES = 99;

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<Setup, {heights: number[], step: number}, Adding>} */
  const stage = new Stage(root, {
    firstState: (opening) => ({ heights: firstShape(opening), step: 0 }),
    request: () => ({ ...sculptor.request, flaw: stage.view.values.flaw }),
    draw,
    describe,
  });
  const sculptor = new Sculptor(stage, find(root, ".source"));
  const [paths, histogram] = [".walks", ".pile"].map((name) => new Plot(find(root, name), stage.redraw));
  const last = () => stage.answer.piles.length - 1;
  const step = () => knobs.within("step", 0, last());

  const run = new Run(
    stage,
    (value) => {
      stage.scene.state.step = Math.floor(value);
    },
    stage.redraw,
  );
  const knobs = new Knobs(stage, { play: () => run.toggle(step() === last() ? 0 : step() + 1, last(), MS_PER_STEP) });
  root.addEventListener("input", run.stop);
  // A flaw shows only where a bell was due.
  find(root, "[data-choose=flaw]").addEventListener("click", ({ target }) => {
    run.stop();
    stage.scene.state.step = target === find(root, "[data-choice=few]") ? TWO_SOURCES : ALL_SOURCES;
  });

  /** The bars ease from one pile to the next. The numbers are always those of a real one. */
  const shown = { from: [0], to: [0], density: [0] };
  const morph = new Run(stage, (share) => {
    shown.density = shown.to.map((height, bin) => share * height + (1 - share) * (shown.from[bin] ?? 0));
  });

  /** @param {number} share */
  const shareText = (share) => percent(share, share < 0.1 ? 0.1 : 1);

  function describe() {
    if (!stage.answer.piles.length) return "There is no source.";
    const { count, overlap } = stage.answer.piles[step()];
    return `The total of ${count} sources overlaps a bell by ${shareText(overlap)}.`;
  }

  /** @param {Pile} pile @param {{low: number, high: number}} x */
  function drawWalks({ walks, count }, x) {
    const { theme } = stage;
    const context = paths.begin(theme, { x, y: { low: 0, high: 1 }, left: MARGIN });
    paths.back.canvas.hidden = true; // The histogram's axis serves both.
    const [top, bottom] = [paths.y.to + 4, paths.y.from - 6];
    for (const walk of walks) {
      // Downwards, so that each total comes to rest over the histogram.
      const corners = walk.map((total, added) => [paths.pixel(total, 0)[0], top + ((bottom - top) * added) / count]);
      polyline(context, corners, { colour: theme.data, width: 1.25, alpha: 0.45 });
      dot(context, corners[count], 3, theme.data);
    }
    const caption = "Each path adds up one total";
    label(context, theme, caption, [paths.x.from + 8, paths.y.to + 10], {
      colour: theme.muted,
      size: 13,
      align: "left",
    });
  }

  /** @param {{low: number, high: number}} x @param {string} colour */
  function drawPile(x, colour) {
    const { theme, answer, scene } = stage;
    const y = { low: 0, high: Math.max(0.55, 1.08 * Math.max(...shown.density)) };
    const xLabel = "Total error (σ from the centre)";
    const context = histogram.begin(theme, { x, y, left: MARGIN, xLabel, yLabel: "Density" });
    bars(context, histogram, answer.edges, shown.density, { colour: theme.data, alpha: 0.28 });
    drawBell(histogram, answer.bell, colour);
    const up = histogram.y.to + 10;
    const caption = `${whole(scene.opening.totals)} totals`;
    label(context, theme, caption, [histogram.x.from + 8, up], { colour: theme.muted, size: 13, align: "left" });
    label(context, theme, "Gaussian bell", [histogram.x.to - 8, up], { colour, bold: true, align: "right" });
  }

  /** @param {number} now */
  function draw(now) {
    if (!histogram.visible) return;
    run.advance(now);
    const { answer, scene, view } = stage;
    // Too few is only a place on the slider, so sliding on mends it.
    if (view.values.flaw === "few" && step() > TWO_SOURCES) {
      view.values.flaw = "none";
      stage.touched();
    }
    const flaw = view.values.flaw === "few" ? "few" : answer.flaw;
    const pile = answer.piles[step()];
    for (const plot of [paths, histogram]) plot.element.style.visibility = pile ? "" : "hidden";
    sculptor.draw(flaw === "wild" ? "One error, before dividing" : "One source's error");
    knobs.numbers({ overlap: pile?.overlap, beyond: pile?.beyond }, shareText);
    if (!pile) return knobs.coach(["There is no source to add up.", "Raise a bar."]);
    if (pile.density !== shown.to) {
      Object.assign(shown, { from: shown.density, to: pile.density });
      morph.start(0, 1, MORPH_MS);
    }
    morph.advance(now);
    const colour = knobs.tint(answer.bell.pen);
    const x = { low: answer.edges[0], high: answer.edges[answer.edges.length - 1] };
    drawWalks(pile, x);
    drawPile(x, colour);

    knobs.slider("step", answer.piles, ({ count }) => String(count));
    knobs.say("play", run.label);
    knobs.coach(advice(flaw, answer.piles, scene.opening, pile));
  }

  return stage;
}
