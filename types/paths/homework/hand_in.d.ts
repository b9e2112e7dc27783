// Written by `python -m server.contract`. Do not edit.

export type WrittenWork = {
  file: string;
  code: string;
};
