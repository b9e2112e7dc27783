/** @import {Pen} from "./types.js" */

/** The colours of stage.css, by meaning, for drawing on a canvas.
 * @param {HTMLElement} root */
export function readTheme(root) {
  const style = getComputedStyle(root);
  const dark = style.colorScheme === "dark";
  root.dataset.theme = dark ? "dark" : "light";
  /** @param {string} name */
  const colour = (name) => style.getPropertyValue(name).trim();
  return {
    dark,
    font: style.fontFamily,
    paper: colour("--paper"),
    ink: colour("--ink"),
    muted: colour("--muted"),
    grid: colour("--grid"),
    edge: colour("--edge"),
    data: colour("--data"),
    squares: colour("--squares"),
    squaresFill: colour("--squares-fill"),
    /** @param {Pen} pen */
    of: (pen) => (dark ? pen.dark : pen.light),
  };
}

/** @typedef {ReturnType<typeof readTheme>} Theme */

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
