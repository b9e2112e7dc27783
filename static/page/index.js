// What runs on every page: puts the parts together. See ui/page_script.py.

import { address } from "../stage/address.js";
import { find, write } from "../stage/dom.js";
import { run } from "./commands.js";
import { watchConnection } from "./connection.js";
import { current } from "./current.js";
import { followFragment } from "./fragment.js";
import { watchHeading } from "./heading.js";
import { listenForKeys } from "./keys.js";
import { showLecture } from "./lecture.js";
import { appAddress, go } from "./navigation.js";

/** @import {Page, Tell} from "./current.js" */

listenForKeys(run);
addEventListener("click", ({ target }) => {
  const button =
    target instanceof Element && /** @type {HTMLButtonElement | null} */ (target.closest("[data-command]"));
  if (button) run(button.dataset.command ?? "", button.value);
});
addEventListener("hashchange", followFragment);
watchConnection();

/** @param {HTMLElement} root */
export function mount(root) {
  address.complain = (sentence) => {
    find(root, ".toast").hidden = !sentence;
    write(find(root, ".toast span"), sentence);
  };
  address.complain(address.unheard);
  address.unheard = "";

  return {
    /** @param {Page} page @param {unknown} _ @param {Tell} tell */
    receive(page, _, tell) {
      // A link may name a scene of the lecture by its number alone.
      if (!current.page && page.scene && !location.hash) page.go_to = page.lecture[page.scene - 1].link;
      current.home ??= appAddress(page.path); // Only once: later, the address may already name the next lesson.
      Object.assign(current, { root, page, tell });
      document.documentElement.dataset.commands = "ready";
      watchHeading();
      showLecture();
      if (page.go_to) go(current.home + page.go_to);
      page.go_to = null;
      requestAnimationFrame(followFragment); // By then the stage has had its own reply.
    },
  };
}
