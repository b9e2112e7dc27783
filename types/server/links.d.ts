// Written by `python -m server.contract`. Do not edit.

export type LinkForOthers = {
  link: string;
  is_local: boolean;
};

export type LinkRequest = {
  link: string;
};
