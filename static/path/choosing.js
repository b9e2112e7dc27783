// Which path an address names: one in its fragment (#p1.…), a teacher's own in this browser, or a stock one.

import { dataOf, draftOf, pathOf } from "../keeping/lectures.js";
import { loadModule } from "../loader.js";
import { address } from "../stage/address.js";
import { call } from "../stage/calls.js";
import { pathTables } from "./pictures.js";

/** @import {PathRequest} from "python/paths/playing" */

const NO_DATA = "This link asks for your own data, but there is none here. Each step shows its usual data.";

/** Only for the paths that need it.
 * @returns {Promise<typeof import("../keeping/own-data.js")>} */
const ownData = () => loadModule(new URL("../keeping/own-data.js", import.meta.url));

export const holdsPath = () => /^#p\d/.test(location.hash);

/** @param {Record<string, string>} query */
export const stepIn = ({ step = "" }) => (/^\d+$/.test(step) ? Number(step) - 1 : undefined);

/** With `data=yours`, it runs on the table in use. Throws a Refusal if the link is damaged.
 * @param {Record<string, string>} query @returns {Promise<Partial<PathRequest>>} */
export async function choosePath(query) {
  const stock = query.path || "guided";
  const draft = draftOf(stock);
  const { path, data } = holdsPath()
    ? await call("unpack_path", () => ({ text: location.hash }))
    : { path: draft && pathOf(draft), data: dataOf(stock) };
  const [which, id] = path ? [{ path }, path.id] : [{ stock }, stock];
  pathTables.delete(id);
  if (data) pathTables.set(id, await (await ownData()).lendData(data));
  if (data || query.data !== "yours") return which;

  const table = (await ownData()).tableKey();
  if (!table) address.complain(NO_DATA);
  pathTables.set(id, table);
  return table ? { ...which, own_data: { x: query.x ?? "1" } } : which;
}
