// Written by `python -m server.contract`. Do not edit.

export type Answer = {
  prior: LineDistribution;
  likelihood: LineDistribution;
  posterior: LineDistribution;
  prior_weight: number;
  prompt: import("python/lessons/common/words").Prompt;
  shows_outcome: boolean;
};

export type Contract = {
  state: State;
  opening: Opening;
  answer: Answer;
  words: Words;
};

export type LineDistribution = {
  peak: [number, number] | null;
  slope_sd: number | null;
  rings: Array<Array<Array<number[]>>>;
  lines: number[][];
};

export type Opening = {
  x_label: string;
  y_label: string;
  x_view: import("python/core/framing").Range;
  y_view: import("python/core/framing").Range;
  x_origin: number;
  x_ticks: Array<[number, string]> | null;
  most_added: number;
  first: State;
  look: import("python/lessons/priors/widths").PriorLook;
  counts: Array<number>;
  window: import("python/core/landscape").Window;
  truth: [number, number];
};

export type State = {
  height: number;
  slope: number;
  width: number;
  points: number;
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
  prior_map: string;
  likelihood_map: string;
  posterior_map: string;
  lines_plot: string;
  prior_handle: string;
  prior: string;
  likelihood: string;
  posterior: string;
  width: string;
  points: string;
  multiplied: string;
  flat: string;
  slope: string;
  peak: string;
  sd: string;
  weight: string;
  lines_from: string;
  lines_choice: string;
  prior_lines: string;
  posterior_lines: string;
  no_lines: string;
  best: string;
  true_line: string;
  describe: (slots: Record<"likelihood" | "posterior" | "prior", string>) => string;
  describe_flat: (slots: Record<"likelihood", string>) => string;
};
