// Outliers: puts the parts together.

import { add, find } from "../stage/dom.js";
import { significant } from "../stage/format.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label, segment } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Scatter } from "../stage/scatter.js";
import { Lines } from "./lines.js";
import { fitTable } from "./table.js";
import { whyPanels } from "./why.js";

/** @import {Line, Noise, Opening, Range} from "../stage/types.js" */

/** @typedef {{log_density: number[], loss: number[], pull: number[]}} Profile */
/** @typedef {{line: Line, scale: number, loglik: number | null, aic: number | null, favoured: boolean, pulls: number[][]}} Fit */
/** @typedef {{lines: Line[], left_out: number[], yardstick: {coef: Line, sigma: number, is_stand_in: boolean}, distance: number, costs: number[], follower: string | null}} Ghost */
/**
 * @typedef {object} Answer
 * @property {Noise[]} families
 * @property {number[]} featured
 * @property {number[]} distances
 * @property {Profile[]} profiles
 * @property {Fit[] | null} fits
 * @property {Ghost | null} ghost
 * @property {number} [leverage_limit]
 * @property {string} [verdict]
 * @property {string} [note]
 */
/** @typedef {Stage<Opening & {far_x_view: Range}, {}, Answer>} OutliersStage */

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {OutliersStage} */
  const stage = new Stage(root, {
    firstState: () => ({}),
    request: () => ({ selected: stage.scene.selected, settled: !stage.busy }),
    draw,
    describe,
  });
  const scatter = new Scatter(stage);
  const lines = new Lines(stage, scatter);
  const drawTable = fitTable(root, stage);
  const knobs = new Knobs(stage);
  const drawWhy = whyPanels(root, stage);

  const pullChoices = find(root, "[data-choose=pulls_of]");

  function drawPullChoices() {
    const { families } = stage.answer;
    if (pullChoices.children.length === families.length) return;
    pullChoices.replaceChildren();
    for (const { name, label } of families) {
      const button = add(pullChoices, "button");
      button.dataset.choice = name;
      button.textContent = label;
    }
    stage.view.show();
  }

  function describe() {
    const { families, fits, verdict = "" } = stage.answer;
    const slopes = (fits ?? []).map(({ line }, i) => `${significant(line[1])} under ${families[i].label}`);
    return fits ? `${stage.scene.count} points, with slope ${slopes.join(", ")}. ${verdict}` : "No line can be fitted.";
  }

  function advice() {
    const { scene, answer } = stage;
    const { ghost, families } = answer;
    const group = ghost?.left_out.length ?? 1;
    if (!scene.canUndo && Math.abs(ghost?.distance ?? 0) < 3 && group === 1)
      return [
        "Drag the ringed point far up.",
        "Each line is the most likely one under its own kind of noise. Predict first: which will follow the point, and which will let it go?",
      ];
    const { values } = stage.view;
    const index = families.findIndex(({ name }) => name === values.pulls_of);
    const arrows = answer.fits?.[index]?.pulls.length;
    const lead = ghost?.follower ? `The ${ghost.follower} line follows furthest.` : "Drag any point.";
    const rest = [
      ghost && values.ghosts && `Thin lines leave out the ${group > 1 ? `${group} ringed points` : "ringed point"}.`,
      arrows &&
        values.pulls &&
        `Arrows show how hard ${arrows} of the points pull on the ${families[index].label} line.`,
    ];
    return [lead, rest.filter(Boolean).join(" ")];
  }

  /** @param {CanvasRenderingContext2D} context */
  function drawLeverageLimit(context) {
    const { theme, answer } = stage;
    const { plot } = scatter;
    if (answer.leverage_limit === undefined) return;
    const [across] = plot.pixel(answer.leverage_limit, 0);
    segment(context, [across, plot.y.from], [across, plot.y.to], { colour: theme.muted, dash: [4, 4] });
    const style = { colour: theme.muted, size: 13, align: /** @type {const} */ ("right") };
    const right = Math.max(across - 6, plot.x.from + 230);
    label(context, theme, "Right of this dashed line, the ringed", [right, plot.y.from - 46], style);
    label(context, theme, "point carries the Laplace line with it.", [right, plot.y.from - 30], style);
  }

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible) return;
    const { scene, theme } = stage;
    const { ghost } = stage.answer;
    const { values } = stage.view;
    drawPullChoices();
    const context = scatter.begin(values.far_x ? scene.opening.far_x_view : undefined);
    if (values.far_x) drawLeverageLimit(context);
    lines.draw(context, now, !!values.ghosts, String(values.pulls_of));
    for (const number of ghost?.left_out ?? []) {
      if (number === scene.selected || !scene.has(number)) continue;
      dot(context, scatter.pixelOf(number), 9, "transparent", { colour: theme.ink });
    }
    if (values.pulls) lines.drawPulls(context, String(values.pulls_of));
    scatter.drawPoints(context);

    const { selected } = scene;
    const marked = ghost && scene.has(selected);
    drawWhy(marked ? scene.residual(ghost.yardstick.coef, selected) / ghost.yardstick.sigma : null, !!values.log);
    drawTable();
    knobs.coach(advice());
  }

  return stage;
}
