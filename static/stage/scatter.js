// The main picture: the data's points, which can be picked, dragged, added and removed.

import { add, attribute, find, findAll } from "./dom.js";
import { fixed, steps } from "./format.js";
import { Handle, listenForDrags, pointerPixel } from "./gestures.js";
import { dot, label, polyline } from "./marks.js";
import { drawNames } from "./names.js";
import { Plot } from "./plot.js";

/** @import {Drag, Target} from "./gestures.js" */
/** @import {Context, Stroke} from "./marks.js" */
/** @import {AnyStage} from "./stage.js" */
/** @import {Line, Place, Range} from "./types.js" */

/** Above this many, points are drawn small and once, and a line wins a tie for the pointer. */
const CROWD = 300;

/** @type {Record<string, string[]>} Each one's label and tip. A layout lists those it wants in `data-edits`; Redo comes with Undo. */
const BUTTONS = {
  add: ["Add point", "Or double-click the plot"],
  remove: ["Remove", "Remove the selected point"],
  undo: ["Undo", "Ctrl+Z"],
  redo: ["Redo", "Ctrl+Shift+Z"],
  reset: ["Reset", "Start again. This too can be undone"],
};

export class Scatter {
  /** @type {Handle[]} The lesson's own handles. */
  handles = [];
  /** @type {(pixel: number[], tolerance: number) => Target | null} Anything else of the lesson's that drags. */
  otherTargetAt = () => null;
  /** @type {number | null} The point furthest from the line in hand. */
  worst = null;
  #outOfView = 0;
  #crowdKey = { edits: {}, selected: -1, text: "" };

