// Written by `python -m server.contract`. Do not edit.

export type Cell = {
  verdict: "right" | "wrong" | "noted" | "blank" | "changed";
  response: string;
};

export type DroppedFile = {
  name: string;
  text: string;
};

export type Gradebook = {
  questions: Array<QuestionSummary>;
  students: Array<Student>;
  warnings: Array<string>;
  terms: Array<string>;
  caveat: string;
  spreadsheet: string;
};

export type MarkedAnswer = {
  first: Cell;
  final: Cell;
  saw_solution: boolean;
};

export type QuestionSummary = {
  step: number;
  title: string;
  text: string;
  counts: boolean;
  answered: number;
  right_at_first: number;
  mistakes: Array<[string, number]>;
};

export type Student = {
  name: string;
  file: string;
  answers: Array<MarkedAnswer>;
  right_at_first: number;
  right_at_last: number;
};
