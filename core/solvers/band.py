"""Least absolute deviations on many rows, by solving a small problem with the same answer (Portnoy and Koenker, 1997).

A point counts only through the side of the line that it is on. So the points well above a rough line can be added up
into one, and so can those well below. If the best line for what is left keeps each on its side, it is the best of all.
"""

import numpy as np

from ..arrays import Bools, Floats
from ..design import ARITHMETIC_ERROR
from .qr import qr
from .sampling import sample_rows
from .simplex import least_absolute

FEW_ROWS = 2000


def least_absolute_in_band(matrix: Floats, responses: Floats) -> Floats:
    """The same lines as `least_absolute` gives."""
    n, p = matrix.shape
    size = int(p**0.5 * n ** (2 / 3))
    if n <= max(FEW_ROWS, 3 * size):
        return least_absolute(matrix, responses)
    q, _ = qr(matrix)
    leverage = np.einsum("np,np->n", q, q)
    rows, counts = sample_rows(leverage, size)
    sample, doubt = matrix[rows] * counts[:, None], np.sqrt(leverage)
    found = np.empty((len(responses), 2 * max(p - 1, 1), p))
    for lines, response in zip(found, responses, strict=True):
        rough = least_absolute_in_band(sample, (response[rows] * counts)[None])[0, 0]
        lines[:] = _from_rough_line(matrix, response, rough, doubt, 2 * size)
    return found


def _from_rough_line(matrix: Floats, response: Floats, rough: Floats, doubt: Floats, size: int) -> Floats:
    """`doubt` is in proportion to how far out the rough line may be at each point."""
    residuals = response - matrix @ rough
    in_band = np.abs(residuals) <= ARITHMETIC_ERROR * (1 + np.abs(response))
    if _pinned(matrix, residuals, in_band):
        return rough[None]
    distances = np.abs(residuals) / doubt
    while True:
        size = min(size, len(response) - 1)
        in_band |= distances <= np.partition(distances, size)[size]
        sides = np.where(in_band, 0.0, np.sign(residuals))
        groups = np.array([sides > 0, sides < 0], dtype=float)
        kept = np.asfortranarray(np.concatenate([matrix[in_band], groups @ matrix]))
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


def _pinned(matrix: Floats, residuals: Floats, on_line: Bools) -> bool:
    """Can the points on the line share the pull of all the rest with strength to spare? Then no line is as good.

    Rounded data can put thousands on the best line, and the simplex method would be slow to see that it had arrived.
    """
    q, r = qr(np.asfortranarray(matrix[on_line]))
    if (r.diagonal() <= 1e-6 * np.hypot.reduce(r)).any():
        return False
    pull = np.where(on_line, 0.0, np.sign(residuals)) @ matrix
    return bool(np.abs(q @ np.linalg.solve(r.T, pull)).max() < 0.99)
