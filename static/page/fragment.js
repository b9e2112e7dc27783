// Keeping the address's fragment in step with the page: first its data, which is Python's, then its scene.

import { address, dataInAddress, hasNews, takeNews, writeAddress } from "../stage/address.js";
import { current } from "./current.js";
import { pageMatchesAddress, playsPath } from "./navigation.js";
import { hasStage } from "./streamlit.js";

/** Each link's data is offered once, so that data which Python refuses is not sent for ever. */
let offered = "";

export function followFragment() {
  if (!pageMatchesAddress() || playsPath(location)) return;
  const { page, tell } = current;
  // A restarted server has lost the data, but the address may still hold it.
  const held = hasNews() ? dataInAddress() : page.data_is_missing ? address.dataPart : "";
  if (held && held !== page.data_part && held !== offered) {
    address.dataPart = offered = held;
    tell("data", held); // Python's reply brings us back here.
    return;
  }
  if (!page.data_is_missing) offered = "";
  address.dataPart = page.data_part;
  followScene();
}

function followScene() {
  if (address.stage?.root.isConnected) return address.stage.followAddress();
  address.stage = null;
  // A stage that is still loading will read the address for itself.
  if (hasStage()) return;
  if (hasNews()) takeNews();
  writeAddress(null);
}
