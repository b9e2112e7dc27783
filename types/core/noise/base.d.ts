// Written by `python -m server.contract`. Do not edit.

export type DensityParts = {
  divisor: string;
  weight: string;
  cost: string;
  costs: string;
  power: number;
};
