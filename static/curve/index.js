// Beyond lines: a curve to drag, scored by the probability that it gives to each point.

import { LineMap } from "../line/map.js";
import { find, findAll } from "../stage/dom.js";
import { fixed, logLikelihood, significant } from "../stage/format.js";
import { Glide } from "../stage/glide.js";
import { Knobs } from "../stage/knobs.js";
import { Stage } from "../stage/old-stage.js";
import { clamp } from "../stage/scale.js";
import { Scatter } from "../stage/scatter.js";
import { CurvePicture } from "./picture.js";
import { compileResponse, curveSums } from "./response.js";

/** @import {MapWindow} from "../line/map.js" */
/** @import {Ring} from "../line/model.js" */
/** @import {Line, Opening, Pen} from "../stage/types.js" */
/** @import {Expressions, Response} from "./response.js" */

/**
 * @typedef {object} CurveOpening
 * @property {Line} line
 * @property {Pen} pen
 * @property {Expressions} response
 * @property {number[]} outcomes The values of y that are in view.
 * @property {number} tallest The probability whose bar fills the room between two points.
 */
/** @typedef {{line: Line, loglik: number, has_maximum: boolean, last_step: Line}} Best */
/**
 * @typedef {object} Answer
 * @property {number[]} featured
 * @property {Best | null} best
 * @property {{window: MapWindow, rings: Ring[]}} map
 * @property {{before: string, after: string}} hint What to try at first, and at the top.
 * @property {boolean} sums Whether to show the sums of the residuals.
 */
/** @typedef {Stage<Opening & CurveOpening, {line: Line}, Answer>} CurveStage */

/** Within this much log-likelihood of the top counts as close. */
const CLOSE = 0.005;
/** A sum smaller than this shows as 0.00. */
const ZERO = 0.005;
const KEY_STEPS = new Map([
  ["ArrowUp", 1],
  ["ArrowDown", -1],
]);

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {CurveStage} */
  const stage = new Stage(root, { firstState: ({ line }) => ({ line }), request: () => ({}), draw, describe });
  /** @type {WeakMap<Expressions, Response>} */
  const compiled = new WeakMap();
  const scatter = new Scatter(stage);
  const picture = new CurvePicture(stage, scatter, response);
  const map = new LineMap(stage, find(root, ".map"));
  const placeDot = map.addDot("Your curve on the map", (line) => {
    stage.scene.state.line = line;
  });
  const glide = new Glide(stage);
  const knobs = new Knobs(stage, { maximise });
  scatter.plot.element.addEventListener("keydown", stepByKey, { capture: true });

  function response() {
    const expressions = stage.scene.opening.response;
    const found = compiled.get(expressions) ?? compileResponse(expressions);
    compiled.set(expressions, found);
    return found;
  }

  /** With no maximum, each press carries on along the way up. */
  function maximise() {
    const { best } = stage.answer;
    if (!best) return;
    const { line } = stage.scene.state;
    const further = !best.has_maximum && sums().loglik > best.loglik - CLOSE;
    if (!further) glide.to({ line: best.line });
    else if (Math.hypot(...line) < 200) glide.to({ line: line.map((value, i) => value + best.last_step[i]) });
  }

  /** A nudge of a few pixels would only snap back, so a key moves a point by a whole outcome.
   * @param {KeyboardEvent} event */
  function stepByKey(event) {
    const { scene } = stage;
    const step = KEY_STEPS.get(event.key);
    if (!step || event.target !== scatter.point.element || !scene.opening.response.whole || !scene.has(scene.selected))
      return;
    event.preventDefault();
    event.stopPropagation();
    scene.checkpoint();
    scene.move(scene.selected, [scene.x[scene.selected], scene.y[scene.selected] + step]);
    stage.touched();
  }

  /** Puts each moved point on the nearest value that y can take, as Python does. */
  function snapPoints() {
    const { scene } = stage;
    const { outcomes, response } = scene.opening;
    for (const [number, place] of Object.entries(scene.edits)) {
      if (!place) continue;
      const y = clamp(response.whole ? Math.round(place[1]) : place[1], outcomes[0], outcomes[outcomes.length - 1]);
      if (y === place[1]) continue;
      scene.move(Number(number), [place[0], y]);
      stage.redraw();
    }
  }

  function sums() {
    const { scene } = stage;
    return curveSums(response(), scene, scene.opening.x_origin, scene.state.line);
  }

  function formula() {
    const { opening, state } = stage.scene;
    const [height, slope] = state.line;
    const line = `${fixed(height - slope * opening.x_origin, 0.01)} ${slope < 0 ? "−" : "+"} ${fixed(Math.abs(slope), 0.001)} x`;
    return `ŷ = ${opening.response.curve.replace("{}", line)}`;
  }

  function advice() {
    const { scene, answer } = stage;
    const { hint } = answer;
    if (!answer.best) return ["No best curve.", "Undo, or move a point, to get one back."];
    if (!answer.best.has_maximum) {
      return [
        "The map is a ridge with no top.",
        "Press Maximise, and again. Where is the curve heading? Then move one point to spoil the pattern.",
      ];
    }
    const { loglik, total, moment } = sums();
    if (Math.hypot(total, moment) < ZERO) return ["No curve makes these data more likely.", hint.after];
    if (loglik > answer.best.loglik - CLOSE) return ["Close to the top.", "Press Maximise to go the rest of the way."];
    if (scene.state.line === scene.opening.line) return ["Drag the curve by its round handles.", hint.before];
    return [
      "Make the solid bars long.",
      "The likelihood multiplies them, so one very short bar costs more than several long ones gain.",
    ];
  }

  function describe() {
    return `${stage.scene.count} points and your curve, ${formula()}, with log-likelihood ${logLikelihood(sums().loglik)}.`;
  }

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible || !map.plot.visible) return;
    glide.advance(now);
    snapPoints();
    const { scene, answer } = stage;
    const { best } = answer;
    const colour = knobs.tint(scene.opening.pen);
    const context = scatter.begin();
    picture.draw(context, colour, formula());
    scatter.drawPoints(context);

    const { loglik, ...residuals } = sums();
    map.plot.element.style.visibility = best ? "" : "hidden";
    if (best) {
      const height = `Line η at x = ${scene.opening.x_origin}`;
      map.begin(answer.map.window, height, [{ rings: answer.map.rings, colour }]);
      placeDot(scene.state.line, formula());
    }
    for (const sum of findAll(root, ".sum")) sum.hidden = !answer.sums;
    knobs.say("equation", formula());
    knobs.numbers({ loglik, highest: best?.has_maximum ? best.loglik : null }, logLikelihood);
    if (best && !best.has_maximum) knobs.number("highest", null, "none");
    knobs.numbers(residuals, (sum) =>
      Math.abs(sum) < 1e4 ? fixed(sum, Math.abs(sum) < 100 ? 0.01 : 1) : significant(sum, 2),
    );
    knobs.coach(advice());
  }

  return stage;
}
