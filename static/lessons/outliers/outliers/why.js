// Density, loss and pull against distance, with the selected point marked on each. Python sends the curves.

import { find } from "../../../stage/dom.js";
import { dot, polyline, segment } from "../../../stage/marks.js";
import { Plot } from "../../../stage/plot.js";
import { clamp } from "../../../stage/scale.js";

/** @import {Context} from "../../../stage/marks.js" */
/** @import {OutliersStage} from "./index.js" */
/** @import {FamilyCurves} from "python/lessons/outliers/outliers" */

/** @typedef {{y: {low: number, high: number}, curve: (family: FamilyCurves) => number[]}} Panel */

/** @type {Record<string, Panel>} */
const PANELS = {
  density: { y: { low: -0.02, high: 0.56 }, curve: (family) => family.log_density.map(Math.exp) },
  log: { y: { low: -24, high: 1.5 }, curve: (family) => family.log_density },
  loss: { y: { low: -1.5, high: 55 }, curve: (family) => family.loss },
  pull: {
    y: { low: -6, high: 6 },
    curve: (family) => family.pull,
  },
};

/** @param {HTMLElement} root @param {OutliersStage} stage */
export function whyPanels(root, stage) {
  const plots = ["density", "loss", "pull"].map((name) => ({
    name,
    plot: new Plot(find(root, `[data-panel=${name}]`), stage.redraw),
  }));

  /** @param {Plot} plot @param {Panel} panel @param {number | null} distance */
  function drawPanel(plot, panel, distance) {
    const { theme, answer } = stage;
    const { distances, families } = answer;
    const curves = families.map(panel.curve);
    const last = distances.length - 1;
    const axes = {
      x: { low: distances[0] - 0.3, high: distances[last] + 0.3 },
      y: panel.y,
      xLabel: panel === PANELS.pull || stage.view.values.why !== "all" ? stage.words.distance : undefined,
      left: 32,
      small: true,
    };
    /** @param {Context} back */
    const drawCurves = (back) => {
      for (const [
        i,
        {
          noise: { pen },
        },
      ] of families.entries()) {
        const corners = distances.map((at, j) => plot.pixel(at, curves[i][j]));
        polyline(back, corners, { colour: theme.of(pen), dash: pen.dash.map((length) => 0.7 * length), width: 2 });
      }
    };
    const context = plot.begin(theme, axes, [panel, families.map(({ noise }) => noise.log_density).join()], drawCurves);
    if (distance === null) return;

    const shown = clamp(distance, distances[0], distances[last]);
    const across = plot.x.pixel(shown);
    segment(context, [across, plot.y.from], [across, plot.y.to], { colour: theme.ink, width: 1.25 });
    const after = Math.max(
      1,
      distances.findIndex((at) => at >= shown),
    );
    const share = (shown - distances[after - 1]) / (distances[after] - distances[after - 1]);
    for (const [i, curve] of curves.entries()) {
      const up = plot.y.pixel(curve[after - 1] + share * (curve[after] - curve[after - 1]));
      const colour = theme.of(families[i].noise.pen);
      // A hollow dot at the edge stands for a value beyond it.
      if (shown === distance && up === plot.y.inside(up))
        dot(context, [across, up], 4.5, colour, { colour: theme.paper });
      else dot(context, [across, plot.y.inside(up, 5)], 3.5, theme.paper, { colour, width: 2 });
    }
  }

  return (/** @type {number | null} */ distance, /** @type {boolean} */ logView) => {
    for (const { name, plot } of plots) {
      if (plot.visible) drawPanel(plot, PANELS[name === "density" && logView ? "log" : name], distance);
    }
  };
}
