// On Your data: how long the learner's table is kept, and the way back to it from data that they received.

import {
  isKeptOnDevice,
  keepOnDevice,
  ownDataEvents,
  removeTable,
  tableInUse,
  tableSetAside,
} from "../keeping/own-data.js";
import { addButton } from "../questions/fields.js";
import { add, write } from "../stage/dom.js";

/** @param {HTMLElement} root */
export function mount(root) {
  root.className = "keeping";
  const label = add(root, "label");
  const lasting = Object.assign(/** @type {HTMLInputElement} */ (add(label, "input")), { type: "checkbox" });
  label.append(" Keep it on this device after the tab closes");
  label.title = "Anyone who uses this browser could then see it.";
  lasting.addEventListener("change", () => keepOnDevice(lasting.checked));
  const back = addButton(root, "", removeTable, "command");

  function show() {
    if (!root.isConnected) return ownDataEvents.removeEventListener("change", show);
    label.hidden = !tableInUse()?.choices;
    lasting.checked = isKeptOnDevice();
    back.hidden = !tableSetAside();
    write(back, `Go back to my own data, ${tableSetAside()?.name}`);
  }

  ownDataEvents.addEventListener("change", show);
  return { receive: show };
}
