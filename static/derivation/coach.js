// What each step means, and what to try there.

/** @import {Model} from "../line/model.js" */
/** @import {Height} from "./formulas.js" */

/** @param {Model} model @param {Height} height @param {number | "matrix"} step */
export function advice(model, { costs }, step) {
  const { label, symbol, follows_rss } = model.stage.answer.noise;
  const words = {
    1: [
      "The bar is the curve's density f at this point.",
      `The longer it is, the better your line expected this point. r is the point's gap from the line, the width ${symbol} spreads the curve, and exp(a) means eᵃ. ` +
        "Predict first: where is f greatest?",
    ],
    2: [
      "Independent densities multiply, like the chances of two coins.",
      "Drag the line far from just one point. Can the other bars make up for it?",
    ],
    3: ["A greater L always has a greater log,", "so the same line wins on both. Drag, and watch them rise together."],
    4: [
      "The log undoes exp.",
      `∑ means “add up over all the points”, so the last gold number is the sum of the ${costs}. Predict first: which numbers will change as you drag the line?`,
    ],
    5: follows_rss
      ? [
          "That is why squares: the bell has r² in its exponent.",
          "RSS is the residual sum of squares. At any one σ, L can rise only if RSS falls. Now switch to Laplace noise.",
        ]
      : [
          `The same five steps, but ${label} noise leads to ${costs}.`,
          "Squares were never a law. They come from assuming Gaussian noise.",
        ],
    matrix: [
      "The same sum, in shorthand. You can skip this.",
      "b holds your intercept and slope, so Xb is your line's ŷ at every x." +
        (follows_rss ? " A raised T turns columns into rows, so rᵀr adds up the squares." : ""),
    ],
  };
  return words[/** @type {keyof typeof words} */ (step)];
}
