// A scene as plain values and back. A link can hold anything, so each value must look like the one it replaces.

/** @import {Saved} from "./address.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Edits} from "./types.js" */

/** @param {unknown} value */
const isNumber = (value) => typeof value === "number" && Math.abs(value) < 1e100;

/** @param {any} value @param {any} model @returns {boolean} */
function resembles(value, model, name = "") {
  if (model === null || model === undefined) return true;
  if (typeof model === "number") return isNumber(value) && (name !== "scale" || value > 1e-100);
  if (typeof model !== "object" || typeof value !== "object" || value === null)
    return typeof value === typeof model && value !== null;
  if (!Array.isArray(model)) return Object.keys(model).every((key) => resembles(value[key], model[key], key));
  return (
    Array.isArray(value) &&
    value.length >= model.length &&
    value.every((entry, i) => resembles(entry, model[i] ?? model[0]))
  );
}

/** The entries that are not as in `usual`.
 * @param {Record<string, any>} values @param {Record<string, any>} usual */
export function changes(values, usual) {
  const changed = Object.entries(values).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name]),
  );
  return changed.length ? Object.fromEntries(changed) : undefined;
}

/** @param {Scene<any, any>} scene @returns {Saved} */
export function save(scene) {
  const selected = scene.selected === (scene.opening.selected ?? null) ? undefined : (scene.selected ?? undefined);
  return { state: changes(scene.state, scene.firstState), edits: changes(scene.edits, {}), selected };
}

/** Changes nothing, and returns false, if any of it is unsound.
 * @param {Scene<any, any>} scene @param {Saved} saved */
export function restore(scene, saved) {
  const state = { ...(saved.keep ? scene.state : scene.firstState), ...saved.state };
  const edits = /** @type {Edits} */ ({ ...(saved.keep ? scene.edits : {}), ...saved.edits });
  const most = scene.data.x.length + (scene.opening.most_added ?? 0);
  const soundEdits = Object.entries(edits).every(
    ([number, place]) => /^\d+$/.test(number) && Number(number) < most && (place === null || resembles(place, [0, 0])),
  );
  const removed = Object.entries(edits).filter(([number, place]) => !place && Number(number) < scene.data.x.length);
  const added = Object.entries(edits).filter(([number, place]) => place && Number(number) >= scene.data.x.length);
  const enough = !removed.length || scene.data.x.length - removed.length + added.length >= 3;
  if (!soundEdits || !enough || !resembles(state, scene.firstState)) return false;
  scene.become(state, edits, saved.selected ?? scene.opening.selected ?? null);
  return true;
}
