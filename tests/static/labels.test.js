import assert from "node:assert/strict";
import { test } from "node:test";
import { around, Labels, WORTH } from "../../static/stage/labels.js";
import { Scale } from "../../static/stage/scale.js";

const LETTER = 7;

/** Draws one frame on a plot of 300 by 200 pixels, and returns each label's box. */
function board() {
  let boxes = [];
  const front = {
    measureText: (text) => ({ width: LETTER * text.length }),
    strokeText() {},
    fillText: (text, x, y) => boxes.push({ x, y, half: (LETTER * text.length) / 2 }),
  };
  const unit = { low: 0, high: 1 };
  const labels = new Labels({ front, x: new Scale(unit, 0, 300), y: new Scale(unit, 200, 0) });
  return async (points, words) => {
    boxes = [];
    labels.clear();
    for (const [text, at] of words) labels.add({}, text, around(at, 10));
    for (const point of points) labels.avoid(point, 5, WORTH.point);
    await Promise.resolve();
    return boxes;
  };
}

const covers = (box, [x, y]) => Math.abs(box.x - x) < box.half + 5 && Math.abs(box.y - y) < 12;

test("labels keep clear of one another, of points drawn after them, and of the edges", async () => {
  for (let x = 5; x < 290; x += 19) {
    const points = [0, 9].map((step) => [x + step, 100]);
    const boxes = await board()(
      points,
      points.map((at, i) => [`0.15${i}`, at]),
    );
    const [one, other] = boxes;
    assert.ok(Math.abs(one.x - other.x) > one.half + other.half || Math.abs(one.y - other.y) > 14);
    for (const box of boxes) {
      assert.ok(box.x >= box.half && box.x + box.half <= 300);
      assert.ok(!points.some((point) => covers(box, point)));
    }
  }
});

test("a label that had to move stays where it went", async () => {
  const [frame, words] = [board(), [["worst", [150, 100]]]];
  const [first] = await frame([], words);
  const [moved] = await frame([[first.x, first.y]], words);
  assert.notDeepEqual(moved, first);
  assert.deepEqual(await frame([], words), [moved]);
});
