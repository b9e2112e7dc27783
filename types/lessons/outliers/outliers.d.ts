// Written by `python -m server.contract`. Do not edit.

export type Answer = {
  families: Array<FamilyCurves>;
  distances: number[];
  featured: number[];
  worst: number[];
  prompt: import("python/lessons/common/words").Prompt;
  fits: Array<FamilyFit> | null;
  comparison: Comparison | null;
  gaussian_follows: boolean;
  is_too_high: boolean;
  has_outlier: boolean;
  verdict: string;
  note: string;
};

export type Comparison = {
  left_out: Array<number>;
  lines: Array<[number, number]>;
  clean_line: [number, number];
  sigma: number;
  sigma_is_stand_in: boolean;
  distance: number;
  costs: Array<number>;
  leverage_limit: number;
};

export type Contract = {
  state: State;
  opening: Opening;
  answer: Answer;
  words: Words;
};

export type FamilyCurves = {
  noise: import("python/lessons/common/picture").NoiseLook;
  log_density: number[];
  loss: number[];
  pull: number[];
};

export type FamilyFit = {
  line: [number, number];
  scale: number;
  loglik: number | null;
  aic: number | null;
  favoured: boolean;
  pulls: Record<number, number>;
};

export type Opening = import("python/lessons/common/picture").ScatterAxes & {
  selected: number;
  far_x_view: import("python/core/framing").Range;
  names: Array<string> | null;
};

export type State = {
  selected: number | null;
};

export type Words = {
  main_plot: string;
  without_point: string;
  without_group: (slots: Record<"count", string>) => string;
  arrows: string;
  whose_arrows: string;
  few_arrows: (slots: Record<"arrows" | "count", string>) => string;
  far_x: string;
  leverage_limit: string;
  noise: string;
  best_line: string;
  width: string;
  loglik: string;
  aic: string;
  aic_tip: string;
  no_peak: string;
  which_curve: string;
  all_curves: string;
  density: string;
  density_meaning: string;
  density_plot: string;
  log_view: string;
  loss: string;
  loss_meaning: string;
  loss_plot: string;
  pull: string;
  pull_meaning: string;
  pull_plot: string;
  distance: string;
  is_out: (slots: Record<"distance" | "name" | "sigma", string>) => string;
  is_out_by_stand_in: (slots: Record<"distance" | "name" | "sigma", string>) => string;
  costs: string;
  describe: (slots: Record<"count" | "slopes" | "verdict", string>) => string;
};
