// Asks Streamlit for the charts that follow a stage. They are slow, so only while they are in sight and nothing moves.

import { stageEvents } from "./stage.js";

/** @import {Tell} from "./component.js" */

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Tell} */
  let tell = () => {};
  let [inSight, told] = [false, ""];

  function follow() {
    if (!root.isConnected) return stageEvents.removeEventListener("rest", follow);
    const request = JSON.stringify(stageEvents.request);
    if (!inSight || !stageEvents.request || request === told) return;
    told = request;
    tell("request", stageEvents.request);
  }

  stageEvents.addEventListener("rest", follow);
  new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? false;
    follow();
  }).observe(root.closest(".st-key-follow-up") ?? root);

  return {
    /** @param {unknown} _ @param {Tell} send */
    receive(_, send) {
      tell = send;
    },
  };
}
