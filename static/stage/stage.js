// What every stage does: keep a scene for each data set, talk to Python, and draw at most once a frame.

import { add, attribute, find, write } from "./dom.js";
import { Link, unpack } from "./link.js";
import { Scene } from "./scene.js";
import { readTheme } from "./theme.js";
import { View } from "./view.js";

const SCENES_KEPT = 24;
const QUIET_MS = 350;

/** Outlives any one stage, so that a learner's work is still there after a visit to another lesson or data set.
 * @type {Map<string, Scene<any, any>>} */
const scenes = new Map();

/**
 * @template {object} O
 * @template {object} S
 * @typedef {object} Lesson
 * @property {(opening: O) => S} firstState
 * @property {() => object} request What Python needs to know besides the edits.
 * @property {(now: number) => void} draw
 * @property {() => string} describe One sentence on what the picture shows now, for a screen reader.
 */

/** @template {object} O @template {object} S @template {object} A Python's answer. */
export class Stage {
  // Both are set by the first reply, before anything is drawn or can be touched.
  scene = /** @type {Scene<O, S>} */ (/** @type {unknown} */ (null));
  answer = /** @type {A} */ (/** @type {unknown} */ (null));
  dragging = false;
  /** True from a touch until the learner has paused. */
  busy = false;
  /** A sentence about the last thing that the learner tried. */
  complaint = "";
  #frame = 0;
  #quiet = 0;

  /** @param {HTMLElement} root @param {Lesson<O, S>} lesson */
  constructor(root, lesson) {
    this.root = root;
    this.lesson = lesson;
    this.theme = readTheme(root);
    this.link = new Link(root, this.redraw);
    this.view = new View(root, this.touched);
    this.note = find(root, ".note");
    this.description = add(root, "p", "spoken");
    this.description.ariaLive = "polite";
    document.fonts.ready.then(this.redraw);
  }

  /** @param {Uint8Array} bytes @param {(request: object) => void} send */
  receive(bytes, send) {
    const reply = unpack(bytes);
    this.theme = readTheme(this.root);
    this.link.send = send;
    this.link.answered(reply.serial);

    const key = `${this.root.className} ${reply.data}`;
    const { opening } = reply;
    const scene =
      scenes.get(key) ?? (opening && new Scene(reply.data, opening, reply, this.lesson.firstState(opening)));
    if (!scene) return this.link.want({ data: null });
    scenes.delete(key);
    scenes.set(key, scene);
    if (scenes.size > SCENES_KEPT) scenes.delete([...scenes.keys()][0]);

    this.scene = scene;
    this.answer = reply.answer;
    // An answer that comes with the data knows nothing of the learner's edits. Wait for one that does.
    this.answerIsUsable = !opening || !scene.canUndo;
    this.#ask();
    this.redraw();
  }

  /** Call after the learner changes anything. */
  touched = () => {
    this.busy = true;
    this.complaint = "";
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => {
      this.busy = this.dragging;
      this.redraw();
    }, QUIET_MS);
    this.redraw();
  };

  redraw = () => {
    this.#frame ||= requestAnimationFrame((now) => {
      this.#frame = 0;
      if (!this.scene || !this.root.isConnected) return;
      this.view.show();
      this.#ask();
      if (this.answerIsUsable || this.link.stalled) {
        this.lesson.draw(now);
        if (!this.busy) write(this.description, this.lesson.describe());
      }
      const paused = this.link.stalled ? "Refits are paused: the app is not answering." : "";
      write(this.note, this.complaint || paused || /** @type {{note?: string}} */ (this.answer).note || "");
      attribute(this.root, "data-ready", this.link.upToDate && !this.#frame);
    });
  };

  #ask() {
    this.link.want({ data: this.scene.id, edits: this.scene.edits, state: this.lesson.request() });
  }
}

/** @typedef {Stage<any, any, any>} AnyStage */
