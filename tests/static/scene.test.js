import assert from "node:assert/strict";
import { test } from "node:test";
import { fourPoints } from "./samples.js";

test("a line's height is taken at the origin", () => {
  const scene = fourPoints();
  assert.deepEqual([scene.heightOf([5, 2], 0), scene.residual([5, 2], 1)], [1, -1]);
});

test("moving a point replaces the edits and leaves the data alone", () => {
  const scene = fourPoints();
  const before = scene.edits;
  scene.move(1, [0, 8]);
  assert.deepEqual([before, scene.edits], [{}, { 1: [0, 8] }]);
  assert.deepEqual([scene.y[1], scene.data.y[1]], [8, 2]);
});

test("points can be added up to the limit, and removed down to three", () => {
  const scene = fourPoints();
  for (const x of [5, 6, 7]) scene.add([x, 0]);
  assert.deepEqual([scene.count, scene.selected, scene.canAdd], [6, 5, false]);
  for (let press = 0; press < 5; press++) scene.removeSelected();
  assert.deepEqual([scene.count, scene.has(5), scene.has(scene.selected)], [3, false, true]);
});

test("the selection steps from left to right, and round again", () => {
  const scene = fourPoints();
  const visited = [1, 1, 1, 1, 1, -1].map((direction) => {
    scene.selectNext(direction);
    return scene.selected;
  });
  assert.deepEqual(visited, [1, 3, 0, 2, 1, 2]);
});

test("undo takes back a reset, and then each earlier step", () => {
  const scene = fourPoints();
  scene.add([5, 0]);
  scene.checkpoint();
  scene.state.scale = 3;
  scene.reset();
  const look = () => [scene.count, scene.state.scale];
  assert.deepEqual(look(), [4, 1]);
  for (const earlier of [
    [5, 3],
    [5, 1],
    [4, 1],
  ]) {
    scene.undo();
    assert.deepEqual(look(), earlier);
  }
  assert.equal(scene.canUndo, false);
});
