// Plays a path for a learner alone: it shows where they are, remembers it, and never locks Next.

import { allWork, learnerSeed } from "../keeping/answers.js";
import { showsOwnData } from "../keeping/lectures.js";
import { tab } from "../keeping/storage.js";
import { fetchText } from "../loader.js";
import { addButton } from "../questions/fields.js";
import { call } from "../stage/calls.js";
import { add, attribute, find, findAll, write } from "../stage/dom.js";
import { followTheme } from "../stage/theme.js";
import { Pictures } from "./pictures.js";
import { Progress } from "./progress.js";
import { showRecap } from "./recap.js";
import { StepPanel } from "./step.js";

/** @import {OpenPath, PathRequest} from "python/paths/playing" */
/** @import {Stage} from "../stage/stage.js" */

/**
 * @typedef {object} Surroundings What differs between Streamlit's page and the player.
 * @property {(parent: HTMLElement, lesson: string) => HTMLElement} addLink
 * @property {(parent: HTMLElement) => HTMLElement} [addLectures] A link to the teacher's page, if there is one.
 * @property {() => void} showEverything
 * @property {(index: number) => void} [onStep]
 * @property {string} [table] The key to the data, if any step shows someone's own.
 * @property {(panel: HTMLElement, learner: Learner) => void} [showEnding] Fills the step that homework ends with.
 */

/**
 * @param {HTMLElement} root @param {Partial<PathRequest>} which A stock path's id, or a teacher's path.
 * @param {Surroundings} surroundings @param {number} [first] The step to open at, instead of resuming.
 */
export async function playAlone(root, which, surroundings, first) {
  const owner = `${which.is_homework ? "homework" : "path"}:${which.path?.id ?? which.stock}`;
  const open = async () => {
    const attempts = Object.fromEntries(Object.entries(allWork(owner)).map(([id, work]) => [id, work.attempt]));
    const opened = await call("open_path", () => ({ ...which, seed: learnerSeed(owner), attempts }));
    for (const [i, step] of opened.path.steps.entries()) {
      // With no picture, there is no line to drag.
      if (step.question?.kind === "line" && showsOwnData(step) && !surroundings.table)
        step.question = opened.posed[i] = null;
    }
    if (opened.ending) opened.path.steps.push(opened.ending);
    return opened;
  };
  const files = ["layout.html", "style.css"].map((name) => fetchText(new URL(name, import.meta.url)));
  const [opened, layout, style] = await Promise.all([open(), ...files]);
  followTheme(root);
  root.className = "path alone";
  root.innerHTML = `<style>${style}</style>${layout}`;
  const learner = new Learner(root, /** @type {OpenPath} */ (opened), which, owner, surroundings, open);
  learner.open(first ?? learner.placeInHistory ?? learner.progress.place);
  return learner;
}

export class Learner {
  index = 0;
  /** @type {StepPanel | null} */
  #panel = null;

