// Tells the CSS how far down the picture starts, so that it can fill the rest of the screen.

import { find } from "../stage/dom.js";

const above = () => [...document.querySelectorAll(".st-key-heading, .st-key-alerts")];

const watcher = new ResizeObserver(() => {
  const bottoms = above().map((element) => element.getBoundingClientRect().bottom);
  const bottom = Math.max(0, ...bottoms) + (find(document, "[data-testid=stMain]")?.scrollTop ?? 0);
  if (bottom) document.documentElement.style.setProperty("--heading-bottom", `${Math.ceil(bottom)}px`);
});

export function watchHeading() {
  watcher.disconnect();
  for (const element of above()) watcher.observe(element);
}
