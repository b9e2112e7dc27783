// Moving about the app without loading it again, which would end the session and lose any uploaded data.

import { forget } from "../stage/address.js";

/** Streamlit follows the address on Back and Forward, so this is told to it in the same way.
 * @param {string | URL} link */
export function go(link, { replace = false } = {}) {
  forget();
  history[replace ? "replaceState" : "pushState"]({}, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Where the app lives, which under a proxy is not the root.
 * @param {string} lessonPath */
export function appAddress(lessonPath) {
  const here = location.origin + location.pathname.replace(/\/?$/, "/");
  return lessonPath && here.endsWith(`/${lessonPath}/`) ? here.slice(0, -lessonPath.length - 1) : here;
}
