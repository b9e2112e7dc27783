// Written by `python -m server.contract`. Do not edit.

export type GlossaryRequest = {};

export type Term = {
  name: string;
  pattern: string;
  meaning: string;
};
