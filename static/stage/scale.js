/** @import {Range} from "./types.js" */

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** Data to pixels along one axis, and back. */
export class Scale {
  /** @param {Range} range @param {number} from The pixel of `low`. @param {number} to */
  constructor({ low, high }, from, to) {
    this.low = low;
    this.high = high;
    this.from = from;
    this.to = to;
    this.pixelsPerUnit = (to - from) / (high - low);
  }

  /** @param {number} value */
  pixel(value) {
    return this.from + (value - this.low) * this.pixelsPerUnit;
  }

  /** @param {number} pixel */
  value(pixel) {
    return this.low + (pixel - this.from) / this.pixelsPerUnit;
  }

  /** The nearest pixel that is at least `margin` inside the axis.
   * @param {number} pixel */
  inside(pixel, margin = 0) {
    return clamp(pixel, Math.min(this.from, this.to) + margin, Math.max(this.from, this.to) - margin);
  }

  /** Round values at least `gap` pixels apart, counted from `base`.
   * @param {number} gap */
  ticks(gap, base = 0) {
    const least = gap / Math.abs(this.pixelsPerUnit);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
    const first = Math.ceil((this.low - base) / step);
    const length = clamp(Math.floor((this.high - base) / step) - first + 1, 0, 50);
    return { step, values: Array.from({ length }, (_, i) => (first + i) * step) };
  }
}
