// Each family's line, its thin line (the fit without the ringed points) and its pulls.
// Drawn lines ease towards the latest fit; numbers never do.

import { whole } from "../../../stage/counts.js";
import { arrow, fillPath, label, trace } from "../../../stage/marks.js";
import { clamp } from "../../../stage/scale.js";
import { wantsStillness } from "../../../stage/theme.js";

/** @import {Context} from "../../../stage/marks.js" */
/** @import {Scatter} from "../../../stage/scatter.js" */
/** @import {Line} from "../../../stage/types.js" */
/** @import {OutliersStage} from "./index.js" */

const EASE_MS = 45;
const PIXELS_PER_PULL = 26;
const LABEL_GAP = 17;
const LABEL_WIDTH = 70;

export class Lines {
  /** @type {Map<string, Line>} */
  #drawn = new Map();
  #scene = {};
  #lastTime = 0;

  /** @param {OutliersStage} stage @param {Scatter} scatter */
  constructor(stage, scatter) {
    this.stage = stage;
    this.scatter = scatter;
  }

  /** @param {Context} context @param {number} now @param {boolean} withoutShown
   * @param {string} inFocus The family whose shift from its thin line is shaded. */
  draw(context, now, withoutShown, inFocus) {
    const { scatter } = this;
    const { answer, theme } = this.stage;
    const lines = this.#eased(now);
    const without = withoutShown ? (answer.comparison?.lines ?? []) : [];
    for (const [i, thin] of without.entries()) {
      const colour = theme.of(answer.families[i].noise.pen);
      if (answer.families[i].noise.name === inFocus) {
        trace(context, [...scatter.ends(thin), ...scatter.ends(lines[i]).toReversed()]);
        fillPath(context, colour, 0.08);
      }
      scatter.drawLine(context, thin, { colour, dash: answer.families[i].noise.pen.dash, width: 1.25, alpha: 0.7 });
    }
    for (const [i, line] of lines.entries()) {
      const { pen } = answer.families[i].noise;
      scatter.drawLine(context, line, { colour: theme.of(pen), dash: pen.dash, width: 3.25 });
    }
    const named = lines.map((line, i) => ({
      line,
      text: answer.families[i].noise.label,
      colour: theme.of(answer.families[i].noise.pen),
    }));
    this.#drawNames(context, named);
  }

  /** @param {Context} context @param {string} name The family whose pulls to show. */
  drawPulls(context, name) {
    const { answer, scene, theme, words } = this.stage;
    const index = answer.families.findIndex((family) => family.noise.name === name);
    const pulls = Object.entries(answer.fits?.[index]?.pulls ?? {}).filter(([key]) => scene.has(Number(key)));
    if (pulls.length && answer.featured.length < scene.count) {
      const { x, y } = this.scatter.plot;
      const text = words.few_arrows({ arrows: whole(pulls.length), count: whole(scene.count) });
      label(context, theme, text, [x.from + 8, y.from - 12], { colour: theme.muted, size: 13, align: "left" });
    }
    for (const [key, pull] of pulls) {
      const number = Number(key);
      const [across, up] = this.scatter.pixelOf(number);
      const rise = clamp(PIXELS_PER_PULL * pull, -400, 400);
      const gap = Math.sign(rise) * (number === scene.selected ? 14 : 5);
      // With no room beyond the point, the arrow comes up to it from behind.
      const fits = this.scatter.plot.y.inside(up - gap - rise) === up - gap - rise;
      arrow(context, [across, fits ? up - gap : up + gap + rise], rise, theme.of(answer.families[index].noise.pen));
    }
  }

  /** @param {number} now */
  #eased(now) {
    const { answer, scene } = this.stage;
    const share = wantsStillness() ? 1 : 1 - Math.exp(-Math.min(now - this.#lastTime, 17) / EASE_MS);
    if (this.#scene !== scene) this.#drawn.clear();
    this.#scene = scene;
    this.#lastTime = now;
    return (answer.fits ?? []).map(({ line: goal }, i) => {
      const { name } = answer.families[i].noise;
      const from = this.#drawn.get(name) ?? goal;
      const moved = /** @type {Line} */ (from.map((value, j) => value + share * (goal[j] - value)));
      const [ends, goalEnds] = [this.scatter.ends(moved), this.scatter.ends(goal)];
      const arrived = ends.every(([, up], j) => Math.abs(up - goalEnds[j][1]) < 0.2);
      if (!arrived) this.stage.redraw();
      this.#drawn.set(name, arrived ? goal : moved);
      return moved;
    });
  }

  /** Names at the right-hand ends, pushed apart where the lines run together.
   * @param {Context} context @param {{line: Line, text: string, colour: string}[]} named */
  #drawNames(context, named) {
    const { scene, theme } = this.stage;
    const { x, y } = this.scatter.plot;
    const places = named
      .map(({ line, text, colour }) => {
        const ends = [x.to - LABEL_WIDTH, x.to].map((across) => y.pixel(scene.heightOf(line, x.value(across))));
        const up = Math.min(...ends) - 10;
        const under = Math.min(Math.max(...ends) + 12, y.from - 10);
        if (up > y.to + 10 && up < y.from - 10) return { text, colour, across: x.to - 4, up, under };
        // The line leaves by the top or the bottom: name it there.
        const edge = y.inside(up, 10);
        const leaves = x.pixel(scene.opening.x_origin + (y.value(edge) - line[0]) / (line[1] || 1e-300));
        return { text, colour, across: clamp(leaves - 16, x.from + LABEL_WIDTH, x.to - 4), up: edge };
      })
      .sort((a, b) => b.up - a.up);
    // Above the lowest line, its name could hide the next.
    const [lowest, next] = places;
    if (lowest?.under && next && lowest.up - next.up < 2 * LABEL_GAP) lowest.up = lowest.under;
    /** @param {{across: number}} a @param {{across: number}} b */
    const collide = (a, b) => Math.abs(a.across - b.across) < LABEL_WIDTH;
    for (const [i, place] of places.entries()) {
      const lower = places.slice(0, i).filter((other) => collide(place, other));
      place.up = Math.min(place.up, ...lower.map(({ up }) => up - LABEL_GAP));
    }
    for (const [i, place] of places.entries()) {
      const higher = places.slice(i + 1).filter((other) => collide(place, other));
      const up = Math.max(place.up, y.to + 10 + higher.length * LABEL_GAP);
      label(context, theme, place.text, [place.across, up], { align: "right", bold: true, colour: place.colour });
    }
  }
}
