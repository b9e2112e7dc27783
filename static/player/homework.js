// A path as homework: ?homework=true for a student, and ?marking=true for the teacher.
// Either names one of the app's own paths with &path=, or holds a teacher's in its fragment.

import { showHandIn } from "../homework/hand-in.js";
import { showHomework } from "../homework/teacher.js";
import { lendData } from "../keeping/own-data.js";
import { playAlone } from "../path/learner.js";
import { call } from "../stage/calls.js";
import { given } from "./given.js";
import { addressOf, query } from "./navigation.js";
import { surroundings } from "./path.js";

/** @param {HTMLElement} root */
export async function play(root) {
  const { path: stock = "guided", marking } = query();
  const isTeachers = location.hash.startsWith("#p");
  const unpacked = isTeachers ? await call("unpack_path", () => ({ text: location.hash })) : null;
  const which = { ...(unpacked ? { path: unpacked.path } : { stock }), is_homework: true };
  const table = unpacked?.data ? await lendData(unpacked.data) : "";
  if (!marking) {
    const learner = await playAlone(root, which, {
      ...surroundings,
      addLectures: undefined,
      table,
      showEnding: showHandIn,
    });
    document.title = `Homework: ${learner.opened.path.title} · Likelihood Lab`;
    return;
  }
  const { id, title } = (await call("open_path", () => which)).path;
  const address = addressOf({ homework: "true", ...(isTeachers ? {} : { path: stock }) }) + location.hash;
  document.title = `Marking: ${title} · Likelihood Lab`;
  const back = given.site
    ? { href: addressOf({ part: "explorer" }), textContent: "‹ Likelihood Lab" }
    : { href: "Lectures", textContent: "‹ Lectures" };
  await showHomework(root, { id, title, link: new URL(address, location.href).href, which, table }, back);
}
