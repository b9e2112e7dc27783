// What every stage does: keep a scene for each data set, talk to Python, and draw at most once a frame.

import { address, DAMAGED, dataInAddress, hasNews, isCurrent, presenting, takeNews, writeAddress } from "./address.js";
import { add, attribute, find, write } from "./dom.js";
import { Link, unpack } from "./old-link.js";
import { restore, save } from "./saving.js";
import { Scene } from "./scene.js";
import { readTheme } from "./theme.js";
import { View } from "./view.js";

const SCENES_KEPT = 24;
const QUIET_MS = 350;
/** Safari allows about three changes of address a second. */
const ADDRESS_DELAY_MS = 350;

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
  #addressTimer = 0;
  /** The address, less its fragment, that the scene belongs to. */
  #place = "";
  #private = false;
  #dataIsMissing = false;

  /** @param {HTMLElement} root @param {Lesson<O, S>} lesson */
  constructor(root, lesson) {
    this.root = root;
    this.name = root.classList[1];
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

    const key = `${this.name} ${reply.data}`;
    const { opening } = reply;
    const scene =
      scenes.get(key) ?? (opening && new Scene(reply.data, opening, reply, this.lesson.firstState(opening)));
    if (!scene) return this.link.want({ data: null });
    scenes.delete(key);
    scenes.set(key, scene);
    if (scenes.size > SCENES_KEPT) scenes.delete([...scenes.keys()][0]);

    const isNew = scene !== this.scene;
    this.scene = scene;
    this.answer = reply.answer;
    this.#private = reply.private;
    this.#dataIsMissing = reply.data_is_missing;
    address.stage = this;
    // Otherwise the page says when, since a stage that is on its way out can still get replies.
    if (isNew && isCurrent(reply.query)) this.followAddress();
    this.redraw();
    // An answer that comes with the data knows nothing of the learner's changes. Wait for one that does.
    this.answerIsUsable = !opening || JSON.stringify(save(scene)) === "{}";
    this.#ask();
  }

  /** Take up a scene that the address has brought, and from then on keep the address up to date. */
  followAddress() {
    this.#place = location.pathname + location.search;
    this.redraw();
    if (!hasNews() || (dataInAddress() && this.#dataIsMissing)) return; // The link's data has yet to arrive.
    const saved = takeNews();
    if (!saved || (saved.stage ?? this.name) !== this.name) return;
    if (restore(this.scene, saved)) this.view.restore(saved.view);
    else address.complain(DAMAGED);
  }

  /** All that the learner has changed. Null if nothing, except at a projector, where Back must undo a scene's layers. */
  save() {
    const saved = { ...save(this.scene), view: this.view.save() };
    return JSON.stringify(saved) === "{}" && !presenting() ? null : { stage: this.name, ...saved };
  }

  #writeAddress = () => {
    this.#addressTimer = 0;
    if (this.dragging || !this.root.isConnected || this.#place !== location.pathname + location.search) return;
    // Even a line or a moved point says something about private data.
    writeAddress(this.#private && !address.dataPart ? null : this.save());
  };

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
      this.#addressTimer ||= setTimeout(this.#writeAddress, ADDRESS_DELAY_MS);
      const paused = this.link.stalled ? "Refits are paused: the app is not answering." : "";
      write(this.note, this.complaint || paused || /** @type {{note?: string}} */ (this.answer).note || "");
      attribute(this.root, "data-ready", this.link.upToDate && !this.#frame);
    });
  };

  #ask() {
    this.link.want({ data: this.scene.id, edits: this.scene.edits, state: this.lesson.request() });
  }
}

/** @typedef {any} AnyStage */
