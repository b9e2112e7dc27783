// Written by `python -m server.contract`. Do not edit.

export type OpenPath = {
  path: import("python/paths/model").LearningPath;
  posed: Array<import("python/lessons/common/questions").Posed | null>;
  recap: import("python/paths/stock/recap").Recap;
  ending: import("python/paths/model").Step | null;
};

export type PathRequest = {
  stock: string;
  path: import("python/paths/model").LearningPath | null;
  seed: number;
  attempts: Record<string, number>;
  own_data: Record<string, string> | null;
  is_homework: boolean;
};

export type StepResponse = {
  step: import("python/paths/model").Step;
  response: string;
  table: string;
  seed: number;
  attempt: number;
};
