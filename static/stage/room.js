// How much room the points leave one another on screen, and so how much can be drawn at each.

import { clamp } from "./scale.js";

/** @import {Plot} from "./plot.js" */
/** @typedef {{x: Float64Array, y: Float64Array}} Points A removed point is NaN. */
/** @typedef {{pixel: number[], count: number}} Stack Points that share a pixel. */

/**
 * @typedef {object} Room
 * @property {number} slot The width, in pixels, that a mark beside a point may take.
 * @property {boolean} isAmple Every x has such a slot to itself.
 * @property {boolean} isDense Even thin bars beside the points would run together.
 * @property {number[]} spaced Points from left to right that have a slot each.
 * @property {number[][]} covered Pixels that stand for all the points, no two of them close.
 * @property {Stack[]} stacks Empty unless many points are hidden behind others, as counts and ratings are.
 */

const NARROWEST_SLOT = 16;
const WIDEST_SLOT = 90;
const CELL = 6;
const MOST_PLACES = 300;

/** The first point in view in each cell of a grid.
 * @param {Pick<Plot, "x" | "y">} plot @param {Points} points @param {number} width @param {number} height */
function firstInEachCell({ x, y }, points, width, height) {
  const columns = Math.floor((x.to - x.from) / width) + 1;
  const firsts = new Int32Array(columns * (Math.floor((y.from - y.to) / height) + 1)).fill(-1);
  for (let number = points.x.length - 1; number >= 0; number--) {
    const [across, up] = [x.pixel(points.x[number]), y.pixel(points.y[number])];
    if (across >= x.from && across <= x.to && up >= y.to && up <= y.from)
      firsts[Math.floor((up - y.to) / height) * columns + Math.floor((across - x.from) / width)] = number;
  }
  return [...firsts.filter((number) => number >= 0)];
}

/** @param {Pick<Plot, "x" | "y">} plot @param {Points} points */
function stacksOf({ x, y }, points) {
  /** @type {Map<number, Stack>} */
  const places = new Map();
  let inView = 0;
  for (let number = 0; number < points.x.length && places.size <= MOST_PLACES; number++) {
    const [across, up] = [x.pixel(points.x[number]), y.pixel(points.y[number])];
    if (!(across >= x.from && across <= x.to && up >= y.to && up <= y.from)) continue;
    const place = Math.round(up) * Math.ceil(x.to + 1) + Math.round(across);
    const stack = places.get(place) ?? { pixel: [across, up], count: 0 };
    places.set(place, stack);
    stack.count += 1;
    inView += 1;
  }
  return places.size <= Math.min(MOST_PLACES, 0.8 * inView)
    ? [...places.values()].filter(({ count }) => count > 1)
    : [];
}

/** Sizes go by the data as it came, so that they hold still while a point is dragged.
 * @param {Pick<Plot, "x" | "y">} plot @param {Points & {data: Points}} scene @returns {Room} */
export function survey(plot, scene) {
  const { data } = scene;
  const width = plot.x.to - plot.x.from;
  const places = firstInEachCell(plot, data, 1, Infinity).map((number) => plot.x.pixel(data.x[number]));
  const gap = Math.min(...places.slice(1).map((across, i) => across - places[i]));
  const isAmple = gap >= Math.max(NARROWEST_SLOT, width / 20);
  const slot = isAmple ? Math.min(gap, WIDEST_SLOT) : clamp(width / 8, 44, WIDEST_SLOT);

  /** @type {number[]} */
  const spaced = [];
  let free = -Infinity;
  for (const number of firstInEachCell(plot, scene, 1, Infinity)) {
    const across = plot.x.pixel(scene.x[number]);
    if (across < free) continue;
    spaced.push(number);
    free = across + (isAmple ? slot / 3 : 1.15 * slot);
  }
  const covered = firstInEachCell(plot, scene, 2 * CELL, 2 * CELL);
  return {
    slot,
    isAmple,
    isDense: firstInEachCell(plot, data, slot / 2, CELL).length < 0.7 * data.x.length && data.x.length > width / CELL,
    spaced,
    covered: covered.map((number) => [plot.x.pixel(scene.x[number]), plot.y.pixel(scene.y[number])]),
    stacks: stacksOf(plot, scene),
  };
}
