// Drag the line: puts the parts together.

import { find, findAll, onChoice, showChoice } from "../stage/dom.js";
import { Scatter } from "../stage/scatter.js";
import { Stage } from "../stage/stage.js";
import { coach } from "./coach.js";
import { controls } from "./controls.js";
import { AT_BEST, gauges } from "./gauges.js";
import { Grips } from "./grips.js";
import { ledger } from "./ledger.js";
import { lineMap } from "./map.js";
import { Model } from "./model.js";
import { Picture } from "./picture.js";
import { trace } from "./trace.js";

/** @import {ExplorerStage} from "./model.js" */

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {ExplorerStage} */
  const stage = new Stage(root, {
    firstState: ({ line, scale }) => ({ line, scale, revealed: false }),
    request: () => ({ scale: model.state.scale, wants_scale_for: model.wantsScaleFor }),
    draw,
  });
  const model = new Model(stage);
  const scatter = new Scatter(stage);
  const picture = new Picture(model, scatter);
  const grips = new Grips(model, scatter, picture);
  const drawMap = lineMap(find(root, ".map"), model);
  const panels = [
    gauges(root, model),
    controls(root, model),
    trace(root, model),
    ledger(find(root, ".ledger"), model, scatter),
    coach(find(root, ".coach"), model),
  ];

  /** @type {Record<string, string>} */
  const chosen = { view: "maps", rings: "loglik" };
  for (const group of findAll(root, "[data-choose]")) {
    /** @param {string} choice */
    const choose = (choice) => {
      chosen[group.dataset.choose ?? ""] = choice;
      showChoice(group, choice);
      for (const view of findAll(root, "[data-view]")) view.hidden = view.dataset.view !== chosen.view;
      stage.redraw();
    };
    onChoice(group, choose);
    choose(chosen[group.dataset.choose ?? ""]);
  }
  root.addEventListener("change", stage.redraw);
  /** @param {string} layer */
  const shows = (layer) => /** @type {HTMLInputElement} */ (find(root, `[data-layer=${layer}]`)).checked;

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible) return;
    model.advance(now);
    root.style.setProperty("--family", model.colour);
    const layers = { residuals: shows("residuals"), squares: shows("squares"), curves: shows("curves") };
    const context = scatter.begin();
    picture.draw(context, layers);
    scatter.drawPoints(context);
    grips.draw(context, layers.curves);
    picture.drawLabels(context, layers, (model.shortfall?.loglik ?? 1) < AT_BEST);
    drawMap(chosen.rings === "rss" ? "rss" : "loglik");
    for (const drawPanel of panels) drawPanel();
  }

  return stage;
}
