// Written by `python -m server.contract`. Do not edit.

export type Answer = {
  noise: import("python/lessons/common/picture").NoiseLook;
  loss: import("python/lessons/common/line").Loss;
  featured: number[];
  worst: number[];
  fits: import("python/lessons/common/line").BestLines | null;
  suited_scale: number | null;
  note: string;
  density: import("python/core/noise/base").DensityParts;
  step_prompts: Array<import("python/lessons/common/words").Prompt>;
  matrix_prompt: import("python/lessons/common/words").Prompt;
};

export type Contract = {
  state: import("python/lessons/common/line").LineState;
  opening: Opening;
  answer: Answer;
  words: Words;
};

export type Opening = {
  x_label: string;
  y_label: string;
  x_view: import("python/core/framing").Range;
  y_view: import("python/core/framing").Range;
  x_origin: number;
  x_ticks: Array<[number, string]> | null;
  most_added: number;
  line: [number, number];
  scale: number;
  lines_nearby: number[][];
  names: Array<string> | null;
  selected: number;
};

export type Words = {
  left_handle: string;
  whole_handle: string;
  right_handle: string;
  scale_handle: string;
  your_line: string;
  best_line: string;
  few_marked: (slots: Record<"count" | "marked", string>) => string;
  curves_shrunk: string;
  map_slope: string;
  map_height: (slots: Record<"x", string>) => string;
  map_middle_height: string;
  slope_reading: (slots: Record<"slope", string>) => string;
  reveal: string;
  hide: string;
  main_plot: string;
  step: string;
  matrices: string;
  next: string;
  first: string;
  describe: (slots: Record<"line" | "loglik" | "step", string>) => string;
  density: (slots: Record<"residual", string>) => import("python/lessons/common/words").Prompt;
  multiply: (slots: Record<"count", string>) => import("python/lessons/common/words").Prompt;
  take_log: import("python/lessons/common/words").Prompt;
  split: import("python/lessons/common/words").Prompt;
  left_over: (slots: Record<"costs", string>) => import("python/lessons/common/words").Prompt;
  constant: string;
  greatest: string;
  least_squares: string;
  least_sum: (slots: Record<"costs", string>) => string;
  all_residuals: import("python/lessons/common/words").Prompt;
  solves: (slots: Record<"equation", string>) => import("python/lessons/common/words").Prompt;
  searched: import("python/lessons/common/words").Prompt;
};
