// Words on a plot. Each goes where it hides least, once all else in the frame has been drawn.

import { fitted, label, segment, setType } from "./marks.js";

/** @import {LabelStyle} from "./marks.js" */
/** @import {Plot} from "./plot.js" */
/** @import {Theme} from "./theme.js" */

/**
 * A pixel, which way the words lie from it, and the pixel that they name if that is some way off.
 * @typedef {[x: number, y: number, right: number, down: number, named?: number[]]} Spot
 */
/** @typedef {{x: number, y: number, halfWidth: number, halfHeight: number, worth: number}} Box */
/**
 * `key` identifies words that change from frame to frame. `isOfLine` keeps them from where lines meet.
 * `pointsAt` joins them to a pixel by a thin line.
 * @typedef {LabelStyle & {key?: string, isOfLine?: boolean, pointsAt?: number[]}} Options
 */

/** What it costs to hide each kind of thing. */
export const WORTH = { stroke: 0.25, point: 1, handle: 6, label: 20 };
/** What each place down a list of spots costs. */
const SECOND_CHOICE = 0.02;
/** What it costs to leave the last frame's spot, so that words do not flit about in a drag. */
const MOVING = 0.6;
/** And for each place that a line's name moves along it. */
const SLIDING = 0.05;
/** And for a name that needs a thin line to say what it names. */
const JOINING = 0.4;
const STROKE_STEP = 8;
/** How far off a line's name may stand, joined to it, where other lines run close by. */
const LEADER = 30;

const COMPASS = [0, 4, 1, 3, 7, 5, 2, 6].map((eighth) => (eighth * Math.PI) / 4);

/** Beside a pixel, and then further off.
 * @param {number[]} pixel @param {number} gap @param {number} side 1 to prefer the right, −1 the left.
 * @param {number[]} further @returns {Spot[]} */
export function around([x, y], gap, side = 1, further = [0, 14]) {
  return further.flatMap((more) =>
    COMPASS.map((angle) => {
      const [right, down] = [side * Math.cos(angle), -Math.sin(angle)];
      return /** @type {Spot} */ ([
        x + (gap + more) * right,
        y + (gap + more) * down,
        Math.round(right),
        Math.round(down),
      ]);
    }),
  );
}

export class Labels {
  /** @type {Box[]} */
  #taken = [];
  /** @type {{text: string, spots: Spot[], options: Options}[]} */
  #waiting = [];
  /** @type {Map<string, number>} */
  #lastSpots = new Map();

  /** @param {Plot} plot */
  constructor(plot) {
    this.plot = plot;
  }

  clear() {
    this.#taken = [];
  }

  /** @param {number[]} pixel @param {number} radius @param {number} worth */
  avoid([x, y], radius, worth) {
    this.#taken.push({ x, y, halfWidth: radius, halfHeight: radius, worth });
  }

  /** @param {Element} element One that floats over the plot. */
  avoidElement(element) {
    const [own, { x, y, width, height }] = [this.plot.element, element].map((one) => one.getBoundingClientRect());
    const [left, top, halfWidth, halfHeight] = [x - own.x, y - own.y, width / 2, height / 2].map(
      (size) => size / this.plot.zoom,
    );
    this.#taken.push({ x: left + halfWidth, y: top + halfHeight, halfWidth, halfHeight, worth: WORTH.label });
  }

  /** @param {number[][]} ends */
  avoidStroke(ends) {
    for (const pixel of this.#stops(ends, STROKE_STEP)) this.avoid(pixel, 3, WORTH.stroke);
  }

  /** On either side of a line, from its right-hand end back.
   * @param {number[][]} ends @param {number} side −1 to prefer above, 1 below. 0 is for a line between others,
   * whose name is always joined to it. @returns {Spot[]} */
  along(ends, side = -1) {
    const falls = ends[1][1] > ends[0][1] ? 1 : -1;
    /** @param {number[]} stop @param {number} down @returns {Spot} */
    const beside = ([x, y], down) => [x - 3 * down * falls, y + 5 * down, -down * falls, down];
    /** @param {number[]} stop @param {number} down @returns {Spot} */
    const apart = ([x, y], down) => [x + 8 * down * falls, y + LEADER * down, -down * falls, down, [x, y]];
    return this.#stops(ends.toReversed(), 22).flatMap((stop) =>
      side ? [beside(stop, side), beside(stop, -side), apart(stop, side)] : [apart(stop, -1), apart(stop, 1)],
    );
  }

