// The ready lecture of ui/lecture.py: stepping through its scenes, and the banner with each one's question.

import { presenting } from "../stage/address.js";
import { find, write } from "../stage/dom.js";
import { current } from "./current.js";
import { go, HOME } from "./navigation.js";

let answeredScene = 0;

export const startLecture = () => go(HOME + current.page.start);

/** @param {number} direction */
export function step(direction) {
  const { lecture, start } = current.page;
  // From the address, not from Python's last word, so that quick presses all count.
  const now = Number(new URLSearchParams(location.search).get("scene")) || 0;
  const next = now ? lecture[now - 1 + direction]?.link : direction > 0 && start;
  if (next) go(HOME + next);
}

export function toggleAnswer() {
  answeredScene = answeredScene ? 0 : current.page.scene;
  showLecture();
}

export function showLecture() {
  const { root, page } = current;
  const scene = page.lecture[page.scene - 1];
  if (answeredScene !== page.scene) answeredScene = 0;
  find(root, ".remote").hidden = !presenting();
  find(root, ".banner").hidden = find(root, "[data-command=previous]").hidden = !scene;
  write(find(root, ".count"), scene ? `${page.scene}/${page.lecture.length}` : "");
  write(find(root, ".question"), scene && !answeredScene ? scene.question : "");
  write(find(root, ".answer"), scene && answeredScene ? scene.answer : "");
  write(find(root, "[data-command=answer]"), answeredScene ? "Question" : "Answer");
}
