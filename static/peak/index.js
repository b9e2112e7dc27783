// Slide σ: the likelihood's peak rises, falls and widens, and the highest peak of all gives the best σ.

import { find } from "../stage/dom.js";
import { logLikelihood, significant } from "../stage/format.js";
import { Handle, listenForDrags } from "../stage/gestures.js";
import { Glide } from "../stage/glide.js";
import { Knobs } from "../stage/knobs.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";
import { drawData, drawHill, drawTops } from "./plots.js";

/** @import {Ridge} from "./plots.js" */

const FIRST_STEP = 46;

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<{}, {step: number}, Ridge>} */
  const stage = new Stage(root, { firstState: () => ({ step: FIRST_STEP }), request: () => ({}), draw, describe });
  const [hill, tops, data] = [".hill", ".tops", ".data"].map((name) => new Plot(find(root, name), stage.redraw));
  const last = () => stage.answer.peaks.length - 1;
  const step = () => knobs.within("step", 0, last());
  const glide = new Glide(stage);
  const knobs = new Knobs(stage, { climb: () => glide.to({ step: stage.answer.summit ?? step() }) });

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
        `The hill scores every slope at this ${symbol}.`,
        `Predict first: if the noise's width ${symbol} shrinks, will the best slope change? Slide it and see.`,
      ];
    }
    if (step() === summit && variance) {
      return [
        "The most likely σ² is the average square.",
        `RSS is ${significant(variance.rss, 4)} and n is ${variance.n}. But the line was fitted to these very points, so that ` +
          "tends to run low. Dividing by n\u00a0−\u00a02, for the 2 numbers fitted, makes it unbiased: right on average.",
      ];
    }
    if (step() === summit) {
      return [`This ${symbol} gives the highest hill.`, "The rule σ² = RSS/n holds only under Gaussian noise."];
    }
    const [narrow, wide] = [peaks[0], peaks[last()]].map(({ line }) => significant(line[1], 4));
    if (noise.line_depends_on_scale && narrow === wide) {
      return ["On these points the top ends where it began.", `Under ${label} noise it need not. Try the Stars data.`];
    }
    if (noise.line_depends_on_scale) {
      return [
        `Under ${label} noise the top can move sideways.`,
        `From narrow to wide, the best slope goes from ${narrow} to ${wide}: the width decides which points count as far. ` +
          "On the Stars data, Cauchy's top leaps.",
      ];
    }
    return [
      "The hill changes shape, but not place.",
      summit === null
        ? `So you can find the line without knowing ${symbol}.`
        : `So you can find the line without knowing ${symbol}. Which ${symbol} makes it highest? Then try Cauchy noise.`,
    ];
  }

  /** @param {number} now */
  function draw(now) {
    if (!hill.visible || !tops.visible) return;
    glide.advance(now);
    const { theme, answer } = stage;
    const { noise, variance, summit } = answer;
    const peak = answer.peaks[step()];
    const width = `${noise.symbol} = ${significant(peak.scale)}`;
    knobs.tint(noise.pen);
    drawHill(hill, theme, answer, peak);
    handle.place(drawTops(tops, theme, answer, peak, step() === summit), peak.scale, width);
    if (data.visible) drawData(data, theme, answer, peak);

    knobs.slider("step", answer.peaks, ({ scale }) => significant(scale));
    knobs.enable("climb", summit !== null);
    knobs.say("symbol", noise.symbol);
    knobs.numbers({ scale: peak.scale, variance: peak.scale ** 2 }, significant);
    knobs.numbers({ slope: peak.line[1] }, (slope) => significant(slope, 4));
    knobs.numbers({ loglik: peak.loglik }, logLikelihood);
    find(root, ".variance").hidden = !variance;
    // It keeps its room, so that the picture above holds still.
    find(root, ".estimates").style.visibility = variance && step() === summit ? "" : "hidden";
    find(root, ".estimates").style.display = variance ? "" : "none";
    if (variance) {
      const { likeliest, unbiased } = variance;
      knobs.numbers({ likeliest, unbiased }, significant);
      knobs.numbers({ "likeliest-scale": Math.sqrt(likeliest), "unbiased-scale": Math.sqrt(unbiased) }, significant);
    }
    knobs.coach(advice());
  }

  return stage;
}
