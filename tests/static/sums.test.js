import assert from "node:assert/strict";
import { test } from "node:test";
import { compile, sums } from "../../static/lessons/common/line/sums.js";
import { fourPoints } from "./samples.js";

const laplace = compile("-Math.log(2) - Math.abs(z)");

test("the sums are those worked from the residuals −1, −2, −1 and −1", () => {
  const { total, rss, loss, loglik } = sums(fourPoints(), 2, [6, 2], 2, laplace);
  assert.deepEqual([total, rss], [-5, 7]);
  assert.ok(Math.abs(loss - 5 / 2) < 1e-12);
  assert.ok(Math.abs(loglik - (-4 * Math.log(4) - 5 / 2)) < 1e-12);
});

test("a removed point counts for nothing", () => {
  const scene = fourPoints();
  scene.now = { ...scene.now, edits: { 1: null } };
  const { rss, loglik } = sums(scene, 2, [6, 2], 1, laplace);
  assert.equal(rss, 3);
  assert.ok(Math.abs(loglik - (-3 * Math.log(2) - 3)) < 1e-12);
});

test("rounding error is a perfect fit, but a small true residual is not", () => {
  const points = (last) => ({ x: Float64Array.of(1, 2, 3), y: Float64Array.of(0.1, 0.2, last), count: 3 });
  assert.equal(sums(points(0.3), 0, [0, 0.1], 1, laplace).rss, 0);
  assert.ok(sums(points(0.3 + 1e-10), 0, [0, 0.1], 1, laplace).rss > 0);
});
