// Keeps Streamlit's page alive, and in step with the address, over a slow or broken network.

import { address } from "../stage/address.js";
import { current } from "./current.js";
import { pageMatchesAddress, travel } from "./navigation.js";
import { closeConnectionDialog, isConnected, isIdle, runAddress } from "./streamlit.js";

const CHECK_MS = 400;
/** A page that rests at another address is asked for again, but not for ever: its script may have failed. */
const [CHECKS_PER_RETRY, MOST_RETRIES] = [2, 3];
const AWAY = "The app's server is not answering. You can still drag, and the rest will carry on when it is back.";

export function watchConnection() {
  let [wasAway, told] = [false, false];
  let [moves, astray] = [0, 0]; // The second counts checks.

  setInterval(() => {
    if (closeConnectionDialog()) {
      address.complain(AWAY);
      told = true;
    }
    if (!current.page) return;
    if (!isConnected()) {
      wasAway = true;
    } else if (wasAway) {
      if (told) address.complain("");
      wasAway = told = false;
      runAddress(); // The session may be new, and then would not know the controls on the page.
    } else if (moves !== travel.moves) {
      astray = 0;
    } else if (isIdle()) {
      if (pageMatchesAddress()) [travel.underWay, astray] = [false, 0];
      else if (++astray % CHECKS_PER_RETRY === 0 && astray <= MOST_RETRIES * CHECKS_PER_RETRY) runAddress();
    }
    moves = travel.moves;
  }, CHECK_MS);
}
