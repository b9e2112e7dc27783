"""Telling climbers on different peaks from climbers on the same one."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from .rows import Rows

FINALISTS = 10
# Distances between lines are root mean squares over the rows, in units of the scale.
SAME_PEAK = 0.1
SAME_PATH = 0.3


@dataclass(frozen=True)
class Ranking:
    """For each of m responses, the highest climbers that are not alike, best first."""

    climbers: Floats  # m×s×(p + 1)
    heights: Floats  # m×s, and −∞ where a response has run out of climbers.

    @classmethod
    def of(cls, rows: Rows, climbers: Floats, heights: Floats) -> "Ranking":
        if climbers.shape[1] == 1:
            return cls(climbers, heights)
        each, remaining = np.arange(len(climbers)), heights.copy()
        positions = climbers[..., :-1] @ rows.shape
        chosen: list[Floats] = []
        chosen_heights = []
        while len(chosen) < FINALISTS and remaining.max() > -np.inf:
            best = each, remaining.argmax(axis=1)
            chosen.append(climbers[best])
            chosen_heights.append(remaining[best])
            scale = np.exp(climbers[best][:, -1:])
            remaining[_lengths(positions - positions[best][:, None]) <= SAME_PEAK * scale] = -np.inf
        return cls(np.stack(chosen, axis=1), np.stack(chosen_heights, axis=1))

    @property
    def present(self) -> Bools:
        return self.heights > -np.inf

    def __add__(self, other: "Ranking") -> "Ranking":
        """One after the other, yet to be ranked together."""
        return Ranking(np.hstack([self.climbers, other.climbers]), np.hstack([self.heights, other.heights]))


def thinned(rows: Rows, climbers: Floats) -> Floats:
    """Without the climbers that tread on another's heels. Dropping the low ones instead would lose peaks."""
    climbers = _picked(climbers, climbers[..., -1].argsort(axis=1))
    gaps = climbers[:, 1:] - climbers[:, :-1]
    gaps[..., :-1] = gaps[..., :-1] @ rows.shape * np.exp(-climbers[:, :-1, -1:])
    follows = np.zeros(climbers.shape[:2], dtype=bool)
    follows[:, 1:] = _lengths(gaps) < SAME_PATH
    return _picked(climbers, follows.argsort(axis=1, kind="stable")[:, : (~follows).sum(axis=1).max()])


def _picked(climbers: Floats, places: Ints) -> Floats:
    return climbers[np.arange(len(climbers))[:, None], places]


def _lengths(vectors: Floats) -> Floats:
    return np.sqrt(np.einsum("msp,msp->ms", vectors, vectors))
