// Short names for shapes that many scripts share.

/** @typedef {[height: number, slope: number]} Line The height is at the data's `x_origin`. */
/** @typedef {[x: number, y: number]} Place */
/** @typedef {Record<number, Place | null>} Edits A point's number → its new place, or null if removed. */
/** @typedef {import("python/core/framing").Range} Range */
/** @typedef {import("python/lessons/common/palette").Pen} Pen */
/** @typedef {import("python/lessons/common/picture").ScatterAxes & {selected?: number}} Opening Of a stage with points. */

export {};
