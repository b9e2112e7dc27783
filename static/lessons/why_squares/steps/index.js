// Why squares, a step at a time: the learner's line beside the formulas that score it.

import { attribute, find, findAll } from "../../../stage/dom.js";
import { equation, fromLog, logLikelihood, significant } from "../../../stage/format.js";
import { Knobs } from "../../../stage/knobs.js";
import { fillPath, label } from "../../../stage/marks.js";
import { Scatter } from "../../../stage/scatter.js";
import { Stage } from "../../../stage/stage.js";
import { Grips } from "../../common/line/grips.js";
import { firstLineState, Model } from "../../common/line/model.js";
import { Picture } from "../../common/line/picture.js";
import { matricesMarkup, stepsMarkup } from "./formulas.js";
import { showNumbers } from "./numbers.js";

/** @import {Context} from "../../../stage/marks.js" */
/** @import {LineSceneState} from "../../common/line/model.js" */
/** @import {Contract, Words} from "python/lessons/why_squares/steps" */
/** @typedef {Stage<Contract, LineSceneState>} StepsStage */

/** In units of the scale: a line this near a point has all but the greatest density there. */
const THROUGH = 0.15;
const LAST_STEP = 5;

/** Can mark the selected point alone. */
class Spotlit extends Scatter {
  alone = false;

  get featured() {
    return super.featured.filter((number) => !this.alone || number === this.stage.scene.selected);
  }
}

/** @param {HTMLElement} root @param {Words} words */
export function mount(root, words) {
  /** @type {StepsStage} */
  const stage = new Stage(root, words, {
    firstState: firstLineState,
    request: () => model.request,
    draw,
    describe,
    prompt: () =>
      stage.view.values.step === "matrix" ? stage.answer.matrix_prompt : stage.answer.step_prompts[currentStep() - 1],
    showsOutcome,
    goals: {
      revealed: { isReached: () => Boolean(model.state.revealed), reach: () => model.showBest() },
      derived: {
        isReached: () => currentStep() === LAST_STEP,
        reach: () => Object.assign(stage.view.values, { step: String(LAST_STEP) }),
      },
    },
  });
  const model = new Model(stage);
  const scatter = new Spotlit(stage);
  const picture = new Picture(model, scatter);
  const grips = new Grips(model, scatter, picture);
  const currentStep = () => Number(stage.view.values.step) || LAST_STEP; // The matrices restate it.
  const knobs = new Knobs(stage, {
    reveal: () => model.toggleBest(),
    advance() {
      stage.view.values.step = String((currentStep() % LAST_STEP) + 1);
    },
  });
  let writtenFor = "";

  function describe() {
    const { line } = model.state;
    const loglik = logLikelihood(model.score(line).loglik);
    return words.describe({ step: String(currentStep()), line: equation(line, stage.scene.opening).text, loglik });
  }

  function showsOutcome() {
    const { scene } = stage;
    const { line, scale } = model.state;
    const hasMoved = String(line) !== String(scene.opening.line);
    const isThrough = scene.has(scene.selected) && Math.abs(scene.residual(line, scene.selected)) < THROUGH * scale;
    return currentStep() > 1 || (hasMoved && isThrough);
  }

  /** Dims all but the selected point.
   * @param {Context} context */
  function spotlight(context) {
    context.beginPath();
    context.rect(0, 0, scatter.plot.width, scatter.plot.height);
    fillPath(context, stage.theme.paper, 0.72);
    scatter.alone = true;
    picture.draw(context, { residuals: true, squares: false, curves: true });
    scatter.alone = false;
  }

  /** @param {Context} context */
  function nameSelected(context) {
    const { scene, theme } = stage;
    const { plot } = scatter;
    if (!scene.has(scene.selected)) return;
    const residual = scene.residual(model.state.line, scene.selected);
    const [across, up] = scatter.pixelOf(scene.selected);
    const foot = plot.pixel(0, scene.y[scene.selected] - residual)[1];
    const f = `f = ${fromLog(model.logHeight(residual))}`;
    const r = `r = ${significant(residual)}`;
    const type = { bold: true, size: 16 };
    const left = Math.min(across + picture.barLength(residual) + 14, plot.x.to - 8 * f.length);
    const points = scatter.featured.map((number) => scatter.pixelOf(number));
    /** @param {number} height */
    const isClear = (height) =>
      !points.some(([x, y]) => x > left - 8 && x < left + 11 * f.length && Math.abs(y - height) < 18);
    const heights = [8, -8, 24, -24, 40].map((away) => up + away * Math.sign(up - foot));
    const tip = [left, heights.find(isClear) ?? heights[0]];
    label(context, theme, f, tip, { ...type, align: "left", colour: model.colour });
    const beside = [Math.max(across - 14, plot.x.from + 8 * r.length), up + 8 * Math.sign(up - foot)];
    label(context, theme, r, beside, { ...type, align: "right", colour: theme.squares });
  }

  /** @param {number} step */
  function showFormulas(step) {
    const { noise } = stage.answer;
    if (writtenFor !== noise.name) {
      writtenFor = noise.name;
      find(root, ".steps").innerHTML = stepsMarkup(stage.answer, words);
      find(root, ".matrices").innerHTML = matricesMarkup(stage.answer, words);
    }
    for (const [place, item] of findAll(root, ".steps > li").entries()) {
      const own = Math.min(place + 1, LAST_STEP); // The verdict comes with the last step.
      attribute(item, "data-turn", own < step ? "past" : own === step ? "now" : "later");
      item.classList.toggle("extra", own !== step);
    }
    showNumbers(knobs, model);
  }

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible) return;
    model.advance(now);
    knobs.tint(stage.answer.noise.pen);
    const { noise } = stage.answer;
    const step = currentStep();
    const costs = step >= 4;
    const layers = {
      residuals: costs,
      squares: costs && noise.follows_rss,
      loss: costs && !noise.follows_rss,
      curves: step < LAST_STEP,
    };

    const context = scatter.begin();
    picture.draw(context, layers);
    if (step === 1) spotlight(context);
    scatter.drawPoints(context);
    if (step === 1) nameSelected(context);
    grips.draw(context, layers.curves && stage.shows("width"));
    picture.drawLabels(context, layers, model.state.line === stage.answer.fits?.best);

    showFormulas(step);
    knobs.say("line", equation(model.state.line, stage.scene.opening).text);
    knobs.say("symbol", noise.symbol);
    knobs.numbers({ scale: model.state.scale }, significant);
    knobs.say("reveal", model.state.revealed ? words.hide : words.reveal);
    knobs.say("next", step === LAST_STEP ? words.first : words.next);
  }

  return stage;
}