  /**
   * @param {HTMLElement} root @param {OpenPath} opened @param {Partial<PathRequest>} which
   * @param {string} owner @param {Surroundings} surroundings @param {() => Promise<OpenPath>} open Poses the questions again.
   */
  constructor(root, opened, which, owner, surroundings, open) {
    this.root = root;
    this.opened = opened;
    this.surroundings = surroundings;
    this.pose = open;
    this.which = which;
    this.progress = new Progress(opened.path, owner);
    this.pictures = this.#newPictures();
    this.contents = /** @type {HTMLDetailsElement} */ (find(root, ".contents"));

    for (const [index, step] of this.steps.entries()) {
      add(find(root, ".pips"), "i");
      addButton(add(find(root, "nav ol"), "li"), step.title, () => this.goTo(index));
    }
    addButton(find(root, "nav"), "Start again", () => this.startAgain(), "quiet");
    const lectures = surroundings.addLectures?.(find(root, "nav"));
    if (lectures) write(lectures, "For teachers: Lectures");
    if (which.is_homework) write(find(root, ".set-as"), `Homework: ${opened.path.title}`);
    /** @param {string} action @param {() => void} act */
    const on = (action, act) => find(root, `[data-action=${action}]`).addEventListener("click", act);
    on("next", () => this.goTo(this.index + 1));
    on("back", () => this.goTo(this.index - 1));
    on("everything", surroundings.showEverything);
    addEventListener("popstate", () => {
      if (root.isConnected && this.placeInHistory !== undefined) this.open(this.placeInHistory);
    });
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.contents.removeAttribute("open"));
    root.addEventListener("pointerdown", ({ target }) => {
      if (!this.contents.contains(/** @type {Node} */ (target))) this.contents.open = false;
    });
  }

  get steps() {
    return this.opened.path.steps;
  }

  /** @returns {number | undefined} */
  get placeInHistory() {
    return history.state?.[this.progress.owner];
  }

  /** The browser's Back then returns to the step that was left. A page around an iframe keeps its history to itself.
   * @param {number} index */
  goTo(index) {
    if (index !== this.index && parent === window) history.pushState(null, "");
    this.open(index);
    find(this.root, "h1").focus({ preventScroll: true });
    if (parent === window) this.root.scrollIntoView();
  }

  /** @param {number} index */
  open(index) {
    this.#panel?.leave();
    const { root, progress, pictures, opened, surroundings } = this;
    this.index = progress.place = Math.min(Math.max(index, 0), this.steps.length - 1);
    const step = this.steps[this.index];
    const frame = { progress, pictures, onChange: () => this.#show(), poseAgain: () => this.#poseAgain() };
    this.#panel = new StepPanel(find(root, ".step"), step, opened.posed[this.index] ?? null, frame);
    if (step === opened.ending) surroundings.showEnding?.(find(root, ".step"), this);
    this.contents.open = false;
    write(find(root, "h1"), step.title);
    attribute(root, "data-step", this.index + 1);
    root.classList.toggle("ending", step.is_recap);
    find(root, ".recap").hidden = !step.is_recap;
    const ways = { ...surroundings, goTo: (/** @type {number} */ other) => this.goTo(other) };
    if (step.is_recap) showRecap(find(root, ".recap"), opened.recap, progress, ways);
    this.#show();
    surroundings.onStep?.(this.index);
    if (root.isConnected) history.replaceState({ [progress.owner]: this.index }, "");
  }

  #show() {
    const { root, index, steps, progress } = this;
    this.#panel?.show();
    this.pictures.show(index, this.#panel?.predicting, this.#panel?.asksForLine);
    write(find(root, ".count"), `${index + 1} of ${steps.length}`);
    const [pips, entries] = [findAll(root, ".pips i"), findAll(root, "nav li button")];
    for (const [i, step] of steps.entries()) {
      for (const mark of [pips[i], entries[i]]) {
        attribute(mark, "data-done", progress.isDone(step));
        attribute(mark, "aria-current", i === index && "step");
      }
      entries[i].ariaLabel = `${step.title}${progress.isDone(step) ? ", done" : ""}`;
    }
    find(root, "footer [data-action=back]").hidden = index === 0;
    const next = find(root, "footer [data-action=next]");
    next.hidden = index === steps.length - 1;
    next.classList.toggle("lead", progress.isDone(steps[index]));
  }

  #newPictures() {
    /** @param {Stage<any, any>} stage */
    const drawn = (stage) => {
      const { goal } = this.steps[this.index];
      if (goal && this.pictures.host.hasArrived && stage.hasAchieved(goal)) this.#panel?.finish("done");
    };
    const run = tab.get(`run ${this.progress.owner}`, this.which.is_homework ? "homework " : "");
    const pictures = new Pictures(find(this.root, ".picture"), this.opened.path, { drawn }, run);
    pictures.table = this.surroundings.table ?? "";
    return pictures;
  }

  async #poseAgain() {
    const { index } = this;
    this.opened = await this.pose();
    if (index !== this.index) return;
    this.open(index);
    find(this.root, ".check input")?.focus();
  }

  async startAgain() {
    if (!confirm("Forget your answers on this path, and start again?")) return;
    this.#panel = null;
    this.progress.forget();
    this.pictures.host.close();
    tab.set(`run ${this.progress.owner}`, `${Date.now()} `);
    this.opened = await this.pose();
    this.pictures = this.#newPictures();
    this.goTo(0);
  }
}
