"""A longer search for many predictors and few rows, where the usual starts can all include an outlier.

The narrowest peak that can be the highest rests on a share ν/(ν + 1) of the points. A line through p of those finds
it, so the number of random subsets needed follows from the chance of drawing one (Rousseeuw and Leroy, 1987).
"""

import math
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats
from .likelihood import Likelihood
from .starts import lines_through, set_count
from .subsets import elemental_subsets

FEW_ROWS = 10  # For each coefficient. With more, least squares on halves of the rows finds what subsets miss.
RISK = 0.001  # Of drawing no subset from within the peak.
MOST_WORK = 1.2e9  # In the units of `_cost`: under two seconds. A clock would make the answer depend on the machine.
KEPT = 1000
CELLS_AT_ONCE = 300_000


@dataclass(frozen=True)
class Budget:
    subsets: int = 0  # How many to try beyond the usual.
    enough: bool = True

    @classmethod
    def of(cls, n: int, p: int, df: float) -> "Budget":
        usual = set_count(p, quick=False)
        any_line_collapses = p * (df + 1) > n * df
        if n > FEW_ROWS * p or any_line_collapses or math.comb(n, p) <= usual:
            return cls()
        held = _held(n, p, df)
        chance = math.prod((held - drawn) / (n - drawn) for drawn in range(p))
        needed = -math.log(RISK) / max(chance, 1e-100)
        affordable = MOST_WORK / _cost(n, p)
        return cls() if needed <= usual else cls(int(min(needed, affordable)), needed <= affordable)


def extra_starts(sample: Likelihood, count: int) -> Floats:
    """Of `count` lines through p points, those that pass closest to enough points for a peak: m×s×p."""
    matrix = sample.rows.matrix
    n, p = matrix.shape
    rank, at_once = _held(n, p, sample.df) - 1, max(1, CELLS_AT_ONCE // (p * p + n))
    lines, gaps = [], []
    for seed in range(2, 2 + math.ceil(count / at_once)):  # The usual starts have seed 1.
        subsets = elemental_subsets(matrix, at_once, seed)
        lines.append(lines_through(sample, subsets))
        gaps.append(np.partition(sample.distances(lines[-1]), rank)[..., rank].copy())
    order = np.hstack(gaps).argsort(axis=1, kind="stable")[:, : min(KEPT, count // 10 + 1)]
    return np.take_along_axis(np.hstack(lines), order[..., None], axis=1)


def _held(n: int, p: int, df: float) -> int:
    """The fewest points that a very narrow peak can rest on, and at least one more than any line can pass through."""
    return max(math.ceil(n * df / (df + 1)), p + 1)


def _cost(n: int, p: int) -> float:
    """Of drawing one subset, solving for its line and measuring that against every row."""
    return p**3 / 2 + 5 * n * p + 500
