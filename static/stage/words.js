// A part's words, which Python sends. A picture picks one by its key, and fills in the numbers.

/** @import {Setup} from "python/lessons/runner" */

const SLOT = /\{(\w+)\}/g;

/** @param {string} sentence @param {Record<string, string>} slots */
const fill = (sentence, slots) => sentence.replace(SLOT, (_, name) => slots[name]);

/** A sentence with slots becomes a function of them; one without stays as it is.
 * @param {Setup["words"]} words */
export function prepareWords(words) {
  const prepared = Object.entries(words).map(([key, sentence]) => {
    /** @param {Record<string, string>} slots */
    const filled = (slots) =>
      typeof sentence === "string"
        ? fill(sentence, slots)
        : { lead: fill(sentence.lead, slots), rest: fill(sentence.rest, slots) };
    return [key, JSON.stringify(sentence).search(SLOT) >= 0 ? filled : sentence];
  });
  return Object.fromEntries(prepared);
}

/** Puts words, as text, wherever a layout says {key}.
 * @param {string} layout @param {Setup["words"]} words */
export function fillLayout(layout, words) {
  /** @param {string} text */
  const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return layout.replace(SLOT, (_, key) => escaped(String(words[key])));
}
