// The map of all lines. The learner's line is a dot on it, and dragging the dot moves the line.

import { equation, fixed, steps } from "../stage/format.js";
import { Handle, listenForDrags } from "../stage/gestures.js";
import { fillPath, label, polyline, strokePath } from "../stage/marks.js";
import { Plot } from "../stage/plot.js";

/** @import {Drag} from "../stage/gestures.js" */
/** @import {Context} from "../stage/marks.js" */
/** @import {Line} from "../stage/types.js" */
/** @import {Model, Ring} from "./model.js" */

/** @param {HTMLElement} element @param {Model} model */
export function lineMap(element, model) {
  const { stage } = model;
  const plot = new Plot(element, stage.redraw);
  const handle = new Handle(stage, plot, { name: "map", label: "Your line on the map", grab: () => grabAt(handle.at) });

  /** @param {number[]} pixel @returns {Drag} */
  function grabAt([across, up]) {
    return (dx, dy) => {
      const [x, y] = plot.inside([across + dx, up + dy]);
      model.state.line = [plot.y.value(y), plot.x.value(x)];
    };
  }

  listenForDrags(stage, plot, (pixel, event) => {
    if (event.target === handle.element) return handle.target;
    if (plot.inside(pixel).some((value, i) => value !== pixel[i])) return null;
    const jump = () => {
      stage.scene.checkpoint();
      grabAt(pixel)(0, 0);
      return grabAt(pixel);
    };
    return { grab: jump, handle, cursor: "crosshair" };
  });

  /** @param {Context} context @param {Ring[]} rings @param {string} fill @param {string} colour */
  function drawRings(context, rings, fill, colour) {
    const { x, y } = plot;
    for (const ring of rings) {
      const path = new Path2D();
      for (const [slopes, heights] of ring) {
        const outline = new Path2D();
        // Stretched by a pixel each way, to hide where the window cuts a ring off.
        for (const [i, slope] of slopes.entries()) {
          outline.lineTo(
            x.from - 1 + (slope / 1e4) * (x.to - x.from + 2),
            y.from + 1 + (heights[i] / 1e4) * (y.to - y.from - 2),
          );
        }
        path.addPath(outline);
      }
      fillPath(context, fill, 0.075, path);
      strokePath(context, { colour, alpha: 0.75 }, path);
    }
  }

  /** @param {Context} context @param {Line} line @param {string} text */
  function drawPeak(context, [height, slope], text) {
    const [across, up] = plot.pixel(slope, height);
    for (const [colour, width] of /** @type {const} */ ([
      [stage.theme.paper, 5],
      [stage.theme.ink, 2],
    ])) {
      polyline(
        context,
        [
          [across - 4, up - 4],
          [across + 4, up + 4],
        ],
        { colour, width },
      );
      polyline(
        context,
        [
          [across - 4, up + 4],
          [across + 4, up - 4],
        ],
        { colour, width },
      );
    }
    label(context, stage.theme, text, [plot.x.inside(across, 3.3 * text.length), up + (text === "best" ? 17 : -17)], {
      size: 12,
      bold: true,
    });
  }

  return (/** @type {"rss" | "loglik"} */ shown) => {
    const { scene, theme, answer } = stage;
    const { fits } = answer;
    element.style.visibility = fits ? "" : "hidden";
    if (!fits || !plot.visible) return;
    const { window, [shown]: rings } = fits.map;
    const origin = fixed(scene.opening.x_origin, steps(scene.opening).x * 10);
    const axes = { x: window.slope, y: window.height, xLabel: "Slope", yLabel: `Height at x = ${origin}`, small: true };
    const [fill, colour] = shown === "rss" ? [theme.squaresFill, theme.squares] : [model.colour, model.colour];
    const context = plot.begin(theme, axes, [rings], (back) => drawRings(back, rings, fill, colour));

    const { line, revealed } = model.state;
    if (shown === "loglik" && fits.map.second_peak) drawPeak(context, fits.map.second_peak, "second peak");
    if (revealed) drawPeak(context, shown === "rss" ? fits.least_squares : fits.best_at_scale, "best");
    handle.place(plot.inside(plot.pixel(line[1], line[0])), line[1], equation(line, scene.opening).text);
  };
}
