// Written by `python -m server.contract`. Do not edit.

export type Window = {
  slope: import("python/core/framing").Range;
  height: import("python/core/framing").Range;
};
