// Written by `python -m server.contract`. Do not edit.

export type Answer = {
  noise: import("python/lessons/common/picture").NoiseLook;
};

export type Contract = {
  state: import("python/lessons/common/picture").NoState;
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
  ages: Array<number>;
  errors: number[][];
  bell: import("python/lessons/why_gaussian/bell").Bell;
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
  draw: string;
  play: string;
  pause: string;
  main_plot: string;
  errors_plot: string;
  error: string;
  samples: string;
  width: string;
  within: string;
  true_line: string;
  all_errors: string;
  density: string;
  describe: (slots: Record<"count" | "line" | "scale", string>) => string;
  start: import("python/lessons/common/words").Prompt;
  paused: import("python/lessons/common/words").Prompt;
  playing: import("python/lessons/common/words").Prompt;
  filled: import("python/lessons/common/words").Prompt;
  reshaped: import("python/lessons/common/words").Prompt;
};