  /** @param {AnyStage} stage */
  constructor(stage) {
    this.stage = stage;
    this.plot = new Plot(find(stage.root, ".scatter"), stage.redraw);
    this.point = new Handle(stage, this.plot, {
      name: "point",
      label: "Selected point. Arrow keys move it, comma and full stop pick another, Delete removes it",
      grab: () => this.#grabPoint(),
    });
    listenForDrags(stage, this.plot, (pixel, event) => this.#targetAt(pixel, event));
    this.#listenForEdits();
  }

  get crowded() {
    return this.stage.scene.count > CROWD;
  }

  /** The points that get special marks: Python's few, the worst, and any that the learner is pointing at. */
  get featured() {
    const { scene, answer } = this.stage;
    const numbers = new Set([...answer.featured, this.worst, scene.selected, scene.hovered]);
    return [...numbers].filter((number) => scene.has(number));
  }

  /** @param {number} number */
  nameOf(number) {
    return this.stage.scene.opening.names?.[number] || `Point ${fixed(number + 1, 1)}`;
  }

  /** @param {number} number */
  pixelOf(number) {
    return this.plot.pixel(this.stage.scene.x[number], this.stage.scene.y[number]);
  }

  /** Where a line crosses the plot, cut off a little way beyond its top and bottom.
   * @param {Line} line */
  ends(line) {
    const { x, y } = this.plot;
    return [x.from, x.to].map((across) => {
      const up = y.pixel(this.stage.scene.heightOf(line, x.value(across)));
      const kept = y.inside(up, -2000);
      const gradient = (line[1] * y.pixelsPerUnit) / x.pixelsPerUnit;
      return [kept === up || !gradient ? across : x.inside(across + (kept - up) / gradient), kept];
    });
  }

  /** @param {Context} context @param {Line} line @param {Stroke} stroke */
  drawLine(context, line, stroke) {
    const ends = this.ends(line);
    if (this.crowded)
      polyline(context, ends, { ...stroke, colour: this.stage.theme.paper, width: (stroke.width ?? 1) + 3 });
    polyline(context, ends, stroke);
  }

  /** @param {Range} [xView] In place of the opening's. */
  begin(xView) {
    const { scene, theme } = this.stage;
    const { x_view, y_view, x_ticks, x_label, y_label } = scene.opening;
    const axes = { x: xView ?? x_view, y: y_view, xTicks: xView ? null : x_ticks, xLabel: x_label, yLabel: y_label };
    return this.plot.begin(theme, axes, [scene, this.#crowdShown()], (back) => this.#drawCrowd(back));
  }

  /** @param {Context} context */
  drawPoints(context) {
    const { scene, theme, root } = this.stage;
    this.stage.classLines?.draw(context, this);
    const radius = scene.count > 60 && !this.crowded ? 3.5 : 5;
    let outOfView = this.#outOfView;
    for (const number of this.crowded ? this.featured : scene.x.keys()) {
      if (!scene.has(number)) continue;
      const grown = number === scene.hovered ? 2 : 0;
      const pixel = this.pixelOf(number);
      if (this.#onAxes(pixel)) {
        dot(context, pixel, radius + grown, theme.data, { colour: theme.paper, width: 1.25 });
      } else {
        // A hollow dot at the edge stands for a point beyond it.
        dot(context, this.plot.inside(pixel, radius), radius - 1, theme.paper, { colour: theme.data, width: 1.5 });
        if (!this.crowded || number === scene.selected) outOfView += 1;
      }
    }
    drawNames(context, this);
    if (outOfView) {
      const text = `${fixed(outOfView, 1)} beyond these axes, still counted`;
      label(context, theme, text, [this.plot.x.to - 8, this.plot.y.from - 12], {
        align: "right",
        colour: theme.muted,
        size: 13,
      });
    }

    const chosen = scene.selected;
    this.point.element.classList.toggle("put-away", !this.stage.shows("points"));
    this.point.element.classList.toggle("unused", !scene.has(chosen));
    if (scene.has(chosen)) {
      const step = steps(scene.opening);
      const description = `${this.nameOf(chosen)}: x ${fixed(scene.x[chosen], step.x)}, y ${fixed(scene.y[chosen], step.y)}`;
      this.point.place(this.plot.inside(this.pixelOf(chosen)), scene.y[chosen], description);
    } else {
      this.point.place([this.plot.x.from, this.plot.y.from], 0, "None selected");
    }
    const possible = { add: scene.canAdd, remove: scene.canRemove, undo: scene.canUndo, redo: scene.canRedo };
    for (const [action, can] of Object.entries(possible)) {
      for (const button of findAll(root, `[data-action=${action}]`)) attribute(button, "aria-disabled", !can);
    }
  }

  /** @param {number[]} pixel */
  #onAxes(pixel) {
    return this.plot.inside(pixel).every((value, i) => value === pixel[i]);
  }

  /** Changes whenever the back layer must: it holds every point of a crowd but the selected one. */
  #crowdShown() {
    const { edits, selected } = this.stage.scene;
    if (!this.crowded) return "";
    if (edits !== this.#crowdKey.edits || selected !== this.#crowdKey.selected) {
      this.#crowdKey = {
        edits,
        selected: selected ?? -1,
        text: JSON.stringify([selected, { ...edits, [selected ?? -1]: 0 }]),
      };
    }
    return this.#crowdKey.text;
  }

