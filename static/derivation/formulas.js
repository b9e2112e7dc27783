// The derivation as markup: each term of a formula, with a place beneath it for its number.
// Only a family's own description is put into it, never a user's text.

/** @typedef {{divisor: string, weight: string, cost: string, costs: string, power: number, unit_weight: number}} Height */
/** @import {Noise} from "../stage/types.js" */

/** @param {string} content */
const math = (content) => `<math displaystyle="true">${content}</math>`;
/** @param {string} letter @param {string} index */
const indexed = (letter, index) =>
  `<msub><mi>${letter}</mi>${/\d/.test(index) ? `<mn>${index}</mn>` : `<mi>${index}</mi>`}</msub>`;
/** @param {string} text */
const upright = (text) => `<mtext>${text}</mtext>`;

/** @param {string} formula MathML @param {string} name Of its readout. @param {"family" | "cost" | "constant"} kind */
const term = (formula, name, kind) =>
  `<span class="term ${kind}">${math(formula)}<b data-readout="${name}"></b></span>`;
/** The same in the formula and in its numbers.
 * @param {string} text */
const sign = (text) => `<span class="term">${math(upright(text))}<span>${text}</span></span>`;
/** @param {string[]} terms */
const together = (...terms) => `<span class="together">${terms.join("")}</span>`;
/** Where room is short, it wraps between the groups that are `together`.
 * @param {string[]} terms */
const row = (...terms) => `<div class="formula">${terms.join("")}</div>`;

const LOG = upright("log&thinsp;");
const L = term("<mi>L</mi>", "likelihood", "family");
const LOG_L = term(`${LOG}<mi>L</mi>`, "loglik", "family");

/** @param {Height} height */
const weighted = ({ weight }) => (weight ? term(weight, "weight", "constant") + sign("×") : "");
/** @param {Height} height */
const summed = ({ cost }) => `${upright("∑&thinsp;")}${cost.replace("{r}", indexed("r", "i"))}`;
/** @param {Height} height @param {string} total The sum of the costs, as MathML. */
const logTerms = (height, total) =>
  term(`${upright("−")}<mi>n</mi>${upright("&thinsp;log(")}${height.divisor}${upright(")")}`, "constant", "constant") +
  together(sign("−"), weighted(height), term(total, "costs", "cost"));

/** @param {Height} height @param {Noise} noise */
export function stepsMarkup(height, noise) {
  const { divisor, cost, costs } = height;
  /** @param {string} prefix @param {string} name @param {string} between */
  const series = (prefix, name, between) =>
    ["1", "2", "n"]
      .map((index) => term(prefix + indexed("f", index), `${name}-${index}`, "family"))
      .toSpliced(2, 0, sign("⋯"))
      .join(sign(between));
  const exponent = (/** @type {string} */ costly) => together(sign("× exp(−"), weighted(height), costly, sign(")"));

  const oneCost = term(cost.replace("{r}", "<mi>r</mi>"), "cost", "cost");
  const oneLog = row(
    term(`${LOG}<mi>f</mi>`, "log-height", "family"),
    sign("="),
    term(`${upright("−log(")}${divisor}${upright(")")}`, "log-top", "constant"),
    together(sign("−"), weighted(height), oneCost),
  );

  const steps = [
    [
      "One density",
      'at a point with residual <i>r</i>&nbsp;=&nbsp;<span class="cost" data-readout="residual"></span>',
      term("<mi>f</mi>", "height", "family"),
      term(`<mfrac><mn>1</mn><mrow>${divisor}</mrow></mfrac>`, "top", "constant") + exponent(oneCost),
    ],
    [
      "Multiply",
      'all <span data-readout="count"></span> densities to get the likelihood',
      L,
      series("", "height", "×"),
    ],
    ["Take the log", "and the product becomes a sum", LOG_L, series(LOG, "log", "+")],
    [
      "Split off the constant",
      "from the log of step 1, then add up all <i>n</i> points",
      LOG_L,
      logTerms(height, summed(height)),
      oneLog,
    ],
    [
      "See what is left",
      `in the exponent: only the ${costs} can change`,
      L,
      term(upright("constant"), "ceiling", "constant") +
        exponent(term(noise.follows_rss ? upright("RSS") : summed(height), "costs", "cost")),
    ],
  ];
  const items = steps.map(
    ([lead, rest, left, right, working = ""], place) =>
      `<li><p data-step="${place + 1}"><b>${lead}</b> <span>${rest}</span></p>${working}${row(left, sign("="), right)}</li>`,
  );
  const least = noise.follows_rss ? "least squares" : `least sum of ${costs}`;
  return `${items.join("")}<li class="verdict"><span class="family">Greatest likelihood</span> = <span class="cost">${least}</span></li>`;
}

/** @param {Height} height @param {Noise} noise */
export function matricesMarkup(height, noise) {
  const [r, y, X, b] = ["𝐫", "𝐲", "𝐗", "𝐛"].map((letter) => `<mi>${letter}</mi>`);
  const transposed = (/** @type {string} */ matrix) => `<msup>${matrix}${upright("T")}</msup>`;
  /** @param {string} formula @param {string[][]} rows Readouts' names, or else what to print. */
  const matrix = (formula, rows, kind = "") => {
    const cells = rows
      .flat()
      .map((cell) => (/^[a-z]/.test(cell) ? `<b data-readout="${cell}"></b>` : `<b>${cell}</b>`));
    return `<span class="term ${kind}">${math(formula)}<span class="matrix" style="--columns:${rows[0].length}">${cells.join("")}</span></span>`;
  };
  /** @param {string} name @param {string[]} before */
  const column = (name, before = []) =>
    ["1", "2", "", "n"].map((index) => (index ? [...before, `${name}-${index}`] : [...before, name].fill("⋮")));

  const total = noise.follows_rss ? transposed(r) + r : summed(height);
  const solved = noise.follows_rss
    ? `<p><b>The best line</b> solves ${math(`${transposed(X)}${X}${b}<mo>=</mo>${transposed(X)}${y}`)}</p>`
    : `<p><b>The best line</b> needs a search: no formula gives it.</p>`;
  return [
    "<p><b>All the residuals</b> at once, with a row for each point</p>",
    row(
      matrix(r, column("residual"), "cost"),
      sign("="),
      matrix(y, column("y")),
      sign("−"),
      matrix(X, column("x", ["1"])),
      matrix(b, [["intercept"], ["slope"]]),
    ),
    row(LOG_L, sign("="), logTerms(height, total)),
    solved,
  ].join("");
}
