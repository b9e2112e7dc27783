// Python's latest word on the page. See ui/page_script.py.

/**
 * @typedef {object} Page
 * @property {string} path
 * @property {Record<string, string>} query
 * @property {string} start The lecture's first scene, afresh.
 * @property {boolean} presenting
 * @property {{question: string, answer: string, link: string}[]} lecture
 * @property {number} scene Counted from 1; zero outside the lecture.
 * @property {string} data_part
 * @property {boolean} data_is_missing
 * @property {string | null} go_to
 */
/** @typedef {(event: string, value: unknown) => void} Tell */

/** Empty until the first reply. `home` is the app's address, and `tell` sends Python an event. */
export const current = /** @type {{root: HTMLElement, page: Page, home: string, tell: Tell}} */ ({});
