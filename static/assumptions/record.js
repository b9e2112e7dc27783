// What happens over many samples: a row of intervals, and each method's bias, spread and coverage.

import { whole } from "../stage/counts.js";
import { level, truthStroke, upright } from "../stage/curves.js";
import { find, findAll, readout, write } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { dot, label } from "../stage/marks.js";
import { Plot } from "../stage/plot.js";

/** @import {AssumptionsStage, Method} from "./index.js" */

const POOR_COVERAGE = 0.9;

/** @param {AssumptionsStage} stage */
export function recordPanel(stage) {
  const { root } = stage;
  const plot = new Plot(find(root, "[data-panel=intervals]"), stage.redraw);

  /** @param {Method} method */
  function drawStack({ stack, pen }) {
    const { theme } = stage;
    const { look, target } = stage.answer;
    const x = { low: 0, high: stack.low.length + 1 };
    const context = plot.begin(theme, { x, y: look.estimates, yLabel: target.label });
    for (const [i, covers] of stack.covers.entries()) {
      const colour = covers ? theme.of(pen) : theme.wrong;
      upright(plot, i + 1, { colour, width: 2.5, alpha: covers ? 0.7 : 1 }, [stack.low[i], stack.high[i]]);
      dot(context, plot.pixel(i + 1, stack.estimate[i]), 2.75, colour);
      if (!covers) label(context, theme, "×", [plot.x.pixel(i + 1), plot.y.from - 9], { colour, bold: true });
    }
    level(plot, target.value, truthStroke(theme));
    write(find(root, ".stack span"), `from ${stack.low.length} samples; × a miss`);
  }

  /** @param {HTMLElement} row @param {Method | undefined} method */
  function drawRow(row, method) {
    const name = find(row, "th");
    const [bias, spread, coverage] = findAll(row, "td");
    write(name, method?.label ?? "With a remedy");
    name.style.color = method ? stage.theme.of(method.pen) : stage.theme.muted;
    readout(bias, method?.bias ?? null, method ? fixed(method.bias, 0.01) : "?");
    readout(spread, method?.spread ?? null, method ? fixed(method.spread, 0.01) : "?");
    readout(coverage, method?.coverage ?? null, method?.percent ?? "?");
    coverage.style.color = method && method.coverage < POOR_COVERAGE ? stage.theme.wrong : "";
  }

  return {
    draw() {
      const { methods, count } = stage.answer;
      if (plot.visible) drawStack(methods[methods.length - 1]);
      write(find(root, "thead th"), `${whole(count)} samples`);
      for (const [i, row] of findAll(root, "tbody tr").entries()) drawRow(row, methods[i]);
    },
    describe: () =>
      stage.answer.methods
        .map((m) => `${m.label}: bias ${fixed(m.bias, 0.01)}, spread ${fixed(m.spread, 0.01)}, coverage ${m.percent}.`)
        .join(" "),
  };
}
