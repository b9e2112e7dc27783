// Walking downhill: plays the routes that Python has walked, on the map and over the points.

import { Grips } from "../line/grips.js";
import { LineMap } from "../line/map.js";
import { Model } from "../line/model.js";
import { Picture } from "../line/picture.js";
import { whole } from "../stage/counts.js";
import { find } from "../stage/dom.js";
import { equation, significant } from "../stage/format.js";
import { between } from "../stage/glide.js";
import { drawKey } from "../stage/key.js";
import { Knobs } from "../stage/knobs.js";
import { dot, label, polyline } from "../stage/marks.js";
import { Stage } from "../stage/old-stage.js";
import { Run } from "../stage/run.js";
import { Scatter } from "../stage/scatter.js";

/** @import {MapWindow} from "../line/map.js" */
/** @import {Ring} from "../line/model.js" */
/** @import {AnyStage} from "../stage/old-stage.js" */
/** @import {Line, Opening, Pen} from "../stage/types.js" */

/** @typedef {{lines: Line[], rss: number[], arrival: number | null, diverges: boolean}} Route */
/**
 * @typedef {object} Walk
 * @property {Route} batch
 * @property {Route} lms
 * @property {number[]} visited The point that LMS looks at next, for each frame.
 * @property {boolean} centring_helps Would both arrive, where now they do not?
 * @property {Line} best
 * @property {number} rss
 * @property {number} limit The rate above which batch descent diverges.
 * @property {{window: MapWindow, rings: Ring[], origin: number}} map Heights are taken at its origin.
 */
/** @typedef {{line: Line, rate: number, frame: number}} State The starting line, and places in `rates` and `steps`. */
/** @typedef {Opening & {state: State, pen: Pen, other: Pen, rates: number[], steps: number[]}} DescentOpening */

