// Runs in the page: notes when the pointer moves, and when a change to the watched element has been painted.
([selector, attribute]) => {
  const seen = { changes: [], delays: [] };
  let oldestInput = null;
  let last = document.querySelector(selector).getAttribute(attribute);
  addEventListener("pointermove", (event) => (oldestInput ??= event.timeStamp), true);
  new MutationObserver(() => {
    const now = document.querySelector(selector).getAttribute(attribute);
    if (now === last) return;
    const input = oldestInput;
    [last, oldestInput] = [now, null];
    // A message posted during a frame is delivered after that frame is painted.
    const channel = new MessageChannel();
    channel.port1.onmessage = () => {
      seen.changes.push(performance.now());
      if (input !== null) seen.delays.push(performance.now() - input);
    };
    channel.port2.postMessage(null);
  }).observe(document.querySelector(selector), { attributes: true, attributeFilter: [attribute] });
  return seen;
};