  /** @param {Context} context */
  #drawCrowd(context) {
    const { scene, theme } = this.stage;
    const { x, y } = this.plot;
    this.#outOfView = 0;
    if (!this.crowded) return;
    const size = scene.count > 20_000 ? 1.5 : scene.count > 3000 ? 2 : 3;
    context.fillStyle = theme.data;
    context.globalAlpha = Math.max(0.08, Math.min(0.5, 30 / Math.sqrt(scene.count)));
    for (let number = 0; number < scene.x.length; number++) {
      const [across, up] = [x.pixel(scene.x[number]), y.pixel(scene.y[number])];
      if (number === scene.selected || Number.isNaN(across)) continue;
      if (across < x.from || across > x.to || up > y.from || up < y.to) this.#outOfView += 1;
      else context.fillRect(across - size / 2, up - size / 2, size, size);
    }
  }

  /** @param {number[]} pixel @param {number} tolerance */
  #nearest([across, up], tolerance) {
    const { x, y } = this.stage.scene;
    let [found, least] = [/** @type {number | null} */ (null), tolerance * tolerance];
    for (let number = 0; number < x.length; number++) {
      const distance = (this.plot.x.pixel(x[number]) - across) ** 2 + (this.plot.y.pixel(y[number]) - up) ** 2;
      if (distance < least) [found, least] = [number, distance];
    }
    return found;
  }

  /** @param {number[]} pixel @param {PointerEvent} event @returns {Target | null} */
  #targetAt(pixel, event) {
    const { scene } = this.stage;
    const tolerance = event.pointerType === "touch" ? 22 : 11;
    /** @param {number[]} other */
    const distanceTo = ([x, y]) => Math.hypot(x - pixel[0], y - pixel[1]);
    const candidates = scene.has(scene.selected) ? [...this.handles, this.point] : this.handles;
    const [handle] = candidates
      .filter(({ at }) => distanceTo(at) < tolerance + 5)
      .sort((a, b) => distanceTo(a.at) - distanceTo(b.at));
    const other = handle?.target ?? this.otherTargetAt(pixel, tolerance);
    if (!this.stage.shows("points")) return handle === this.point ? null : other;

    let number = this.crowded && other ? null : this.#nearest(pixel, tolerance);
    if (number !== null && handle && distanceTo(handle.at) <= distanceTo(this.pixelOf(number)) + 2) number = null;
    this.#hover(number ?? (handle === this.point ? scene.selected : null));
    if (number === null) return other;
    const grab = () => {
      scene.selected = number;
      return this.#grabPoint();
    };
    return { grab, handle: this.point, cursor: "move" };
  }

  /** @param {number | null} number */
  #hover(number) {
    const { scene } = this.stage;
    if (!scene || scene.hovered === number) return;
    scene.hovered = number;
    this.stage.redraw();
  }

  /** @returns {Drag} */
  #grabPoint() {
    const { scene } = this.stage;
    const number = scene.selected;
    if (!scene.has(number)) return () => {};
    const [x, y] = [scene.x[number], scene.y[number]];
    const [across, up] = this.plot.inside(this.pixelOf(number));
    return (dx, dy) => {
      const [newX, newY] = this.#placeAt([across + dx, up + dy]);
      scene.move(number, [dx ? newX : x, dy ? newY : y]); // A trip through pixels would round the other one.
    };
  }

  /** @param {number[]} pixel @returns {Place} */
  #placeAt(pixel) {
    const [across, up] = this.plot.inside(pixel, 6);
    return [this.plot.x.value(across), this.plot.y.value(up)];
  }

  #listenForEdits() {
    const { stage, plot } = this;
    /** @param {(scene: AnyStage["scene"]) => void} edit */
    const apply = (edit) => {
      if (!stage.scene) return;
      edit(stage.scene);
      stage.touched();
    };
    /** @param {number[]} pixel */
    const addAt = (pixel) => {
      apply((scene) => scene.add(this.#placeAt(pixel)));
      this.point.element.focus({ preventScroll: true });
    };
    /** @type {Record<string, () => void>} */
    const actions = {
      // Each one lands a little to the right of the last, so that none hides another.
      add: () => addAt([plot.width * (0.35 + 0.04 * (stage.scene.x.length % 8)), plot.height * 0.2]),
      remove: () => apply((scene) => scene.removeSelected()),
      undo: () => apply((scene) => scene.undo()),
      redo: () => apply((scene) => scene.redo()),
      reset: () => apply((scene) => scene.reset()),
    };
    /** @type {string[]} */
    const offered = [];
    for (const row of findAll(stage.root, "[data-edits]")) {
      for (const name of (row.dataset.edits ?? "").replace("undo", "undo redo").split(" ")) {
        const button = add(row, "button");
        [button.textContent, button.title] = BUTTONS[name];
        button.dataset.action = name;
        button.addEventListener("click", actions[name]);
        offered.push(name);
      }
    }

    plot.element.addEventListener("dblclick", (event) => {
      const pixel = pointerPixel(plot, event);
      const mayAdd = offered.includes("add") && stage.shows("edits");
      if (mayAdd && this.#onAxes(pixel) && !this.#targetAt(pixel, /** @type {PointerEvent} */ (event))) addAt(pixel);
    });
    plot.element.addEventListener("pointerleave", () => this.#hover(null));
    this.point.element.addEventListener("focus", () => {
      if (stage.scene?.selected === null) apply((scene) => scene.selectNext(1));
    });
    this.point.element.addEventListener("keydown", ({ key }) => {
      if ((key === "Delete" || key === "Backspace") && offered.includes("remove")) actions.remove();
      if (key === "," || key === ".") apply((scene) => scene.selectNext(key === "," ? -1 : 1));
    });
    stage.root.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      const key = event.key.toLowerCase();
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
    });
  }
}
