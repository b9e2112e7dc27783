// Written by `python -m server.contract`. Do not edit.

export type Marking = {
  verdict: "right" | "wrong" | "noted" | "unclear";
  feedback: string;
};

export type Posed = {
  id: string;
  text: string;
  options: Array<string>;
};
