// Where an answer is entered: a button for each choice, or a field for a number.

import { add, attribute, findAll } from "../stage/dom.js";

/** @import {Posed} from "python/lessons/common/questions" */

const MOST_CHARACTERS = 40;

/** @param {HTMLElement} parent @param {string} label @param {() => void} onPress */
export function addButton(parent, label, onPress, className = "") {
  const button = /** @type {HTMLButtonElement} */ (add(parent, "button", className));
  button.type = "button";
  button.textContent = label;
  button.addEventListener("click", onPress);
  return button;
}

/**
 * @param {HTMLElement} parent @param {Posed} posed
 * @param {string} verb On the button beside a number's field.
 * @param {(response: string) => void} onEnter
 * @returns {(response: string | undefined) => void} Shows which response was given.
 */
export function answerFields(parent, { text, options }, verb, onEnter) {
  const form = add(parent, "form", options.length ? "options" : "number");
  form.role = "group";
  form.ariaLabel = text;
  if (options.length) {
    for (const option of options) addButton(form, option, () => onEnter(option));
    return (response) => {
      for (const button of findAll(form, "button")) attribute(button, "aria-pressed", button.textContent === response);
    };
  }
  const field = /** @type {HTMLInputElement} */ (add(form, "input"));
  Object.assign(field, { placeholder: "A number", autocomplete: "off", maxLength: MOST_CHARACTERS, ariaLabel: text });
  // Not by submitting the form, which a sandboxed iframe forbids.
  const enter = () => field.value.trim() && onEnter(field.value.trim());
  addButton(form, verb, enter);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    enter();
  });
  return (response) => {
    if (response !== undefined && document.activeElement !== field) field.value = response;
  };
}
