// Carries parts of a scene's state smoothly to new values. Any move of the learner's own takes over.

import { wantsStillness } from "./theme.js";

/** @import {AnyStage} from "./stage.js" */
/** @typedef {number | number[]} Value */

const GLIDE_MS = 900;

/** @param {Value} from @param {Value} to @param {number} share @returns {Value} */
export function between(from, to, share) {
  if (typeof from === "number") return from + share * (Number(to) - from);
  const ends = [to].flat();
  return from.map((value, i) => value + share * (ends[i] - value));
}

/** @param {AnyStage} stage @param {Record<string, Value>} goal */
export function glide(stage, goal) {
  stage.scene.checkpoint();
  const { state } = stage.scene;
  const [from, start] = [{ ...state }, performance.now()];
  let last = from;

  function step() {
    const names = Object.keys(goal);
    if (stage.scene.state !== state || names.some((name) => state[name] !== last[name])) return;
    const time = wantsStillness() ? 1 : (performance.now() - start) / GLIDE_MS;
    for (const name of names) {
      state[name] = time < 1 ? between(from[name], goal[name], time * time * (3 - 2 * time)) : goal[name];
    }
    last = { ...state };
    if (time < 1) requestAnimationFrame(step);
    stage.touched();
  }
  step();
}
