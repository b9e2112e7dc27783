"""Telling candidates on different peaks from candidates on the same one."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Bools, Floats, Ints
from .rows import WeightedRows

FINALISTS = 10
# Distances between lines are root mean squares over the rows, in units of the scale.
SAME_PEAK = 0.1
SAME_PATH = 0.3


@dataclass(frozen=True)
class Ranking:
    """For each of m responses, the highest candidates that are not alike, best first."""

    candidates: Floats  # m×s×(p + 1)
    logliks: Floats  # m×s, and −∞ where a response has run out of candidates.

    @classmethod
    def of(cls, rows: WeightedRows, candidates: Floats, logliks: Floats) -> "Ranking":
        if candidates.shape[1] == 1:
            return cls(candidates, logliks)
        each, remaining = np.arange(len(candidates)), logliks.copy()
        positions = candidates[..., :-1] @ rows.shape
        chosen: list[Floats] = []
        chosen_logliks = []
        while len(chosen) < FINALISTS and remaining.max() > -np.inf:
            best = each, remaining.argmax(axis=1)
            chosen.append(leader := candidates[best])
            chosen_logliks.append(remaining[best])
            remaining[_lengths(positions - positions[best][:, None]) <= SAME_PEAK * np.exp(leader[:, -1:])] = -np.inf
        return cls(np.array(chosen).swapaxes(0, 1), np.array(chosen_logliks).T)

    @property
    def present(self) -> Bools:
        return self.logliks > -np.inf

    def __add__(self, other: "Ranking") -> "Ranking":
        """One after the other, yet to be ranked together."""
        return Ranking(np.hstack([self.candidates, other.candidates]), np.hstack([self.logliks, other.logliks]))


def thinned(rows: WeightedRows, candidates: Floats) -> Floats:
    """Without the candidates that are on the same path as another. Dropping the low ones instead would lose peaks."""
    candidates = picked(candidates, candidates[..., -1].argsort(axis=1))
    gaps = candidates[:, 1:] - candidates[:, :-1]
    gaps[..., :-1] = gaps[..., :-1] @ rows.shape * np.exp(-candidates[:, :-1, -1:])
    follows = np.zeros(candidates.shape[:2], dtype=bool)
    follows[:, 1:] = _lengths(gaps) < SAME_PATH
    return picked(candidates, follows.argsort(axis=1, kind="stable")[:, : (~follows).sum(axis=1).max()])


def picked(candidates: Floats, places: Ints) -> Floats:
    return candidates[np.arange(len(candidates))[:, None], places]


def _lengths(vectors: Floats) -> Floats:
    return np.sqrt(np.vecdot(vectors, vectors))
