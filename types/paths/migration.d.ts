// Written by `python -m server.contract`. Do not edit.

export type Wordings = {
  texts: Array<string>;
};
