// Written by `python -m server.contract`. Do not edit.

export type DialSample = {
  truth: number[];
  y: number[];
  fitted: number[];
  plot: import("python/core/lessons/assumptions/residual_plots").ResidualPlot;
};
