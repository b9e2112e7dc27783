import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chance, percent, whole } from "../../static/stage/counts.js";
import * as format from "../../static/stage/format.js";

const CASES = JSON.parse(readFileSync(new URL("../number_cases.json", import.meta.url), "utf8"));
const BY_PYTHON_NAME = {
  fixed: format.fixed,
  significant: format.significant,
  percent,
  round_base: (low, high) => format.baseOf({ low, high }),
  counted_from: format.countedFrom,
};

for (const [name, cases] of Object.entries(CASES)) {
  test(`${name} gives what Python does`, () => {
    for (const row of cases) {
      assert.equal(BY_PYTHON_NAME[name](...row.slice(0, -1).map((value) => value ?? Number.NaN)), row.at(-1));
    }
  });
}

test("a wide axis has short ticks", () => {
  assert.deepEqual([format.tick(-2.5e7, 5e6), format.tick(25_000, 5000)], ["−25M", "25,000"]);
});

test("a likelihood too small for a float is still written out", () => {
  const logs = [Math.log(0.25), Math.log(3) - 400 * Math.LN10, Math.log(9.97e-6)];
  assert.deepEqual(logs.map(format.fromLog), ["0.250", "3.0 × 10⁻⁴⁰⁰", "1.0 × 10⁻⁵"]);
});

test("an equation gives the intercept at x = 0, unless that is far off the axis", () => {
  const y_view = { low: 0, high: 10 };
  const near = { x_view: { low: 0, high: 10 }, y_view, x_origin: 5 };
  const far = { x_view: { low: 1e12, high: 1e12 + 10 }, y_view, x_origin: 1e12 + 5 };
  assert.equal(format.equation([4, -0.5], near).text, "ŷ = 6.50 − 0.50 x");
  assert.equal(format.equation([4, -1e-9], near).text, "ŷ = 4.00 + 0.00 x");
  assert.equal(format.equation([4, -0.5], far).text, "ŷ = 6.50 − 0.50 (x − 10¹²)");
});

test("only a plain number is read as one", () => {
  assert.deepEqual([" −1.5 ", ".5", "2e3"].map(format.parseNumber), [-1.5, 0.5, 2000]);
  for (const text of ["", "1,5", "0x10", "Infinity", "1 2"]) assert.equal(format.parseNumber(text), Number.NaN);
});

test("a count has commas, and a chance is never all or nothing", () => {
  assert.equal(whole(2602), "2,602");
  assert.deepEqual([0.0004, 0.5, 0.9996].map(chance), ["< 0.1%", "50.0%", "> 99.9%"]);
});
