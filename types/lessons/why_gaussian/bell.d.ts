// Written by `python -m server.contract`. Do not edit.

export type Bell = {
  at: number[];
  density: number[];
  pen: import("python/lessons/common/palette").Pen;
};
