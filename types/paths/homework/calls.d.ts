// Written by `python -m server.contract`. Do not edit.

export type HandInRequest = {
  which: import("python/paths/playing").PathRequest;
  work: import("python/paths/homework/hand_in").HandIn;
};

export type MarkingRequest = {
  which: import("python/paths/playing").PathRequest;
  files: Array<import("python/paths/homework/marks").DroppedFile>;
  table: string;
};
