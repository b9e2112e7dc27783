import assert from "node:assert/strict";
import { test } from "node:test";
import { restore, save } from "../../static/stage/saving.js";
import { fourPoints } from "./samples.js";

const saved = (scene) => JSON.parse(JSON.stringify(save(scene)));

test("only what differs from the opening is saved, and it comes back whole", () => {
  const [scene, again] = [fourPoints(), fourPoints()];
  assert.deepEqual(saved(scene), {});
  scene.state.scale = 2;
  scene.add([5, 0]);
  assert.deepEqual(saved(scene), { state: { scale: 2 }, edits: { 4: [5, 0] }, selected: 4 });
  assert.equal(restore(again, saved(scene)), true);
  assert.deepEqual([again.state, again.x, again.y, again.selected], [scene.state, scene.x, scene.y, 4]);
});

test("a scene builds on the opening, or with `keep` on the learner's own", () => {
  const scene = fourPoints();
  restore(scene, { state: { scale: 2 }, edits: { 0: [3, 0] } });
  restore(scene, { keep: true, state: { revealed: true } });
  assert.deepEqual(saved(scene), { state: { scale: 2, revealed: true }, edits: { 0: [3, 0] } });
  restore(scene, { state: { revealed: true } });
  assert.deepEqual(saved(scene), { state: { revealed: true } });
});

const UNSOUND = {
  "a line with no slope": { state: { line: [1] } },
  "text for a number": { state: { line: [1, "2"] } },
  "a number too large to draw": { state: { line: [1e200, 0] } },
  "no width": { state: { scale: 0 } },
  "null for a switch": { state: { revealed: null } },
  "a point past the limit": { edits: { 6: [0, 0] } },
  "a point with no number": { edits: { first: [0, 0] } },
  "only two points left": { edits: { 0: null, 1: null } },
};

for (const [fault, damaged] of Object.entries(UNSOUND)) {
  test(`a scene with ${fault} is refused, and nothing is lost`, () => {
    const scene = fourPoints();
    scene.state.scale = 2;
    assert.equal(restore(scene, damaged), false);
    assert.deepEqual(saved(scene), { state: { scale: 2 } });
  });
}
