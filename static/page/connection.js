// When the server goes away, Streamlit covers the page with a dialog. The line can still be dragged, so close it.

import { address } from "../stage/address.js";
import { find } from "../stage/dom.js";

const CHECK_MS = 500;

export function watchConnection() {
  let told = false;
  setInterval(() => {
    const away = find(document, "[data-testid=stApp]")?.dataset.testConnectionState !== "CONNECTED";
    const close = away && find(document, "[data-testid=stDialog] button[aria-label=Close]");
    if (close) {
      close.click();
      address.complain(
        "The app's server is not answering. You can still drag, but refits are paused until it is back.",
      );
      told = true;
    } else if (told && !away) {
      address.complain("");
      told = false;
    }
  }, CHECK_MS);
}
