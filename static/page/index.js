// What runs on every page: presenter mode, the lecture, sharing, and the data in a link. See ui/page_script.py.

import { address, dataInAddress, hasNews, isCurrent, presenting, takeNews, writeAddress } from "../stage/address.js";
import { find, write } from "../stage/dom.js";
import { watchConnection } from "./connection.js";
import { listenForKeys } from "./keys.js";
import { appAddress, go } from "./navigation.js";

/**
 * @typedef {object} Page
 * @property {string} path
 * @property {Record<string, string>} query
 * @property {string} start The lecture's first scene, afresh.
 * @property {boolean} presenting
 * @property {{question: string, answer: string, link: string}[]} lecture
 * @property {number} scene Counted from 1; zero outside the lecture.
 * @property {string} data_part
 * @property {boolean} data_is_missing
 * @property {string | null} go_to
 */

/** @type {{root: HTMLElement, page: Page, home: string, tell: (event: string, value: unknown) => void}} */
let current;
let answeredScene = 0;
let dataOffered = "";

/** @param {number} direction */
function step(direction) {
  const { lecture, start } = current.page;
  // From the address, not from Python's last word, so that quick presses all count.
  const now = Number(new URLSearchParams(location.search).get("scene")) || 0;
  const next = now ? lecture[now - 1 + direction]?.link : direction > 0 && start;
  if (next) go(current.home + next);
}

/** @type {Record<string, (value?: string) => void>} */
const COMMANDS = {
  turn(link = "") {
    go(link);
    find(document, "[data-testid=stMain]").scrollTo(0, 0);
  },
  next: () => step(1),
  previous: () => step(-1),
  lecture: () => go(current.home + current.page.start),
  answer() {
    answeredScene = answeredScene === current.page.scene ? 0 : current.page.scene;
    showLecture();
  },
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

function showLecture() {
  const { root, page } = current;
  const scene = page.lecture[page.scene - 1];
  const answered = answeredScene === page.scene;
  find(root, ".remote").hidden = !page.presenting;
  find(root, ".banner").hidden = find(root, "[data-command=previous]").hidden = !scene;
  write(find(root, ".count"), scene ? `${page.scene}/${page.lecture.length}` : "");
  write(find(root, ".question"), scene && !answered ? scene.question : "");
  write(find(root, ".answer"), scene && answered ? scene.answer : "");
  write(find(root, "[data-command=answer]"), answered ? "Question" : "Answer");
}

/** Hand Python any data that the address holds and it lacks; otherwise the address follows Python. */
function exchangeData() {
  const { page, home, tell } = current;
  const here = (location.origin + location.pathname).replace(/\/$/, "");
  if (!isCurrent(page.query) || (page.path ? here !== home + page.path : `${here}/` !== home)) return;
  const held = hasNews() ? dataInAddress() : page.data_is_missing ? address.dataPart : "";
  if (held && held !== page.data_part && held !== dataOffered) {
    address.dataPart = dataOffered = held;
    tell("data", held);
    return;
  }
  dataOffered = page.data_is_missing ? dataOffered : "";
  address.dataPart = page.data_part;
  if (address.stage && document.querySelector(".stage:not(.page)")) return address.stage.followAddress();
  address.stage = null;
  // A stage that is still loading will read the address for itself.
  if (document.querySelector("[data-testid=stBidiComponentRegular]:not(:has(.stage))")) return;
  if (hasNews()) takeNews();
  writeAddress(null);
}

/** Tells the CSS how far down the picture starts, so that it can fill the rest of the screen. */
const headingWatcher = new ResizeObserver(() => {
  const bottoms = above().map((element) => element.getBoundingClientRect().bottom);
  const bottom = Math.max(0, ...bottoms) + (find(document, "[data-testid=stMain]")?.scrollTop ?? 0);
  if (bottom) document.documentElement.style.setProperty("--heading-bottom", `${Math.ceil(bottom)}px`);
});
const above = () => [...document.querySelectorAll(".st-key-heading, .st-key-alerts")];

listenForKeys((command) => current && COMMANDS[command]());
addEventListener("click", ({ target }) => {
  const button =
    target instanceof Element && /** @type {HTMLButtonElement | null} */ (target.closest("[data-command]"));
  if (button && current) COMMANDS[button.dataset.command ?? ""]?.(button.value);
});
watchConnection();
addEventListener("hashchange", () => current && exchangeData());

/** @param {HTMLElement} root */
export function mount(root) {
  address.complain = (sentence) => {
    find(root, ".toast").hidden = !sentence;
    write(find(root, ".toast span"), sentence);
  };
  address.complain(address.unheard);
  address.unheard = "";

  return {
    /** @param {Page} page @param {unknown} _ @param {(event: string, value: unknown) => void} tell */
    receive(page, _, tell) {
      if (page.scene !== current?.page.scene) answeredScene = 0;
      // A link may name a scene of the lecture by its number alone.
      if (!current && page.scene && !location.hash) page.go_to = page.lecture[page.scene - 1].link;
      // The app's address is worked out once: later, the address may already name the next lesson.
      current = { root, page, tell, home: current?.home ?? appAddress(page.path) };
      document.documentElement.dataset.commands = "ready";
      headingWatcher.disconnect();
      for (const element of above()) headingWatcher.observe(element);
      showLecture();
      if (page.go_to) go(current.home + page.go_to);
      page.go_to = null;
      requestAnimationFrame(exchangeData); // By then the stage has had its own reply.
    },
  };
}
