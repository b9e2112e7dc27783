// Outliers: puts the parts together.

import { add, find, onChoice, showChoice, write } from "../stage/dom.js";
import { dot } from "../stage/marks.js";
import { Scatter } from "../stage/scatter.js";
import { Stage } from "../stage/stage.js";
import { Lines } from "./lines.js";
import { fitTable } from "./table.js";
import { whyPanels } from "./why.js";

/** @import {Line, Noise, Opening} from "../stage/types.js" */

/** @typedef {{log_density: number[], loss: number[], pull: number[]}} Profile */
/** @typedef {{line: Line, scale: number, loglik: number | null, aic: number | null, favoured: boolean, pulls: number[][]}} Fit */
/** @typedef {{lines: Line[], left_out: number[], yardstick: {coef: Line, sigma: number}, distance: number, costs: number[]}} Ghost */
/**
 * @typedef {object} Answer
 * @property {Noise[]} families
 * @property {number[]} featured
 * @property {number[]} distances
 * @property {Profile[]} profiles
 * @property {Fit[] | null} fits
 * @property {Ghost | null} ghost
 * @property {string} [verdict]
 * @property {string} [note]
 */
/** @typedef {Stage<Opening, {}, Answer>} OutliersStage */

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {OutliersStage} */
  const stage = new Stage(root, {
    firstState: () => ({}),
    request: () => ({ selected: stage.scene.selected, settled: !stage.busy }),
    draw,
  });
  const scatter = new Scatter(stage);
  const lines = new Lines(stage, scatter);
  const drawTable = fitTable(root, stage);
  const drawWhy = whyPanels(root, stage);

  const pullChoices = find(root, "[data-choose=pulls]");
  let pullsOf = "";
  onChoice(pullChoices, (choice) => {
    pullsOf = choice;
    stage.redraw();
  });
  root.addEventListener("change", stage.redraw);
  /** @param {string} layer */
  const shows = (layer) => /** @type {HTMLInputElement} */ (find(root, `[data-layer=${layer}]`)).checked;

  function drawPullChoices() {
    const choices = [...stage.answer.families, { name: "none", label: "Off" }];
    if (pullChoices.children.length !== choices.length) {
      pullChoices.replaceChildren();
      for (const { name, label } of choices) {
        const button = add(pullChoices, "button");
        button.dataset.choice = name;
        button.textContent = label;
      }
    }
    if (!choices.some(({ name }) => name === pullsOf)) pullsOf = choices[0].name;
    showChoice(pullChoices, pullsOf);
  }

  function drawCoach() {
    const { scene, answer } = stage;
    const group = answer.ghost?.left_out.length ?? 1;
    const without = group > 1 ? `the ${group} ringed points` : "the ringed point";
    const fresh = !scene.canUndo && Math.abs(answer.ghost?.distance ?? 0) < 3;
    write(find(root, ".coach b"), fresh ? "Drag the ringed point far up." : "Drag any point.");
    write(
      find(root, ".coach span"),
      fresh
        ? "Predict first: which line will follow it, and which will let it go?"
        : `The thin ghost lines are the same fits without ${without}. The arrows show how hard each point pulls on one family's line.`,
    );
  }

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible) return;
    const { scene, theme } = stage;
    const { ghost } = stage.answer;
    drawPullChoices();
    const context = scatter.begin();
    lines.draw(context, now, shows("ghosts"));
    for (const number of ghost?.left_out ?? []) {
      if (number === scene.selected || !scene.has(number)) continue;
      dot(context, scatter.pixelOf(number), 9, "transparent", { colour: theme.ink });
    }
    lines.drawPulls(context, pullsOf);
    scatter.drawPoints(context);

    const { selected } = scene;
    const marked = ghost && scene.has(selected);
    drawWhy(marked ? scene.residual(ghost.yardstick.coef, selected) / ghost.yardstick.sigma : null, shows("log"));
    drawTable();
    drawCoach();
  }

  return stage;
}