  /** In the corners, or a line or two in from them.
   * @returns {Spot[]} */
  get corners() {
    const { x, y } = this.plot;
    return [0, 17, 34].flatMap((inset) => [
      [x.from + 6, y.to + inset, 1, 1],
      [x.to - 6, y.from - 3 - inset, -1, -1],
      [x.from + 6, y.from - 3 - inset, 1, -1],
      [x.to - 6, y.to + inset, -1, 1],
    ]);
  }

  /** Those that are added first choose first.
   * @param {Theme} theme @param {string} text @param {Spot[]} spots The best first. @param {Options} options */
  add(theme, text, spots, options = {}) {
    if (!spots.length) return;
    if (!this.#waiting.length) queueMicrotask(() => this.#drawAll(theme));
    this.#waiting.push({ text, spots, options });
  }

  /** @param {Theme} theme */
  #drawAll(theme) {
    const { front, x, y } = this.plot;
    for (const { text, spots, options } of this.#waiting.splice(0)) {
      setType(front, theme, options);
      const shown = fitted(front, text, options.room ?? x.to - x.from - 8);
      const [halfWidth, halfHeight] = [front.measureText(shown).width / 2 + 2, (options.size ?? 14) / 2 + 1];
      const boxes = spots.map(([across, up, right, down]) => ({
        x: x.inside(across + right * halfWidth, halfWidth),
        y: y.inside(up + down * halfHeight, halfHeight),
        halfWidth,
        halfHeight,
        worth: WORTH.label,
      }));
      const chosen = this.#choose(options.key ?? text, boxes, options.isOfLine ? spots : []);
      const box = boxes[chosen];
      this.#taken.push(box);
      const { pointsAt = spots[chosen][4], colour = theme.ink } = options;
      if (pointsAt) {
        const edge = [pointsAt[0], box.y + halfHeight * Math.sign(pointsAt[1] - box.y)];
        segment(front, pointsAt, edge, { colour, width: 1.5 });
        this.avoidStroke([pointsAt, edge]);
      }
      label(front, theme, shown, [box.x, box.y], options);
    }
  }

  /** @param {string} key @param {Box[]} boxes @param {Spot[]} onLine */
  #choose(key, boxes, onLine) {
    const last = this.#lastSpots.get(key);
    const costs = boxes.map((box, i) => {
      const cost = this.#hiddenBy(box) + SECOND_CHOICE * i + (i === last ? 0 : MOVING);
      if (!onLine[i]) return cost;
      const named = onLine[i][4];
      const [x, y] = named ?? onLine[i];
      const doubt = this.#hiddenBy({ x, y, halfWidth: 9, halfHeight: 9, worth: 0 }, WORTH.stroke);
      const leader = { x, y: (y + box.y) / 2, halfWidth: 0, halfHeight: LEADER / 4, worth: 0 };
      const joining = named ? JOINING + this.#hiddenBy(leader) : 0;
      return cost + doubt / 2 + joining + SLIDING * Math.abs(i - (last ?? i));
    });
    const chosen = costs.indexOf(Math.min(...costs));
    this.#lastSpots.set(key, chosen);
    return chosen;
  }

  /** @param {Box} box @param {number} most That any one thing may count for. */
  #hiddenBy({ x, y, halfWidth, halfHeight }, most = Infinity) {
    let worth = 0;
    for (const other of this.#taken) {
      if (Math.abs(other.x - x) < other.halfWidth + halfWidth && Math.abs(other.y - y) < other.halfHeight + halfHeight)
        worth += Math.min(other.worth, most);
    }
    return worth;
  }

  /** Evenly spaced pixels on the part of a segment that is in view.
   * @param {number[][]} ends @param {number} step */
  #stops([[x0, y0], [x1, y1]], step) {
    const count = Math.min(Math.ceil(Math.hypot(x1 - x0, y1 - y0) / step), 1000) || 1;
    const stops = Array.from({ length: count }, (_, i) => (i + 0.5) / count);
    return stops.map((share) => [x0 + share * (x1 - x0), y0 + share * (y1 - y0)]).filter((at) => this.plot.holds(at));
  }
}
