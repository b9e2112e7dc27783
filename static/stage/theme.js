/** @import {Pen} from "./types.js" */

/** The page's colours, by meaning (see ui/palette.py), for drawing on a canvas.
 * @param {HTMLElement} root */
export function readTheme(root) {
  const style = getComputedStyle(root);
  const dark = style.colorScheme === "dark";
  /** A canvas cannot read light-dark(), so pick the half that applies.
   * @param {string} name */
  const colour = (name) => {
    const value = style.getPropertyValue(name).trim();
    return /^light-dark\((.+?),\s*(.+)\)$/.exec(value)?.[dark ? 2 : 1] ?? value;
  };
  return {
    dark,
    font: style.fontFamily,
    paper: colour("--paper"),
    grid: colour("--grid"),
    edge: colour("--edge"),
    ink: colour("--ink"),
    data: colour("--data"),
    muted: colour("--muted"),
    squares: colour("--squares"),
    squaresFill: colour("--squares-fill"),
    truth: colour("--truth"),
    wrong: colour("--wrong"),
    other: colour("--other"),
    /** @param {Pen} pen */
    of: (pen) => (dark ? pen.dark : pen.light),
  };
}

/** @typedef {ReturnType<typeof readTheme>} Theme */

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
