// Shape a distribution by hand, and try to beat the Gaussian's entropy at the same variance.

import { curve, drawBell, zip } from "../stage/curves.js";
import { add, find, readout, write } from "../stage/dom.js";
import { fixed } from "../stage/format.js";
import { Knobs } from "../stage/knobs.js";
import { label } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";
import { Run } from "../stage/run.js";
import { clamp } from "../stage/scale.js";
import { firstShape, Sculptor } from "../why/sculptor.js";

/** @import {Pen} from "../stage/types.js" */
/** @import {Bell} from "../stage/curves.js" */
/** @import {Shapes} from "../why/sculptor.js" */
/** @typedef {{label: string, pen: Pen, entropy: number, curve: number[]}} Family */
/** @typedef {{entropy: number | null, mean: number, sd: number, area: number, climb: number[][], families: Family[], bell: Bell}} Scored */

const CLIMB_MS = 2500;
const CLOSE = 0.025;

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<Shapes, {heights: number[]}, Scored>} */
  const stage = new Stage(root, {
    firstState: (opening) => ({ heights: firstShape(opening) }),
    request: () => sculptor.request,
    draw,
    describe,
  });
  const sculptor = new Sculptor(stage, find(root, ".main"));
  const rivals = new Plot(find(root, ".rivals"), stage.redraw);
  const ladder = find(root, ".ladder");

  /** @type {number[][]} */
  let path = [];
  let wantsClimb = false;
  const run = new Run(stage, (place) => {
    // Any move of the learner's own takes over.
    if (path.includes(stage.scene.state.heights)) stage.scene.state.heights = path[Math.round(place)];
    else run.stop();
  });
  const knobs = new Knobs(stage, {
    climb() {
      wantsClimb = true;
    },
  });

  /** @param {number | null} entropy */
  const entropyText = (entropy) => fixed(entropy ?? Number.NaN, 0.001);

  function describe() {
    const { entropy, families } = stage.answer;
    return `Your shape's entropy is ${entropyText(entropy)}, against the Gaussian's ${entropyText(families[0].entropy)}.`;
  }

  function advice() {
    const { answer, scene } = stage;
    if (answer.entropy === null) return ["There is no shape yet.", "Raise a bar."];
    if (scene.state.heights.join() === firstShape(scene.opening).join()) {
      return [
        "Entropy measures how hard an error is to guess.",
        "Predict first: at the same variance, which shape is hardest? Flat, perhaps? Sweep across the bars, and try to beat the Gaussian.",
      ];
    }
    const short = answer.families[0].entropy - answer.entropy;
    if (short < CLOSE) {
      return [
        "The nearer the top, the more like the bell.",
        "No shape can beat it. If all you know is the mean and the variance, the Gaussian assumes nothing more.",
      ];
    }
    return [
      `${entropyText(short)} short of the Gaussian.`,
      "Humps, gaps and hard edges are all clues to where an error will fall. Smooth them away, or press Raise the entropy.",
    ];
  }

  /** @param {number} place @param {string} name @param {number | null} entropy @param {string} colour */
  function showRung(place, name, entropy, colour) {
    if (!ladder.children[place]) {
      const made = add(ladder, "div", "rung");
      add(made, "span");
      add(made, "b");
      add(made, "i", "meter");
      find(made, "b").dataset.readout = place ? `entropy-${place}` : "entropy";
    }
    const rung = /** @type {HTMLElement} */ (ladder.children[place]);
    rung.style.color = colour;
    rung.style.setProperty("--share", `${100 * clamp((entropy ?? 0) / stage.answer.families[0].entropy, 0, 1)}%`);
    write(find(rung, "span"), name);
    readout(find(rung, "b"), entropy, entropyText(entropy));
  }

  function drawRivals() {
    const { theme, answer } = stage;
    const [x, y] = [
      { low: -4, high: 4 },
      { low: 0, high: 0.75 },
    ];
    rivals.begin(theme, { x, y, xLabel: "Error, at variance 1", yLabel: "Density", small: true });
    for (const family of answer.families) {
      curve(rivals, zip(answer.bell.at, family.curve), {
        colour: theme.of(family.pen),
        dash: family.pen.dash,
        width: 2.5,
      });
    }
  }

  /** @param {number} now */
  function draw(now) {
    const { plot } = sculptor;
    if (!plot.visible) return;
    const { theme, answer } = stage;
    if (wantsClimb && stage.link.upToDate) {
      wantsClimb = false;
      path = answer.climb;
      stage.scene.state.heights = path[0];
      run.start(0, path.length - 1, CLIMB_MS);
    }
    run.advance(now);
    const colour = knobs.tint(answer.bell.pen);

    const context = sculptor.draw("Error");
    drawBell(plot, answer.bell, colour, {
      centre: plot.x.low + answer.mean,
      spread: answer.sd,
      area: answer.area,
    });
    const caption = "Gaussian with your mean and variance";
    label(context, theme, caption, [plot.x.to - 8, plot.y.to + 10], { colour, bold: true, align: "right" });

    showRung(0, "Your shape", answer.entropy, theme.ink);
    for (const [place, family] of answer.families.entries()) {
      showRung(place + 1, family.label, family.entropy, theme.of(family.pen));
    }
    if (rivals.visible) drawRivals();
    knobs.coach(advice());
  }

  return stage;
}
