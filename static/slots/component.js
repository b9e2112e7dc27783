// Streamlit runs this inline, after loader.js. It fills a component's place with one of the modules beside it.

import { loadModule } from "../loader.js";

/** @typedef {(name: string, value: unknown) => void} Tell Sends Python a value, which runs the page again. */
/** @typedef {{receive: (props: any, tell: Tell) => void}} Slot */

/** @type {WeakMap<HTMLElement, Promise<Slot | null>>} */
const slots = new WeakMap();

/** @param {HTMLElement} parent @param {string} module */
async function fill(parent, module) {
  const root = parent.appendChild(document.createElement("div"));
  try {
    return (await loadModule(new URL(module, document.baseURI))).mount(root);
  } catch (error) {
    Object.assign(root, { className: "alert", textContent: /** @type {Error} */ (error).message });
    return null;
  }
}

/** @param {{data: {module: string, props: unknown}, parentElement: HTMLElement, setStateValue: Tell}} call */
export default async function ({ data, parentElement, setStateValue }) {
  if (!slots.has(parentElement)) slots.set(parentElement, fill(parentElement, data.module));
  (await slots.get(parentElement))?.receive(data.props, setStateValue);
}
