// What a key, or a button with `data-command`, can do.

import { address, presenting } from "../stage/address.js";
import { find, write } from "../stage/dom.js";
import { current } from "./current.js";
import { startLecture, step, toggleAnswer } from "./lecture.js";
import { go } from "./navigation.js";

/** @type {Record<string, (value?: string) => void>} */
const COMMANDS = {
  turn(link = "") {
    go(link);
    find(document, "[data-testid=stMain]").scrollTo(0, 0);
  },
  next: () => step(1),
  previous: () => step(-1),
  lecture: startLecture,
  answer: toggleAnswer,
  present() {
    const link = new URL(location.href);
    link.hash = "";
    link.searchParams.delete("scene");
    if (presenting()) link.searchParams.delete("present");
    else link.searchParams.set("present", "true");
    go(link);
  },
  share: () => current.tell("share", { address: current.home, stage: address.stage?.save() ?? null }),
  keys: () => /** @type {HTMLDialogElement} */ (find(current.root, "dialog")).showModal(),
  picture: () => find(document, ".st-key-picture .modebar-btn")?.click(),
  copy() {
    // The clipboard's newer interface is closed to a classroom's plain-http address.
    getSelection()?.selectAllChildren(find(document, "code.link"));
    if (document.execCommand("copy")) write(find(document, "[data-command=copy]"), "Copied");
  },
  dismiss: () => address.complain(""),
};

/** @param {string} command @param {string} [value] */
export function run(command, value) {
  if (current.page) COMMANDS[command]?.(value);
}
