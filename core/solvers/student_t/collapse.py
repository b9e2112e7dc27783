"""Lines with so many points exactly on them that the Student t likelihood rises for ever as the scale shrinks."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from ...arrays import Bools, Floats, Ints
from .likelihood import Likelihood

MOST_SUSPECTS = 20
NARROW = 1e-3  # A candidate with a smaller scale may have stopped on its way to such a line.


def collapses(
    whole: Likelihood,
    sample: Likelihood,
    lines: Floats,
    leaders: Floats,
    logliks: Floats,
    on_line: Callable[[int, Floats], Bools],
) -> Iterator[tuple[int, Floats]]:
    """Each response that has such a line, among its `lines` (m×s×p) or next to its leader, with that line.

    `on_line` has the last word on which of a response's points lie on each of some lines.
    """
    critical = whole.df / (whole.df + 1)
    shares = sample.rows.total(sample.on_line(lines).astype(float)) / sample.rows.count
    crowded = shares.max(axis=1) >= 0.7 * critical  # Well short of it, since the sample may understate a share.
    for response in (crowded | (leaders[:, -1] < math.log(NARROW))).nonzero()[0]:
        likelihood, leader = whole.of_responses(np.array([response])), leaders[response, :-1]
        closest = np.argsort(np.abs(_residuals(likelihood, leader)))[: math.ceil(critical * likelihood.rows.count)]
        fullest = np.argsort(-shares[response], kind="stable")[:MOST_SUSPECTS]
        suspects = np.array([_through(likelihood, closest, leader), *lines[response, fullest]])
        if (line := _collapsed_line(likelihood, suspects, on_line(response, suspects), logliks[response])) is not None:
            yield response, line


def _collapsed_line(likelihood: Likelihood, suspects: Floats, on_line: Bools, best_loglik: float) -> Floats | None:
    surplus = on_line.sum(axis=1) * (likelihood.df + 1) - likelihood.rows.count * likelihood.df
    if surplus.max() < 0:
        return None
    # With no surplus the likelihood levels off at this value as the scale shrinks, and a true peak may stand higher.
    squares = np.where(on_line, 1, likelihood.residuals(suspects[None])[0] ** 2 / likelihood.df)
    level = -(likelihood.df + 1) / 2 * np.log(squares).sum(axis=1)
    best = np.lexsort([level, surplus])[-1]
    if surplus[best] == 0 and level[best] < best_loglik - 1e-6:
        return None
    return _through(likelihood, on_line[best].nonzero()[0], suspects[best])


def _residuals(likelihood: Likelihood, line: Floats) -> Floats:
    return likelihood.responses[0] - likelihood.rows.matrix @ line


def _through(likelihood: Likelihood, points: Ints, line: Floats) -> Floats:
    """The line, moved as little as will take it closest to these points."""
    return np.asarray(line + np.linalg.lstsq(likelihood.rows.matrix[points], _residuals(likelihood, line)[points])[0])
