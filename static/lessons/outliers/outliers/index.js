// Outliers: puts the parts together.

import { whole } from "../../../stage/counts.js";
import { add, find, findAll } from "../../../stage/dom.js";
import { significant } from "../../../stage/format.js";
import { Knobs } from "../../../stage/knobs.js";
import { dot, label, segment } from "../../../stage/marks.js";
import { Scatter } from "../../../stage/scatter.js";
import { Stage } from "../../../stage/stage.js";
import { Lines } from "./lines.js";
import { fitTable } from "./table.js";
import { whyPanels } from "./why.js";

/** @import {Contract, Words} from "python/lessons/outliers/outliers" */
/** @import {Context} from "../../../stage/marks.js" */

/** @typedef {Stage<Contract, {}>} OutliersStage */

/** @param {HTMLElement} root @param {Words} words */
export function mount(root, words) {
  /** @type {OutliersStage} */
  const stage = new Stage(root, words, {
    firstState: () => ({}),
    request: () => ({ selected: stage.scene.selected }),
    draw,
    describe,
    prompt: () => stage.answer.prompt,
    showsOutcome: () => stage.answer.gaussian_follows,
    goals: {
      outlier: { isReached: () => stage.answer.gaussian_follows && stage.answer.is_too_high, reach: liftSelected },
      outcome: { isReached: () => stage.answer.gaussian_follows, reach: liftSelected },
    },
  });
  const scatter = new Scatter(stage);
  const lines = new Lines(stage, scatter);
  const drawTable = fitTable(stage, scatter);
  const knobs = new Knobs(stage);
  const drawWhy = whyPanels(root, stage);
  const pullChoices = find(root, "[data-choose=pulls_of]");

  function liftSelected() {
    const { scene } = stage;
    const { low, high } = scene.opening.y_view;
    if (!scene.has(scene.selected)) return;
    scene.checkpoint();
    scene.move(scene.selected, [scene.x[scene.selected], low + 0.93 * (high - low)]);
  }

  function drawPullChoices() {
    const { families } = stage.answer;
    if (pullChoices.children.length === families.length) return;
    pullChoices.replaceChildren();
    for (const { noise } of families) {
      const button = add(pullChoices, "button");
      button.dataset.choice = noise.name;
      button.textContent = noise.label;
    }
    stage.view.show();
  }

  function describe() {
    const { families, fits, verdict, note } = stage.answer;
    const slopes = fits?.map(({ line }, i) => `${families[i].noise.label} ${significant(line[1])}`).join(", ");
    return slopes ? words.describe({ count: whole(stage.scene.count), slopes, verdict }) : note;
  }

  /** @param {Context} context @param {number} limit */
  function drawLeverageLimit(context, limit) {
    const { theme } = stage;
    const { plot } = scatter;
    const [across] = plot.pixel(limit, 0);
    segment(context, [across, plot.y.from], [across, plot.y.to], { colour: theme.muted, dash: [4, 4] });
    for (const [row, text] of words.leverage_limit.split("\n").entries()) {
      const place = [Math.max(across - 6, plot.x.from + 235), plot.y.from - 46 + 16 * row];
      label(context, theme, text, place, { colour: theme.muted, size: 13, align: "right" });
    }
  }

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible) return;
    const { scene, theme } = stage;
    const { comparison, has_outlier } = stage.answer;
    const { values } = stage.view;
    drawPullChoices();
    const context = scatter.begin(values.far_x ? scene.opening.far_x_view : undefined);
    if (values.far_x && comparison) drawLeverageLimit(context, comparison.leverage_limit);
    lines.draw(context, now, !!values.ghosts, String(values.pulls_of));
    const ringed = comparison?.left_out.filter((number) => scene.has(number)) ?? [];
    for (const number of ringed) {
      if (number !== scene.selected) dot(context, scatter.pixelOf(number), 9, "transparent", { colour: theme.ink });
    }
    if (values.pulls) lines.drawPulls(context, String(values.pulls_of));
    scatter.drawPoints(context);

    const { selected } = scene;
    const marked = comparison && scene.has(selected);
    drawWhy(marked ? scene.residual(comparison.clean_line, selected) / comparison.sigma : null, !!values.log);
    drawTable();
    knobs.say(
      "without",
      ringed.length > 1 ? words.without_group({ count: whole(ringed.length) }) : words.without_point,
    );
    // Once an outlier is on show, there is nothing left to hold back.
    for (const reason of findAll(root, ".reason")) reason.classList.toggle("held-back", !has_outlier);
  }

  return stage;
}
