"""Elemental subsets: p points that fix a line."""

import itertools
import math

import numpy as np

from ...arrays import Floats, Ints
from ...draws import Draws

NEGLIGIBLE = 1e-7  # A direction that moves a point by less than this share of their two lengths does not move it.


def elemental_subsets(matrix: Floats, wanted: int, seed: int = 1) -> Ints:
    """Sets of p rows that fix a line: all of them if they are few, or else a seeded choice."""
    n, p = matrix.shape
    points = matrix / np.sqrt(np.vecdot(matrix, matrix))[:, None]
    if math.comb(n, p) > 1.5 * wanted:
        return _random_sets(np.ascontiguousarray(points.T), wanted, Draws(seed))
    sets = np.array(list(itertools.combinations(range(n), p)))
    return sets[np.abs(np.linalg.det(points[sets])) > 1e-10]


def _random_sets(points: Floats, count: int, draws: Draws) -> Ints:
    """Built a point at a time, since with tied x or a rare category almost no p points taken blindly fix a line."""
    p, n = points.shape
    sets = (n * draws.uniform(count, p)).astype(np.intp)
    # Directions in the coefficients that hold the line at every point taken so far. Each point uses one up.
    directions = np.eye(p)[..., None].repeat(count, axis=2)
    for rows in sets.T:
        direction, directions = directions[0], directions[1:]
        direction /= np.sqrt(np.einsum("ps,ps->s", direction, direction))
        if (stuck := np.abs(np.einsum("ps,ps->s", direction, points.take(rows, axis=1))) < NEGLIGIBLE).any():
            rates = np.abs(direction.T[stuck] @ points)
            passed = (rates >= np.minimum(NEGLIGIBLE, rates.max(axis=1, keepdims=True))).cumsum(axis=1)
            rows[stuck] = (passed > draws.uniform(len(passed), 1) * passed[:, -1:]).argmax(axis=1)
        taken = points.take(rows, axis=1)
        shares = np.einsum("jps,ps->js", directions, taken) / np.einsum("ps,ps->s", direction, taken)
        for other, share in zip(directions, shares, strict=True):
            other -= share * direction
    return sets
