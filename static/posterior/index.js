// Prior × likelihood = posterior, as three maps of all lines.

import { heightLabel, LineMap } from "../line/map.js";
import { truthStroke } from "../stage/curves.js";
import { find } from "../stage/dom.js";
import { equation, fixed } from "../stage/format.js";
import { drawKey } from "../stage/key.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label, polyline } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Plot } from "../stage/plot.js";

/** @import {MapWindow} from "../line/map.js" */
/** @import {Ring} from "../line/model.js" */
/** @import {Line, Opening, Pen} from "../stage/types.js" */

/** @typedef {{peak: Line | null, slope_width: number | null, weight: number, rings: Ring[], lines: Line[]}} Bell A flat one has no peak. */
/** @typedef {{height: number, slope: number, width: number, points: number}} State */
/** @typedef {{widths: string[], pens: {prior: Pen, likelihood: Pen}}} PriorsOpening */
/** @typedef {Opening & PriorsOpening & {state: State, counts: number[], window: MapWindow, truth: Line}} FullOpening */

const BELLS = /** @type {const} */ (["prior", "likelihood", "posterior"]);
/** The data have swamped the prior once it has less than this share of the weight. */
const SWAMPED = 0.1;

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<FullOpening, State, Record<(typeof BELLS)[number], Bell>>} */
  const stage = new Stage(root, { firstState: ({ state }) => state, request: () => stage.scene.state, draw, describe });
  const knobs = new Knobs(stage);
  const plot = new Plot(find(root, ".scatter"), stage.redraw);
  const maps = BELLS.map((name) => new LineMap(stage, find(root, `[data-map=${name}]`)));
  const placePrior = maps[0].addDot("The prior's peak", ([height, slope]) => {
    Object.assign(stage.scene.state, { height, slope });
  });

  function colours() {
    const { theme, scene } = stage;
    const { prior, likelihood } = scene.opening.pens;
    return { prior: theme.of(prior), likelihood: theme.of(likelihood), posterior: theme.ink };
  }

  /** @param {(typeof BELLS)[number]} name */
  const slopeOf = (name) => stage.answer[name].peak?.[1] ?? Number.NaN;
  const shownBell = () => (stage.view.values.lines === "prior" ? "prior" : "posterior");

  function drawMaps() {
    const { answer, scene, theme } = stage;
    const { window } = scene.opening;
    const colour = colours();
    for (const [i, name] of BELLS.entries()) {
      const map = maps[i];
      const { rings, peak, lines } = answer[name];
      const context = map.begin(window, heightLabel(scene.opening), [{ rings, colour: colour[name], alpha: 0.1 }]);
      if (name === "posterior") {
        for (const factor of /** @type {const} */ (["prior", "likelihood"])) {
          const outermost = answer[factor].rings.slice(0, 1);
          map.drawContours(context, {
            rings: outermost,
            colour: colour[factor],
            alpha: 0,
            dash: scene.opening.pens[factor].dash,
          });
        }
      }
      if (name === shownBell()) for (const line of lines) dot(context, map.pixel(line), 1.5, colour[name]);
      if (name === "likelihood" && peak) map.mark(context, peak, "");
      if (!peak) {
        const { x, y } = map.plot;
        label(context, theme, "Flat: every line alike", [(x.from + x.to) / 2, y.to + 24], {
          colour: colour[name],
          bold: true,
        });
      }
    }
    const { height, slope } = scene.state;
    placePrior([height, slope], equation([height, slope], scene.opening).text);
  }

  /** @param {number} count */
  function drawLines(count) {
    const { answer, scene, theme } = stage;
    const { x_view, y_view, x_label, y_label, truth } = scene.opening;
    const context = plot.begin(theme, { x: x_view, y: y_view, xLabel: x_label, yLabel: y_label });
    /** @param {Line} line */
    const ends = (line) => [x_view.low, x_view.high].map((x) => plot.pixel(x, scene.heightOf(line, x)));
    const name = shownBell();
    const colour = colours();
    for (const line of answer[name].lines) polyline(context, ends(line), { colour: colour[name], alpha: 0.22 });
    for (let i = 0; i < count; i++) {
      const [radius, fill] = count > 50 ? [2, theme.edge] : [4.5, theme.data];
      dot(context, plot.pixel(scene.x[i], scene.y[i]), radius, fill, count > 50 ? undefined : { colour: theme.paper });
    }
    const best = { colour: colour.likelihood, width: 2.5 };
    const real = truthStroke(theme, 2);
    polyline(context, ends(answer.likelihood.peak ?? truth), best);
    polyline(context, ends(truth), real);

    const drawn = answer[name].lines.length;
    const key = [
      {
        text: drawn ? `${drawn} lines from the ${name}` : "A flat prior has no lines to draw",
        colour: colour[name],
        alpha: 0.5,
      },
      { text: "maximum likelihood", ...best },
      { text: "true line", ...real },
    ];
    drawKey(plot, theme, key);
  }

  function advice() {
    const { scene, answer } = stage;
    if (!answer.prior.peak) {
      return [
        "A flat prior gives back maximum likelihood.",
        "It multiplies every line alike, so the posterior is just the likelihood.",
      ];
    }
    if (answer.prior.weight < SWAMPED) {
      return [
        "The data swamp the prior.",
        "The likelihood is far narrower than the prior. Drag the prior about: how much does it matter now?",
      ];
    }
    return scene.state.points === scene.firstState.points && scene.state.width === scene.firstState.width
      ? [
          "The prior is what you believed before the data.",
          "Drag its peak: each spot is a line. Predict first: where will the posterior go as you add points? And if the prior is flat?",
        ]
      : [
          "The narrower hill has more say.",
          "The posterior is a compromise, and tighter than either. Slide the points up, or the width all the way to flat.",
        ];
  }

  function describe() {
    const slopes = BELLS.map((name) =>
      stage.answer[name].peak ? `The ${name} peaks at slope ${fixed(slopeOf(name), 0.01)}.` : `The ${name} is flat.`,
    );
    return slopes.join(" ");
  }

  function draw() {
    if (!plot.visible || maps.some((map) => !map.plot.visible)) return;
    const { counts, widths, pens } = stage.scene.opening;
    knobs.tint(pens.likelihood);
    knobs.slider("width", widths);
    const count = counts[knobs.slider("points", counts)];
    drawMaps();
    drawLines(count);
    for (const name of BELLS) {
      const { peak, slope_width } = stage.answer[name];
      knobs.numbers({ [`slope-${name}`]: peak?.[1], [`width-${name}`]: slope_width }, (value) => fixed(value, 0.01));
    }
    knobs.coach(advice());
  }

  return stage;
}
