// Asking Python. A call is tried until it is answered, so a restart or a dropped network needs no other code.

import { AWAY, pause } from "../loader.js";

/** @import {Calls} from "python/calls" */

const PATIENCE_MS = 30_000;
const GONE = 410;

/** Python's own sentence on why it cannot answer. */
export class Refusal extends Error {}

export const connection = {
  /** @type {(name: string, body: string) => Promise<{status: number, text: string}>} Throws if Python is away. */
  post: async (name, body) => {
    const address = new URL(`../../../api/call/${name}`, import.meta.url);
    const response = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
    return { status: response.status, text: await response.text() };
  },
  /** Gives the server the learner's own data again. False if this browser does not have it. */
  offerTable: async () => false,
};

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {() => Calls[Name][0]} request Is asked afresh for each try.
 * @param {() => boolean} onDelay Is told of each failure. If it returns false, the call is dropped and never settles.
 * @returns {Promise<Calls[Name][1]>}
 */
export async function call(name, request, onDelay = () => true) {
  for (let failures = 0; ; failures++) {
    const reply = await connection.post(name, JSON.stringify(request())).catch(() => null);
    if (reply?.status === 200) return JSON.parse(reply.text);
    const mayPass = !reply || AWAY.includes(reply.status) || (reply.status === GONE && (await connection.offerTable()));
    if (!mayPass)
      throw new Refusal(reply.text[0] === '"' ? JSON.parse(reply.text) : "The app could not work that out.");
    if (!onDelay()) return new Promise(() => {});
    await pause(failures);
  }
}
