"""Least absolute deviations on many rows, by solving a small problem with the same answer (Portnoy and Koenker, 1997).

A point counts only through the side of the line that it is on. So the points well above a rough line can be added up
into one, and so can those well below. If the best line for what is left keeps each on its side, it is the best of all.
"""

import numpy as np

from ...arrays import Floats
from ...design import ARITHMETIC_ERROR, Design
from ..sampling import sample_rows
from .interior import is_unique_optimum
from .simplex import least_absolute

FEW_ROWS = 1500


def least_absolute_in_band(design: Design, responses: Floats, start: Floats | None = None) -> Floats:
    """The same lines as `least_absolute` gives."""
    matrix = design.matrix
    n, p = matrix.shape
    size = int(p**0.5 * n ** (2 / 3))
    if n <= max(FEW_ROWS, 3 * size):
        return least_absolute(matrix, responses, start)
    leverage = design.leverage()
    found = np.empty((len(responses), 2 * max(p - 1, 1), p))
    for lines, response in zip(found, responses, strict=True):
        rough = _rough_line(matrix, response, leverage, size) if start is None else start
        lines[:] = _from_rough_line(matrix, response, rough, np.sqrt(leverage), 2 * size)
    return found


def _rough_line(matrix: Floats, response: Floats, leverage: Floats, size: int) -> Floats:
    rows, counts = sample_rows(leverage, size)
    sample = (matrix.T.take(rows, axis=1) * counts).T
    return np.asarray(least_absolute(sample, (response[rows] * counts)[None])[0, 0])


def _from_rough_line(matrix: Floats, response: Floats, rough: Floats, fitted_se: Floats, size: int) -> Floats:
    """`fitted_se` is in proportion to the standard error of the rough line at each point."""
    residuals = response - matrix @ rough
    in_band = np.abs(residuals) <= ARITHMETIC_ERROR * (1 + np.abs(response))
    if is_unique_optimum(matrix, residuals, in_band):
        return rough[None]
    distances = np.abs(residuals) / fitted_se
    while True:
        size = min(size, len(response) - 1)
        in_band |= distances <= np.partition(distances, size)[size]
        sides = np.where(in_band, 0.0, np.sign(residuals))
        groups = np.array([sides > 0, sides < 0], dtype=float)
        kept = np.hstack([matrix.T.compress(in_band, axis=1), (groups @ matrix).T]).T
        lines = least_absolute(kept, np.append(response[in_band], groups @ response)[None], rough)[0]
        crossed = np.zeros(len(response), dtype=bool)
        for line in np.unique(lines, axis=0):
            crossed |= sides * (response - matrix @ line) < 0
        if not crossed.any():
            return lines
        if crossed.sum() < size:
            in_band |= crossed
        else:
            size *= 2
