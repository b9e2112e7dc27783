// What runs on every page.

/** Tells the CSS how far down the picture starts, so that it can fill the rest of the screen. */
function watchHeading() {
  const above = [...document.querySelectorAll(".st-key-heading, .st-key-alerts")];
  const observer = new ResizeObserver(() => {
    const scrolled = document.querySelector("[data-testid=stMain]")?.scrollTop ?? 0;
    const bottom = Math.max(...above.map((element) => element.getBoundingClientRect().bottom)) + scrolled;
    if (above[0].isConnected) document.documentElement.style.setProperty("--heading-bottom", `${Math.ceil(bottom)}px`);
  });
  for (const element of above) observer.observe(element);
}

export function mount() {
  watchHeading();
  return { receive() {} };
}
