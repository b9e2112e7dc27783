// What to notice as the sources add up, or fail to.

import { percent } from "../stage/counts.js";

/** @import {Adding, Pile, Setup} from "./index.js" */

/** Above this overlap, the eye sees a bell. */
const BELL_LIKE = 0.96;

/** @param {Adding} answer @param {Setup} setup @param {Pile} pile */
export function advice({ flaw, piles }, { copy_chance, dominance }, pile) {
  const bellLike = pile.overlap > BELL_LIKE;
  if (flaw === "none" && pile.count === 1) {
    return [
      "An error has many small sources: soil, light, the ruler.",
      "The bars show how one of them behaves. Predict first: how many must be added for their total to match the blue bell? Press Play.",
    ];
  }
  if (flaw === "none" && bellLike) {
    return [
      "A bell, though you never asked for one.",
      "This is the central limit theorem. Draw an uglier source and see if it survives. Then break it, in each of four ways.",
    ];
  }
  if (flaw === "none") {
    return [
      `Each path adds up ${pile.count} errors, one after another.`,
      "Most go both ways and partly cancel, so totals near the middle are common. " +
        (pile === piles.at(-1) ? "A source this uneven needs still more of them." : "Add more sources."),
    ];
  }
  const [lead, rest] = {
    few: ["One or two sources are too few.", "The total still has corners or lumps that a bell does not."],
    correlated: [
      `Each source now copies the first, ${percent(copy_chance, 1)} of the time.`,
      "They push the same way instead of cancelling, so the total keeps the shape of one source.",
    ],
    wild: [
      "Now and then a source makes a huge leap.",
      "The variance is infinite, and adding more never tames the tails. With no variance to match, this bell shares the totals' middle half.",
    ],
    dominant: [
      `The first source is ${dominance} times the size of any other.`,
      "The rest only blur it, so the total keeps its shape.",
    ],
  }[flaw] ?? ["", ""];
  return bellLike ? ["This source is too like a bell to show the harm.", "Try the Coin."] : [lead, rest];
}
