// The presenter's keys. A clicker sends PageDown and PageUp, and B or a full stop from its blank button.

import { presenting } from "../stage/address.js";
import { isInTable, isShortcut } from "./streamlit.js";

/** @type {Record<string, string>} */
const WHILE_PRESENTING = {
  pagedown: "next",
  " ": "next",
  pageup: "previous",
  a: "answer",
  b: "answer",
  ".": "answer",
  s: "share",
};

/** @param {(command: string) => void} run */
export function listenForKeys(run) {
  let usingTab = false;
  addEventListener(
    "pointerdown",
    () => {
      usingTab = false;
    },
    true,
  );

  addEventListener(
    "keydown",
    (event) => {
      const key = event.key?.toLowerCase();
      const target = /** @type {HTMLElement} */ (event.target);
      usingTab ||= key === "tab";
      const typing =
        isInTable(target) || target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])");
      const paging = key?.startsWith("page") && !target.matches("textarea");
      if (event.ctrlKey || event.metaKey || event.altKey || (typing && !paging)) return;
      if (isShortcut(key)) return event.stopImmediatePropagation();
      if (target.closest("dialog, [role=dialog]")) return;

      const pressesControl = key === " " && usingTab && target.matches("button, input, summary");
      const picksPoint = key === "." && usingTab && target.dataset.handle === "point";
      const command = key === "?" ? "keys" : presenting() && !pressesControl && !picksPoint && WHILE_PRESENTING[key];
      if (!command) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (key === " ") target.blur(); // Or the key's release would press the button that was last clicked.
      if (!event.repeat) run(command);
    },
    true,
  );
}
