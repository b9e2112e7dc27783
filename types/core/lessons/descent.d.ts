// Written by `python -m server.contract`. Do not edit.

export type Trajectory = {
  lines: number[][];
  rss: number[];
  arrival: number | null;
  diverges: boolean;
};

export type Working = {
  rate: number[];
  r: number[];
  xr: number[];
};
