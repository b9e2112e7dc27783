// What the player has to say, whatever it is playing.

import { addButton } from "../questions/fields.js";
import { address } from "../stage/address.js";
import { add, write } from "../stage/dom.js";

const toast = Object.assign(add(document.body, "p", "player-toast alert"), { hidden: true });
const sentence = Object.assign(add(toast, "span"), { role: "alert" });
addButton(toast, "Close", () => complain(""), "command");

/** @param {string} text Empty to put the last one away. */
export function complain(text) {
  toast.hidden = !text;
  write(sentence, text);
}

address.complain = complain;

/** @param {HTMLElement} place @param {Error} error */
export function showFailure(place, error) {
  place.replaceChildren();
  Object.assign(add(place, "p", "alert"), { role: "alert", textContent: error.message });
}
