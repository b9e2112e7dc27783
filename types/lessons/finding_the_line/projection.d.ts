// Written by `python -m server.contract`. Do not edit.

export type Answer = {
  featured: number[];
  best: [number, number] | null;
  note: string;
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
  pen: import("python/lessons/common/palette").Pen;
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
  nearest: string;
  edge_on: string;
  main_plot: string;
  data_plot: string;
  rss: string;
  angle: string;
  point: (slots: Record<"number", string>) => string;
  axis: (slots: Record<"number", string>) => string;
  fit_handle: string;
  lift: string;
  turn: string;
  the_data: string;
  your_fit: string;
  plane: string;
  describe: (slots: Record<"line" | "rss", string>) => string;
  describe_angle: (slots: Record<"angle" | "line" | "rss", string>) => string;
  start: import("python/lessons/common/words").Prompt;
  leaning: import("python/lessons/common/words").Prompt;
  close: import("python/lessons/common/words").Prompt;
  normal: import("python/lessons/common/words").Prompt;
  on_plane: import("python/lessons/common/words").Prompt;
  no_plane: import("python/lessons/common/words").Prompt;
};
