import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf } from "../../static/stage/names.js";
import { survey } from "../../static/stage/room.js";
import { Scale } from "../../static/stage/scale.js";

/** A plot of that width, on which x and y run from 0 to 1. */
const plotOf = (width) => ({
  x: new Scale({ low: -0.1, high: 1.1 }, 40, 40 + width),
  y: new Scale({ low: -0.1, high: 1.1 }, width, 0),
});

function sceneOf(count, place) {
  const places = Array.from({ length: count }, (_, i) => place(i / (count - 1), (i * 0.618034) % 1));
  const [x, y] = [0, 1].map((axis) => Float64Array.from(places, (at) => at[axis]));
  return { x, y, data: { x: x.slice(), y: y.slice() } };
}

test("ten points each have a curve if they are spread out, but not if they huddle", () => {
  for (const width of [280, 600, 1200]) {
    const spread = survey(
      plotOf(width),
      sceneOf(10, (share, other) => [share, other]),
    );
    assert.deepEqual([spread.isAmple, spread.spaced.length], [true, 10]);
    const huddled = survey(
      plotOf(width),
      sceneOf(10, (share, other) => [share ** 6, other]),
    );
    assert.deepEqual([huddled.isAmple, huddled.isDense], [false, false]);
    assert.ok(huddled.spaced.length < 6);
  }
});

test("curves never overlap, and cover the whole range of x, however many points there are", () => {
  for (const count of [25, 300, 50_000]) {
    const [plot, scene] = [plotOf(600), sceneOf(count, (share, other) => [other, share])];
    const { spaced, slot } = survey(plot, scene);
    const places = spaced.map((number) => plot.x.pixel(scene.x[number]));
    assert.ok(places.slice(1).every((across, i) => across - places[i] > slot && across - places[i] < 2 * slot));
    assert.ok(places.length >= 5);
  }
});

test("the same points are dense in a narrow band or on a phone, and not when they have room", () => {
  const scattered = sceneOf(150, (share, other) => [share, other]);
  const band = sceneOf(150, (share, other) => [share, 0.5 + other / 30]);
  assert.deepEqual(
    [survey(plotOf(600), scattered).isDense, survey(plotOf(600), band).isDense, survey(plotOf(60), scattered).isDense],
    [false, true, true],
  );
});

test("dragging a point, or removing one, leaves the curves their size", () => {
  const scene = sceneOf(10, (share, other) => [share, other]);
  const { slot } = survey(plotOf(600), scene);
  [scene.x[3], scene.x[7]] = [scene.x[4] + 0.01, Number.NaN];
  const after = survey(plotOf(600), scene);
  assert.deepEqual([after.slot, after.isAmple, after.spaced], [slot, true, [0, 1, 2, 4, 5, 6, 8, 9]]);
});

test("a point goes by its table's name for it, or else by its row there", () => {
  const names = { given: ["", "", "Évora", "", ""], run_starts: [0, 3], run_rows: [2, 9] };
  const scene = { opening: { names }, data: { x: new Float64Array(5) } };
  assert.deepEqual(
    [0, 1, 2, 3, 4, 5].map((number) => nameOf(scene, number)),
    ["Row 2", "Row 3", "Évora", "Row 9", "Row 10", "Added point 1"],
  );
});

test("points that hide one another are counted, but only where many do", () => {
  for (const count of [40, 40_000]) {
    const ratings = sceneOf(count, (share) => [share < 0.25 ? 0 : 1, 0.5]);
    const { stacks } = survey(plotOf(600), ratings);
    assert.deepEqual(
      stacks.map((stack) => stack.count),
      [count / 4, (3 * count) / 4],
    );
  }
  const oneTie = sceneOf(40, (share) => [Math.max(share, 1 / 39), 0.5]);
  assert.deepEqual(survey(plotOf(600), oneTie).stacks, []);
  const cloud = sceneOf(400_000, (share, other) => [share, other]);
  assert.deepEqual(survey(plotOf(600), cloud).stacks, []);
});
