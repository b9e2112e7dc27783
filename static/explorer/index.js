// Drag the line: puts the parts together.

import { Grips } from "../line/grips.js";
import { lineMap } from "../line/map.js";
import { Model } from "../line/model.js";
import { Picture } from "../line/picture.js";
import { find } from "../stage/dom.js";
import { equation, logLikelihood, significant } from "../stage/format.js";
import { Knobs } from "../stage/knobs.js";
import { Stage } from "../stage/old-stage.js";
import { Scatter } from "../stage/scatter.js";
import { drawRivals, nameMarks } from "./annotations.js";
import { advice } from "./coach.js";
import { controls } from "./controls.js";
import { AT_BEST, gauges } from "./gauges.js";
import { ledger } from "./ledger.js";
import { trace } from "./trace.js";

/** @import {LineStage} from "../line/model.js" */

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {LineStage} */
  const stage = new Stage(root, {
    firstState: ({ line, scale }) => ({ line, scale, revealed: false, guess: line, guess_scale: 0 }),
    request: () => ({ scale: model.state.scale, wants_scale_for: model.wantsScaleFor }),
    draw,
    describe,
  });
  const model = new Model(stage);
  const scatter = new Scatter(stage);
  const picture = new Picture(model, scatter);
  const grips = new Grips(model, scatter, picture);
  const drawMap = lineMap(find(root, ".map"), model);
  const knobs = new Knobs(stage, { reveal: () => model.toggleBest(), suit: () => model.suitScale() });
  /** @type {((byRss: boolean) => void)[]} */
  const panels = [
    gauges(knobs, model),
    controls(root, model),
    trace(knobs, model),
    ledger(find(root, ".ledger"), model, scatter),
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
    knobs.tint(stage.answer.noise.pen);
    const { values } = stage.view;
    // One switch sets the tiles, the map's rings and the trace's axis, so that all three tell of the same score.
    const byRss = values.rings === "rss" || stage.answer.noise.follows_rss;
    const [squares, loss] = [!!values.squares && byRss, !!values.squares && !byRss];
    const layers = { residuals: !!values.residuals, squares, loss, curves: !!values.curves };
    root.classList.toggle("own-loss", !stage.answer.noise.follows_rss);
    const context = scatter.begin();
    picture.draw(context, layers);
    nameMarks(context, picture, layers);
    scatter.drawPoints(context);
    drawRivals(context, picture);
    grips.draw(context, layers.curves);
    picture.drawLabels(context, layers, (model.shortfall?.loglik ?? 1) < AT_BEST);
    drawMap(values.rings === "rss" ? "rss" : "loglik");
    for (const drawPanel of panels) drawPanel(byRss);
    knobs.say("tiles", byRss ? "Squares" : `Losses, ${stage.answer.loss.term}`);
    knobs.say("reveal", model.state.revealed ? "Hide best line" : "Reveal best line");
    if (stage.link.upToDate) knobs.coach(advice(model));
  }

  return stage;
}
