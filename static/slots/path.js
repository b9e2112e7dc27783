// A path on Streamlit's first page. A bare address opens the guided one, unless the learner has asked for everything.

import { device } from "../keeping/storage.js";
import { go } from "../page/navigation.js";
import { playAlone } from "../path/learner.js";
import { add } from "../stage/dom.js";

/** @import {PathSlot} from "python/ui/slots" */

const EXPLORER = "?part=explorer";

/** @param {HTMLElement} parent @param {string} lesson */
function addLink(parent, lesson) {
  const link = /** @type {HTMLAnchorElement} */ (add(parent, "a"));
  link.href = lesson.replaceAll(" ", "_");
  return link;
}

function showEverything() {
  device.set("everything", true);
  go(EXPLORER);
}

/** Only an address that names a step needs to follow it.
 * @param {number} index */
function onStep(index) {
  const link = new URL(location.href);
  if (!link.searchParams.has("step")) return;
  link.searchParams.set("step", String(index + 1));
  history.replaceState(history.state, "", link);
}

/** @param {HTMLElement} root */
export function mount(root) {
  let playing = "";
  return {
    /** @param {PathSlot} props */
    receive({ query }) {
      if (!query.path && !location.search && (location.hash.startsWith("#v") || device.get("everything", false))) {
        return go(EXPLORER + location.hash, { replace: true });
      }
      const stock = query.path ?? "guided";
      if (query.path === "guided") device.remove("everything");
      if (stock === playing) return;
      playing = stock;
      const first = /^\d+$/.test(query.step ?? "") ? Number(query.step) - 1 : undefined;
      playAlone(root, { stock }, { addLink, showEverything, onStep }, first).catch((error) => {
        Object.assign(root, { className: "alert", role: "alert", textContent: error.message });
      });
    },
  };
}
