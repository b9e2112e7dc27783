// What to notice as the sources add up, or fail to.

import { percent } from "../stage/counts.js";

/** @import {Pile, Setup} from "./index.js" */

/** @param {string} flaw @param {Pile[]} piles @param {Setup} setup @param {Pile} pile */
export function advice(flaw, piles, { copy_chance, dominance }, pile) {
  const bellLike = pile.matches;
  if (flaw === "none" && pile.count === 1) {
    return [
      "An error has many small sources: soil, light, the ruler.",
      "The bars above show one of them. Predict first: how many must be added for their total to match the blue bell? Press Play.",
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
  if (pile.count === 1) return ["With one source, there is nothing to add up.", "Add more sources."];
  const [lead, rest] = {
    few: [
      "One or two sources are too few.",
      "The total still has corners or lumps that a bell does not. Add more to mend it.",
    ],
    correlated: [
      `Each source now copies the first, ${percent(copy_chance, 1)} of the time.`,
      "They push the same way instead of cancelling, so the total keeps much of the shape of one source.",
    ],
    wild: [
      "Each error from the bars is now divided by a random fraction.",
      "A tiny one makes a huge leap, so the variance is infinite and more sources never tame the tails. This bell matches only the totals' middle half.",
    ],
    dominant: [
      `The first source is ${dominance} times the size of any other.`,
      "The rest only blur it, so the total keeps its shape.",
    ],
  }[flaw] ?? ["", ""];
  return bellLike ? ["Even so, these totals are close to a bell.", "Try the Coin to see the harm."] : [lead, rest];
}
