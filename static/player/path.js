// One of the app's own paths, for a learner alone: ?path=guided, and perhaps &step=3.

import { device } from "../keeping/storage.js";
import { playAlone } from "../path/learner.js";
import { addLink, addressOf, go, lessonLink, query } from "./navigation.js";

/** @import {Surroundings} from "../path/learner.js" */

/** @type {Surroundings} For any path that the player plays. */
export const surroundings = {
  addLink: (parent, lesson) => addLink(parent, lessonLink(lesson)),
  showEverything() {
    // From now on the site's bare address means the explorer, but Back should lead to the path.
    if (!location.search && !location.hash) history.replaceState(null, "", addressOf({ path: "guided" }));
    device.set("everything", true);
    go(addressOf({ part: "explorer" }));
  },
  onStep(index) {
    if (query().step) history.replaceState(null, "", addressOf({ ...query(), step: `${index + 1}` }) + location.hash);
  },
};

/** @param {HTMLElement} root */
export async function play(root) {
  const { path, step = "" } = query();
  if (path === "guided") device.remove("everything");
  const first = /^\d+$/.test(step) ? Number(step) - 1 : undefined;
  const learner = await playAlone(root, { stock: path || "guided" }, surroundings, first);
  document.title = `${learner.opened.path.title} · Likelihood Lab`;
}
