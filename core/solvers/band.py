"""Least absolute deviations on many rows, by solving a small problem with the same answer (Portnoy and Koenker, 1997).

A point counts only through the side of the line that it is on. So the points well above a rough line can be added up
into one, and so can those well below. If the best line for what is left keeps each on its side, it is the best of all.
"""

import numpy as np

from ..arrays import Floats
from .qr import qr
from .sampling import sample_rows
from .simplex import least_absolute

FEW_ROWS = 3000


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
    found = []
    for response in responses:
        rough = least_absolute_in_band(sample, (response[rows] * counts)[None])[0, 0]
        found.append(_from_rough_line(matrix, response, rough, doubt, 2 * size))
    return np.reshape(found, (len(responses), -1, p))


def _from_rough_line(matrix: Floats, response: Floats, rough: Floats, doubt: Floats, size: int) -> Floats:
    """`doubt` is in proportion to how far out the rough line may be at each point."""
    residuals = response - matrix @ rough
    distances = np.abs(residuals) / doubt
    in_band = np.abs(residuals) <= 1e-9 * (1 + np.abs(response))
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
