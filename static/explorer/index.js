// Drag the line: puts the parts together.

import { Grips } from "../line/grips.js";
import { lineMap } from "../line/map.js";
import { Model } from "../line/model.js";
import { Picture } from "../line/picture.js";
import { find } from "../stage/dom.js";
import { equation, logLikelihood, significant } from "../stage/format.js";
import { Scatter } from "../stage/scatter.js";
import { Stage } from "../stage/stage.js";
import { drawRivals, nameMarks } from "./annotations.js";
import { coach } from "./coach.js";
import { controls } from "./controls.js";
import { AT_BEST, gauges } from "./gauges.js";
import { ledger } from "./ledger.js";
import { trace } from "./trace.js";

/** @import {LineStage} from "../line/model.js" */

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {LineStage} */
  const stage = new Stage(root, {
    firstState: ({ line, scale }) => ({ line, scale, revealed: false, guess: line }),
    request: () => ({ scale: model.state.scale, wants_scale_for: model.wantsScaleFor }),
    draw,
    describe,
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

  function describe() {
    const { line } = model.state;
    const { rss, loglik } = model.score(line);
    const yours = equation(line, stage.scene.opening).text;
    return `${stage.scene.count} points and your line, ${yours}, with RSS ${significant(rss)} and log-likelihood ${logLikelihood(loglik)}.`;
  }

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible) return;
    model.advance(now);
    root.style.setProperty("--family", model.colour);
    const { values } = stage.view;
    const layers = { residuals: !!values.residuals, squares: !!values.squares, curves: !!values.curves };
    const context = scatter.begin();
    picture.draw(context, layers);
    drawRivals(context, picture);
    nameMarks(context, picture, layers);
    scatter.drawPoints(context);
    grips.draw(context, layers.curves);
    picture.drawLabels(context, layers, (model.shortfall?.loglik ?? 1) < AT_BEST);
    drawMap(values.rings === "rss" ? "rss" : "loglik");
    for (const drawPanel of panels) drawPanel();
  }

  return stage;
}
