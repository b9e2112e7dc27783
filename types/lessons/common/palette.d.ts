// Written by `python -m server.contract`. Do not edit.

export type Pen = {
  light: string;
  dark: string;
  dash: Array<number>;
};
