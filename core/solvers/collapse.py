"""Lines with so many points exactly on them that the Student t likelihood rises for ever as the scale shrinks."""

import math
from collections.abc import Iterator

import numpy as np

from ..arrays import Floats, Ints
from .climb import Hill

MOST_SUSPECTS = 20
NARROW = 1e-3  # A climber with a smaller scale may have stopped on its way to such a line.


def collapses(
    whole: Hill, sample: Hill, lines: Floats, leaders: Floats, heights: Floats
) -> Iterator[tuple[int, Floats]]:
    """Each response that has such a line, among its `lines` (m×s×p) or next to its leading climber, with that line."""
    critical = whole.df / (whole.df + 1)
    shares = sample.rows.total(sample.on_line(lines).astype(float)) / sample.rows.count
    crowded = shares.max(axis=1) >= 0.7 * critical  # Well short of it, since the sample may understate a share.
    for response in (crowded | (leaders[:, -1] < math.log(NARROW))).nonzero()[0]:
        hill, leader = whole.of_responses(np.array([response])), leaders[response, :-1]
        closest = np.argsort(np.abs(_misses(hill, leader)))[: math.ceil(critical * hill.rows.count)]
        fullest = np.argsort(-shares[response], kind="stable")[:MOST_SUSPECTS]
        suspects = [_through(hill, closest, leader), *lines[response, fullest]]
        if (line := _collapsed_line(hill, suspects, heights[response])) is not None:
            yield response, line


def _collapsed_line(hill: Hill, suspects: list[Floats], best_height: float) -> Floats | None:
    lines = np.array([suspects])
    on_line = hill.on_line(lines)[0]
    surplus = on_line.sum(axis=1) * (hill.df + 1) - hill.rows.count * hill.df
    if surplus.max() < 0:
        return None
    # With no surplus the likelihood levels off at this height as the scale shrinks, and a true peak may stand higher.
    level = -(hill.df + 1) / 2 * np.log(np.where(on_line, 1, hill.residuals(lines)[0] ** 2 / hill.df)).sum(axis=1)
    best = np.lexsort([level, surplus])[-1]
    if surplus[best] == 0 and level[best] < best_height - 1e-6:
        return None
    return _through(hill, on_line[best].nonzero()[0], suspects[best])


def _misses(hill: Hill, line: Floats) -> Floats:
    return hill.responses[0] - hill.rows.matrix @ line


def _through(hill: Hill, points: Ints, line: Floats) -> Floats:
    """The line, moved as little as will take it closest to these points."""
    return np.asarray(line + np.linalg.lstsq(hill.rows.matrix[points], _misses(hill, line)[points])[0])
