// A lecture as a link for students, or as a file. Notes and own data go in only as the dialog says.

import { showsOwnData } from "../../keeping/lectures.js";
import { addButton } from "../../questions/fields.js";
import { call } from "../../stage/calls.js";
import { add, write } from "../../stage/dom.js";
import { download } from "../../stage/download.js";
import { HOME } from "../navigation.js";
import { addAlert, addField, addText, addTick, openDialog } from "./fields.js";

/** @import {Loaded} from "./actions.js" */

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

/** @param {string} title */
const fileName = (title) => `${title.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "My"}.lecture.json`;

/** The teacher's page for it, with the link to send and a place for the class's files.
 * @param {string} path The end of an address that names it. */
export const openHomework = (path) => location.assign(`${HOME}play?marking=true${path}`);

/** @param {Promise<Loaded>} loading */
export async function setAsHomework(loading) {
  const { path, data } = await loading;
  const dialog = openDialog("Set as homework");
  const alert = addAlert(dialog);
  async function open() {
    try {
      const { fragment } = await call("pack_path", () => ({ path, data }));
      if (!fragment) return write(alert, "This lecture is too long for a link. Use less data, or fewer steps.");
      if (dialog.open) openHomework(fragment);
      dialog.close();
    } catch (error) {
      write(alert, /** @type {Error} */ (error).message);
    }
  }
  if (!data) return open();
  addText(dialog, "p", "Some steps show your own data. Anyone who has the homework's link could read its two columns.");
  addButton(add(dialog, "div", "buttons"), "Put my data in the link", open);
}

/** @param {Promise<Loaded>} loading */
export async function shareLecture(loading) {
  const dialog = openDialog("Share or save this lecture");
  const alert = addAlert(dialog);
  /** @param {Error} error */
  const refuse = (error) => void write(alert, error.message);
  const loaded = await loading.catch(refuse);
  if (!loaded) return;
  const { path, data } = loaded;
  const wanted = { notes: false, data: false };
  /** @param {boolean} with_notes */
  const pack = (with_notes) =>
    call("pack_path", () => ({ path, with_notes, data: wanted.data ? data : "" })).catch(refuse);
  /** @param {keyof typeof wanted} name @returns {(is: boolean) => void} */
  const onTick = (name) => (is) => {
    wanted[name] = is;
    showLink();
  };

  const own = path.steps.flatMap((step, i) => (showsOwnData(step) ? i + 1 : []));
  if (data) {
    addTick(dialog, "Put my data in the link and the file", false, onTick("data"));
    const steps = own.length > 1 ? `steps ${own.join(", ")} have` : `step ${own} has`;
    addText(dialog, "p", `Anyone who has them can then read its two columns. Without it, ${steps} no picture.`, "hint");
  }
  addText(dialog, "h3", "A link for students");
  addText(dialog, "p", "It holds the whole lecture as it is now, answers included, and plays it step by step.", "hint");
  const link = Object.assign(
    addField(dialog, "Link", "", () => {}, { showsLabel: false }),
    { readOnly: true },
  );
  const row = add(dialog, "div", "buttons");
  const copy = addButton(row, "Copy the link", copyLink, "lead");
  addTick(row, "With my notes", false, onTick("notes"));
  if (THIS_MACHINE.includes(location.hostname))
    addText(dialog, "p", "It works only on this machine. To serve a room, start the app with --classroom.", "hint");
  addText(dialog, "h3", "A file for you or a colleague");
  addText(dialog, "p", "It has your notes. Keep one as a backup, since a browser can be cleared.", "hint");
  addButton(add(dialog, "div", "buttons"), "Save as a file", async () => {
    const packed = await pack(true);
    if (packed) download(fileName(path.title), packed.file, "application/json");
  });

  function copyLink() {
    link.select(); // The clipboard's newer interface is closed to a classroom's plain-http address.
    if (document.execCommand("copy")) write(copy, "Copied");
  }

  async function showLink() {
    const asked = JSON.stringify(wanted);
    link.value = "";
    copy.disabled = true;
    write(copy, "Copy the link");
    write(alert, "");
    const packed = await pack(wanted.notes);
    if (!packed || asked !== JSON.stringify(wanted)) return;
    link.value = packed.fragment && `${HOME}play${packed.fragment}`;
    link.placeholder = packed.fragment ? "" : "This is too long for a link. Send the file.";
    copy.disabled = !packed.fragment;
  }
  showLink();
}
