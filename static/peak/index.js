// Slide σ: the likelihood's peak rises, falls and widens, and the highest peak of all gives the best σ.

import { attribute, find } from "../stage/dom.js";
import { logLikelihood, significant } from "../stage/format.js";
import { Handle, listenForDrags } from "../stage/gestures.js";
import { glide } from "../stage/glide.js";
import { Plot } from "../stage/plot.js";
import { Stage } from "../stage/stage.js";
import { Panel, whole } from "../why/panel.js";
import { drawData, drawHill, drawTops } from "./plots.js";

/** @import {Ridge} from "./plots.js" */

const FIRST_STEP = 46;

/** @param {HTMLElement} root */
export function mount(root) {
  root.classList.add("why");
  /** @type {Stage<{}, {step: number}, Ridge>} */
  const stage = new Stage(root, { firstState: () => ({ step: FIRST_STEP }), request: () => ({}), draw, describe });
  const [hill, tops, data] = [".hill", ".tops", ".data"].map((name) => new Plot(find(root, name), stage.redraw));
  const last = () => stage.answer.peaks.length - 1;
  const step = () => whole(stage.scene.state.step, 0, last());
  const panel = new Panel(stage, { climb: () => glide(stage, { step: stage.answer.summit ?? step() }) });

  // The steps are a constant ratio apart. Fractions of one are kept, so that small key presses add up.
  const grab = () => {
    const { peaks } = stage.answer;
    const [narrowest, ratio] = [peaks[0].scale, (peaks[last()].scale / peaks[0].scale) ** (1 / last())];
    const from = tops.x.pixel(narrowest * ratio ** stage.scene.state.step);
    return (/** @type {number} */ dx) => {
      const steps = Math.log(Math.max(tops.x.value(from + dx) / narrowest, 1)) / Math.log(ratio);
      stage.scene.state.step = Math.min(steps, last());
    };
  };
  const handle = new Handle(stage, tops, { name: "scale", label: "Width of the curves", grab });
  listenForDrags(stage, tops, (_, event) => (event.target === handle.element ? handle.target : null));

  function describe() {
    const { scale, line, loglik } = stage.answer.peaks[step()];
    return `At ${stage.answer.noise.symbol} = ${significant(scale)} the best slope is ${significant(line[1])}, with log-likelihood ${logLikelihood(loglik)}.`;
  }

  function advice() {
    const { noise, summit, variance, peaks } = stage.answer;
    const { symbol, label } = noise;
    if (step() === FIRST_STEP) {
      return [
        "Predict: if the curves get narrower, will the best slope change?",
        `The hill scores every slope at this ${symbol}. Slide ${symbol} and watch its top.`,
      ];
    }
    if (step() === summit && variance) {
      return [
        "The most likely σ² is the average square.",
        `RSS is ${significant(variance.rss, 4)} and n is ${variance.n}. But the line was fitted to these very points, so that ` +
          "tends to run low. Dividing by n\u00a0−\u00a02, for the 2 numbers fitted, mends it.",
      ];
    }
    if (step() === summit) {
      return [`This ${symbol} gives the highest hill.`, "The rule σ² = RSS/n holds only under Gaussian noise."];
    }
    if (noise.line_depends_on_scale) {
      const [narrow, wide] = [peaks[0], peaks[last()]].map(({ line }) => significant(line[1], 4));
      return [
        `Under ${label} noise the top can move sideways.`,
        `From narrow to wide, the best slope goes from ${narrow} to ${wide}: ${symbol} decides which points count as far. ` +
          "On the Stars data, Cauchy’s top leaps.",
      ];
    }
    return [
      "The hill changes height and width, but not place.",
      summit === null
        ? `So you can find the line without knowing ${symbol}.`
        : `So you can find the line without knowing ${symbol}. Which ${symbol} makes it highest? Then try Cauchy noise.`,
    ];
  }

  function draw() {
    if (!hill.visible || !tops.visible) return;
    const { theme, answer } = stage;
    const { noise, variance, summit } = answer;
    const peak = answer.peaks[step()];
    const width = `${noise.symbol} = ${significant(peak.scale)}`;
    root.style.setProperty("--family", theme.of(noise.pen));
    drawHill(hill, theme, answer, peak);
    handle.place(drawTops(tops, theme, answer, peak, step() === summit), peak.scale, width);
    if (data.visible) drawData(data, theme, answer, peak);

    panel.slider("step", answer.peaks, ({ scale }) => significant(scale));
    attribute(find(root, "[data-action=climb]"), "aria-disabled", summit === null);
    panel.say("symbol", noise.symbol);
    panel.show("scale", peak.scale, significant(peak.scale));
    panel.show("slope", peak.line[1], significant(peak.line[1], 4));
    panel.show("loglik", peak.loglik, logLikelihood(peak.loglik));
    panel.show("variance", peak.scale ** 2, significant(peak.scale ** 2));
    find(root, ".variance").hidden = !variance;
    // It keeps its room, so that the picture above holds still.
    find(root, ".estimates").style.visibility = variance && step() === summit ? "" : "hidden";
    find(root, ".estimates").style.display = variance ? "" : "none";
    if (variance) {
      panel.show("likeliest", variance.likeliest, significant(variance.likeliest));
      panel.show("unbiased", variance.unbiased, significant(variance.unbiased));
    }
    panel.coach(advice());
  }

  return stage;
}
