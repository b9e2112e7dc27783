// Forgetting everything, for a computer that others will use. Every open tab of the app does so.

import { device, tab } from "./storage.js";

/** @type {Array<() => unknown>} */
const erasers = [];
let startAfresh = () => location.reload();
const otherTabs = new BroadcastChannel("likelihood-lab.forget");
otherTabs.onmessage = forgetHere;

/** For whatever is kept anywhere but on the two shelves. The page waits for a promise that it returns.
 * @param {() => unknown} erase */
export function alsoForget(erase) {
  erasers.push(erase);
}

/** @param {() => void} load Loads the page again, at an address with none of the learner's work in it. */
export function onForgotten(load) {
  startAfresh = load;
}

async function forgetHere() {
  tab.close();
  device.close();
  await Promise.allSettled(erasers.map(async (erase) => erase()));
  startAfresh();
}

export function forgetEverything() {
  otherTabs.postMessage(null);
  return forgetHere();
}