const ROUTES = /** @type {const} */ (["batch", "lms"]);
/** Play starts slowly, while single steps are worth watching: log(frame + HEAD_START) rises at a steady pace. */
const HEAD_START = 9;
const PACE_MS = 3000;
const NAMES = { batch: "Batch", lms: "LMS" };

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Stage<DescentOpening, State, {featured: number[], walk: Walk | null}>} */
  const stage = new Stage(root, { firstState: ({ state }) => state, request, draw, describe });
  const scatter = new Scatter(stage);
  const model = new Model(/** @type {AnyStage} */ (stage));
  const grips = new Grips(model, scatter, new Picture(model, scatter));
  const map = new LineMap(stage, find(root, ".map"));
  const placeStart = map.addDot("The starting line on the map", (place) => {
    model.state.line = heightsAt(-(stage.answer.walk?.map.origin ?? 0), place);
  });
  let frame = 0;
  /** While playing, how far it is towards the next frame. */
  let share = 0;
  const run = new Run(stage, playTo, stage.redraw);
  const knobs = new Knobs(stage, {
    play,
    step: () => pauseAt(frame + 1),
    rewind: () => pauseAt(0),
    undo: run.stop,
    reset: run.stop,
  });
  find(root, "[data-knob=frame]").addEventListener("input", () => pauseAt(stage.scene.state.frame));

  function request() {
    const { line, rate } = stage.scene.state;
    return { height: line[0], slope: line[1], rate, centred: Number(Boolean(stage.view.values.centred)) };
  }

  /** The same line, with its height taken further along.
   * @param {number} shift @param {Line} line @returns {Line} */
  function heightsAt(shift, [height, slope]) {
    return [height + slope * shift, slope];
  }

  function lastFrame() {
    return stage.scene.opening.steps.length - 1;
  }

  /** @param {number} wanted */
  function pauseAt(wanted) {
    run.stop();
    frame = stage.scene.state.frame = Math.min(wanted, lastFrame());
  }

  function play() {
    const from = frame === lastFrame() ? 0 : frame;
    run.toggle(Math.log(from + HEAD_START), Math.log(lastFrame() + HEAD_START), PACE_MS);
  }

  /** @param {number} log */
  function playTo(log) {
    const reached = Math.exp(log) - HEAD_START + 1e-9; // Rounding must not leave it just short of a frame.
    stage.scene.state.frame = Math.floor(reached);
    share = reached % 1;
  }

  /** The lines so far, ending with the one in hand. A route that diverges ends early.
   * @param {Route} route */
  function trail({ lines }) {
    const passed = lines.slice(0, frame + 1);
    const next = run.playing && lines[frame + 1];
    return next ? [...passed, /** @type {Line} */ (between(lines[frame], next, share))] : passed;
  }

  /** @param {Route} route */
  function hasArrived({ arrival }) {
    return arrival !== null && arrival <= stage.scene.opening.steps[frame];
  }

  /** @param {Route} route */
  function progress(route) {
    if (hasArrived(route)) return `at step ${whole(route.arrival ?? 0)}`;
    return route.diverges && frame >= route.rss.length - 1 ? "diverged" : "not yet";
  }

  /** @param {Walk | null} walk */
  function advice(walk) {
    if (!walk) return ["No valley to walk down.", "Undo, or move a point, to get one back."];
    const { centred } = stage.view.values;
    const limit = significant(walk.limit);
    if (walk.batch.diverges) {
      return [
        "Too fast.",
        `Above a rate of about ${limit}, each batch step overshoots by more than the last, so in the end RSS grows.`,
      ];
    }
    if (progress(walk.lms) === "diverged") {
      return ["Too fast for LMS.", "One far-out point can throw it further than the average would. Lower the rate."];
    }
    if (hasArrived(walk.batch) && hasArrived(walk.lms)) {
      const next = centred
        ? "Now raise the rate until it breaks."
        : "Ticking Centre x subtracts the mean from every x. Predict first: will that shorten the walk?";
      return [
        "Both routes end at the formula's line.",
        `RSS has only one valley, so the start does not matter. ${next}`,
      ];
    }
    if (frame === lastFrame()) {
      return [
        hasArrived(walk.batch)
          ? "LMS is out of steps."
          : hasArrived(walk.lms)
            ? "Batch is out of steps."
            : "Out of steps.",
        walk.centring_helps
          ? "The further x is from zero, the narrower the valley and the slower the walk. Tick Centre x, which subtracts its mean."
          : "Small steps crawl, and large ones bounce. Try another rate.",
      ];
    }
    return centred
      ? [
          "With its mean taken off x, the valley is a bowl.",
          "Downhill now points straight at the best line. How many steps will it take?",
        ]
      : [
          "Two routes look for the least RSS, a step at a time.",
          "Batch asks every point the way downhill. LMS (least mean squares) asks only one, so some of its steps can go uphill. " +
            (frame ? "Will they end at the same line?" : "Predict first: will they end at the same line? Press Play."),
        ];
  }

  /** @param {Line} [line] */
  const written = (line) => (line ? equation(line, stage.scene.opening).text : "–");

  function describe() {
    const { walk } = stage.answer;
    if (!walk) return "No line can be fitted.";
    if (run.playing) return "Both routes are walking.";
    const routes = ROUTES.map((name) => `${NAMES[name]} arrived: ${progress(walk[name])}.`);
    return `Step ${stage.scene.opening.steps[frame]}. ${routes.join(" ")}`;
  }

  /** @param {"batch" | "lms"} name */
  function strokeOf(name) {
    const { pen, other } = stage.scene.opening;
    const chosen = name === "batch" ? pen : other;
    return { colour: stage.theme.of(chosen), dash: chosen.dash, width: 3.5 };
  }

  /** @param {Walk} walk */
  function drawMap(walk) {
    const { theme, scene } = stage;
    const { window, rings, origin } = walk.map;
    const yLabel = stage.view.values.centred ? "ŷ at the mean x" : "Intercept: ŷ at x = 0";
    const context = map.begin(window, yLabel, [{ rings, colour: theme.squares, fill: theme.squaresFill, alpha: 0.06 }]);
    for (const name of ROUTES.toReversed()) {
      const { colour } = strokeOf(name);
      const pixels = trail(walk[name]).map((line) => map.pixel(heightsAt(origin, line)));
      polyline(context, pixels, { colour, width: name === "batch" ? 2.5 : 1.25 });
      for (const pixel of pixels.slice(0, 100)) dot(context, pixel, name === "batch" ? 3 : 1.75, colour);
      const [across, up] = pixels[pixels.length - 1];
      dot(context, [across, up], 6, colour, { colour: theme.paper, width: 1.5 });
      const side = name === "batch" ? -1 : 1;
      const place = [map.plot.x.inside(across + 30 * side, 22), map.plot.y.inside(up - 16, 9)];
      label(context, theme, NAMES[name], place, { colour, bold: true });
    }
    map.mark(context, heightsAt(origin, walk.best), "best");
    placeStart(heightsAt(origin, scene.state.line), equation(scene.state.line, scene.opening).text);
  }

  /** @param {Walk | null} walk */
  function drawLines(walk) {
    const { scene, theme } = stage;
    const context = scatter.begin();
    const start = { colour: theme.ink, width: 1.5 };
    scatter.drawLine(context, scene.state.line, start);
    if (walk) for (const name of ROUTES) scatter.drawLine(context, trail(walk[name]).slice(-1)[0], strokeOf(name));
    const asked = walk?.visited[frame] ?? null;
    if (scene.has(asked))
      dot(context, scatter.pixelOf(asked), 10, "transparent", { colour: strokeOf("lms").colour, width: 2.5 });
    scatter.drawPoints(context);
    grips.draw(context, false);
    const routes = ROUTES.map((name) => ({ text: NAMES[name], ...strokeOf(name) }));
    drawKey(scatter.plot, theme, [{ text: "start", ...start }, ...routes]);
  }

  /** @param {number} now */
  function draw(now) {
    if (!scatter.plot.visible || !map.plot.visible) return;
    const { steps, rates, pen } = stage.scene.opening;
    const { walk } = stage.answer;
    run.advance(now);
    frame = knobs.slider("frame", steps, whole);
    knobs.slider("rate", rates);
    knobs.tint(pen);
    knobs.say("play", run.label);

    drawLines(walk);
    map.plot.element.style.visibility = walk ? "" : "hidden";
    if (walk) drawMap(walk);
    for (const name of ROUTES) {
      knobs.numbers({ [`rss-${name}`]: walk?.[name].rss[frame] }, (rss) => significant(rss, 4));
      knobs.say(`line-${name}`, written(walk?.[name].lines[frame]));
      knobs.say(`arrived-${name}`, walk ? progress(walk[name]) : "–");
    }
    knobs.say("line", written(walk?.best));
    knobs.numbers({ rss: walk?.rss }, (rss) => significant(rss, 4));
    knobs.coach(advice(walk));
  }

  return stage;
}
