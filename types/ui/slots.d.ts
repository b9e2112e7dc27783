// Written by `python -m server.contract`. Do not edit.

export type ChecksSlot = {
  part: string;
};

export type FollowUpSlot = {};

export type PathSlot = {
  query: Record<string, string>;
};

export type PromptSlot = {
  part: string;
  prediction: import("python/lessons/common/questions").Posed | null;
  prompt: import("python/lessons/common/words").Prompt;
  shows_outcome: boolean | null;
};

export type StageSlot = {
  part: string;
  picture: string;
  parameters: Record<string, string>;
  table: string;
  query: Record<string, string>;
  presenting: boolean;
  data_is_missing: boolean;
};
