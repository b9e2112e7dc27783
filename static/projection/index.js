// The normal equations as a projection: the nearest fit is where the residual meets the plane at right angles.

import { Grips } from "../line/grips.js";
import { Model } from "../line/model.js";
import { Picture } from "../line/picture.js";
import { find } from "../stage/dom.js";
import { equation, fixed } from "../stage/format.js";
import { Glide } from "../stage/glide.js";
import { Knobs } from "../stage/knobs.js";
import { label, polyline } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Scatter } from "../stage/scatter.js";
import { Space } from "./space.js";

/** @import {AnyStage} from "../stage/old-stage.js" */
/** @import {Line, Opening, Pen} from "../stage/types.js" */

/** @typedef {{line: Line, turn: number, tilt: number}} State */
/** @typedef {Stage<Opening & {pen: Pen, line: Line}, State, {featured: number[], best: Line | null}>} ProjectionStage */

/** Straight down the direction (1, 1, 1), which lies in the plane whatever x is. */
const EDGE_ON = { turn: 135, tilt: 35.264 };

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {ProjectionStage} */
  const stage = new Stage(root, {
    firstState: ({ line }) => ({ line, turn: 105, tilt: 18 }),
    request: () => ({}),
    draw,
    describe,
  });
  const space = new Space(stage, find(root, ".space"));
  const scatter = new Scatter(stage);
  const model = new Model(/** @type {AnyStage} */ (stage));
  const grips = new Grips(model, scatter, new Picture(model, scatter));
  const glide = new Glide(stage);
  const knobs = new Knobs(stage, {
    drop: () => stage.answer.best && glide.to({ line: stage.answer.best }),
    edge: () => glide.to(EDGE_ON),
  });

  function measure() {
    const { scene, answer } = stage;
    /** @param {Line} line */
    const residuals = (line) => [0, 1, 2].map((i) => scene.residual(line, i));
    const r = residuals(scene.state.line);
    const length = Math.hypot(...r);
    const least = answer.best ? Math.hypot(...residuals(answer.best)) : null;
    return {
      rss: length ** 2,
      total: r[0] + r[1] + r[2],
      moment: r.reduce((sum, value, i) => sum + value * scene.x[i], 0),
      angle: least === null || length < 1e-9 ? null : (Math.asin(Math.min(1, least / length)) * 180) / Math.PI,
    };
  }

  /** @param {boolean} square */
  function advice(square) {
    const { scene, answer } = stage;
    if (!answer.best) return ["No plane.", "With every x the same, the fits lie along one line. Undo to go back."];
    if (measure().rss < 1e-9) return ["The data lie on the plane.", "A line fits exactly, so r has no length at all."];
    if (square && Math.max(Math.abs(measure().total), Math.abs(measure().moment)) >= 0.005) {
      return ["Very nearly a right angle.", "Σ r and Σ x r are not both zero yet. Press Find the nearest fit."];
    }
    if (square) {
      return [
        "Shortest means at right angles.",
        "Lifting the line cannot help, since the residuals balance: Σ r = 0. Nor can turning it, since they also balance left against right: Σ x r = 0. Look along the plane, then move a point.",
      ];
    }
    return scene.state.line === scene.opening.line
      ? [
          "Three y values make one point in space.",
          "Any line's three ŷ values make a point on the blue plane. Drag your fit as near to the data as you can. Predict first: at what angle will r meet the plane?",
        ]
      : [
          "The segment r holds all three residuals.",
          "Its squared length is RSS. While it leans, lifting or turning the line can still shorten it.",
        ];
  }

  function describe() {
    const { rss, angle } = measure();
    const meets = angle === null ? "" : ` The residual meets the plane of fits at ${fixed(angle, 1)} degrees.`;
    return `Your line, ${equation(model.state.line, stage.scene.opening).text}, has RSS ${fixed(rss, 0.01)}.${meets}`;
  }

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible || !space.orbit.plot.visible) return;
    glide.advance(now);
    const { scene, theme } = stage;
    const { line } = scene.state;
    const { angle, ...sums } = measure();
    const square = angle !== null && angle >= 89.5;
    knobs.tint(scene.opening.pen);
    space.draw(square, equation(line, scene.opening).text);

    const context = scatter.begin();
    for (const [i, height] of space.fitted(line).entries()) {
      const [across, up] = scatter.pixelOf(i);
      polyline(context, [[across, up], scatter.plot.pixel(scene.x[i], height)], { colour: theme.squares, width: 3 });
      label(context, theme, `point ${i + 1}`, [across, up + (scene.y[i] < height ? 20 : -20)], { size: 13 });
    }
    scatter.drawLine(context, line, { colour: theme.ink, width: 2.5 });
    scatter.drawPoints(context);
    grips.draw(context, false);

    knobs.say("line", equation(line, scene.opening).text);
    knobs.numbers(sums, (value) => fixed(value, 0.01));
    knobs.numbers({ angle }, (value) => `${fixed(value, 1)}°`);
    find(root, ".key-numbers").classList.toggle("family", square);
    knobs.coach(advice(square));
  }

  return stage;
}
