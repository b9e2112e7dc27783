import assert from "node:assert/strict";
import { test } from "node:test";
import { Scale } from "../../static/stage/scale.js";

const upwards = new Scale({ low: -2, high: 8 }, 500, 100);

test("values and pixels map to each other, also on an axis that runs up the screen", () => {
  assert.deepEqual(
    [-2, 3, 8].map((value) => upwards.pixel(value)),
    [500, 300, 100],
  );
  assert.equal(upwards.value(140), 7);
});

test("a handle is kept inside either end", () => {
  assert.deepEqual(
    [0, 300, 900].map((pixel) => upwards.inside(pixel, 8)),
    [108, 300, 492],
  );
});

test("ticks are the closest round values that leave the gap", () => {
  assert.deepEqual(upwards.ticks(41), { step: 2, values: [-2, 0, 2, 4, 6, 8] });
  assert.deepEqual(upwards.ticks(81), { step: 5, values: [0, 5] });
  assert.deepEqual(upwards.ticks(201), { step: 10, values: [0] });
});

test("a far axis counts its ticks from the base", () => {
  const far = new Scale({ low: 1e15 + 1, high: 1e15 + 9 }, 0, 400);
  assert.deepEqual(far.ticks(90, 1e15).values, [2, 4, 6, 8]);
});
