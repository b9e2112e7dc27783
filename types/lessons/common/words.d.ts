// Written by `python -m server.contract`. Do not edit.

export type Prompt = {
  lead: string;
  rest: string;
};
