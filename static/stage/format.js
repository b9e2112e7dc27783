// Numbers as text. Decimals follow the size of the axes, not of the value, so digits hold still in a drag.
// tests/number_cases.json holds this and core/words.py to one style.

/** @import {Line, Opening, Range} from "./types.js" */

/** Past these a float holds mostly rounding error. */
const SURE_DIGITS = 15;

/** @param {string} text */
const trueMinus = (text) => text.replace(/^-(?=[0.,]*$)/, "").replace("-", "−");

/** Making one takes far longer than using it. @type {Record<string, Intl.NumberFormat>} */
const formats = {};

/** Rounded as by hand: a half goes away from zero, even if the float fell just short of it, as 100 × 0.145 does.
 * @param {number} value @param {number} decimals @param {"standard" | "scientific"} notation */
function rounded(value, decimals, notation) {
  const key = notation + decimals;
  const options = { notation, useGrouping: false, minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  formats[key] ??= new Intl.NumberFormat("en", options);
  const digits = decimals + 1 + (notation === "scientific" ? 0 : Math.floor(Math.log10(Math.abs(value))));
  return formats[key].format(digits < SURE_DIGITS ? Number(value.toPrecision(SURE_DIGITS)) : value);
}

/** Four digits have no comma, since they may be a year.
 * @param {number} value @param {number} decimals */
function plain(value, decimals) {
  const grouped = (/** @type {string} */ whole) => whole.replace(/\B(?=(\d{3})+$)/g, ",");
  return trueMinus(rounded(value, decimals, "standard").replace(/(?<=^-?)\d{5,}/, grouped));
}

/** @param {string} mantissa @param {string} exponent */
function scientific(mantissa, exponent) {
  return `${trueMinus(mantissa)} × 10${exponent.replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"["0123456789-".indexOf(digit)])}`;
}

/** @param {number} value @param {number} digits */
function inPowersOfTen(value, digits) {
  const [mantissa, exponent] = rounded(value, digits - 1, "scientific").split("E");
  return value === 0 ? "0" : scientific(mantissa, exponent);
}

/** With enough digits to show a change of `step`.
 * @param {number} value @param {number} step */
export function fixed(value, step) {
  if (!Number.isFinite(value)) return "–";
  const decimals = Math.max(0, Math.ceil(-Math.log10(step) - 1e-9));
  if (decimals <= 7 && Math.abs(value) < 1e10) return plain(value, decimals);
  const needed = Math.ceil(Math.log10(Math.abs(value) / step)) || 0;
  return inPowersOfTen(value, Math.min(SURE_DIGITS, Math.max(2, needed)));
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 15 });

/** For an axis, where 20,000,000 would crowd out its neighbours.
 * @param {number} value @param {number} step */
export function tick(value, step) {
  return step >= 1e5 && Math.abs(value) < 1e9 ? trueMinus(COMPACT.format(value)) : fixed(value, step);
}

/** To that many significant digits, but with all of its whole part, and no exponent unless it is extreme.
 * @param {number} value */
export function significant(value, digits = 3) {
  if (!value || !Number.isFinite(value)) return fixed(value, 1);
  const exponent = Number(rounded(value, digits - 1, "scientific").split("E")[1]);
  return exponent >= -4 && exponent < 10
    ? plain(value, Math.max(0, digits - 1 - exponent))
    : inPowersOfTen(value, digits);
}

/** @param {number} value */
export function logLikelihood(value) {
  return Math.abs(value) < 1e7 ? fixed(value, Math.abs(value) < 1000 ? 0.01 : 0.1) : significant(value, 5);
}

/** e^log, which is often far too small to hold as a number.
 * @param {number} log */
export function fromLog(log) {
  const tens = log / Math.LN10;
  if (Math.abs(tens) < 3) return significant(Math.exp(log));
  if (Math.abs(tens) > 1e9) return `10^(${significant(tens)})`; // The leading digits are lost to rounding.
  const exponent = Math.floor(tens - Math.log10(0.995)); // 9.96 rounds to 1.0 of the next power.
  return scientific(plain(10 ** (tens - exponent), 1), String(exponent));
}

/** The least changes worth showing.
 * @param {Opening} opening */
export function steps({ x_view, y_view }) {
  const [across, up] = [x_view.high - x_view.low, y_view.high - y_view.low];
  const farthest = Math.max(...[x_view.low, x_view.high].map((end) => Math.abs(end - baseOf(x_view))));
  return { x: across / 300, y: up / 500, slope: up / Math.max(across * 100, farthest * 50) };
}

/** A round number to count from, if the range is so far from zero that its leading digits never change. Else 0.
 * @param {Range} range */
export function baseOf({ low, high }) {
  if (!(high > low && Math.abs(low) > 1e5 * (high - low))) return 0;
  const power = Math.ceil(Math.log10(high - low) + 1);
  return Number(`${rounded(low / 10 ** power, 0, "standard")}e${power}`);
}

/** @param {number} base */
function roundNumber(base) {
  return significant(base, SURE_DIGITS)
    .replace(/(\.\d*[1-9])0+\b|\.0+\b/, "$1")
    .replace(/^(−?)1 × /, "$1");
}

/** Such as "x − 10¹⁵". A long name is cut, so that an axis has room for the base.
 * @param {string} name @param {number} base */
export function countedFrom(name, base) {
  if (!base) return name;
  const less = ` ${base < 0 ? "+" : "−"} ${roundNumber(Math.abs(base))}`;
  return name.includes("ŷ at") ? name.replace("ŷ", `ŷ${less}`) : name.replace(/(.{24}).{2,}/su, "$1…") + less;
}

/** ŷ = `start` `sign` `size` `x`, counted from the axes' bases. `parts` are the first three, for a plain x.
 * @param {Line} line @param {Opening} opening */
export function equation([height, slope], opening) {
  const step = steps(opening);
  const [across, up] = [baseOf(opening.x_view), baseOf(opening.y_view)];
  const intercept = height - slope * opening.x_origin;
  const level = height - up - slope * (opening.x_origin - across);
  const start = up
    ? `${roundNumber(up)} ${level < 0 ? "−" : "+"} ${fixed(Math.abs(level), step.y)}`
    : fixed(level, step.y);
  const size = fixed(Math.abs(slope), step.slope);
  const sign = slope < 0 && /[1-9]/.test(size) ? "−" : "+"; // What rounds to zero has no sign.
  const x = across ? `(${countedFrom("x", across)})` : "x";
  const parts = [across ? significant(intercept, 4) : start, sign, size];
  return { intercept, level, start, sign, size, x, parts, text: `ŷ = ${start} ${sign} ${size} ${x}` };
}

/** What was typed, as a number; NaN if it is not plainly one.
 * @param {string} text */
export function parseNumber(text) {
  const plain = text.trim().replaceAll("−", "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
}
