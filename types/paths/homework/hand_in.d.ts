// Written by `python -m server.contract`. Do not edit.

export type Entry = {
  response: string;
  attempt: number;
};

export type HandIn = {
  name: string;
  path: string;
  seed: number;
  answers: Record<string, Worked>;
};

export type Worked = {
  first: Entry;
  final: Entry;
  saw_solution: boolean;
  question: string;
};
