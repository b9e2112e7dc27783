"""Sets of p points that fix a line."""

import itertools
import math

import numpy as np

from ..arrays import Floats, Ints
from ..draws import Draws

LEVEL = 1e-7  # A swing that lifts a point by less than this share of their two lengths does not move it.


def anchor_sets(matrix: Floats, wanted: int) -> Ints:
    """Sets of p rows that fix a line: all of them if they are few, or else a seeded choice."""
    n, p = matrix.shape
    points = matrix / np.sqrt(np.vecdot(matrix, matrix))[:, None]
    if math.comb(n, p) > 1.5 * wanted:
        return _random_sets(np.ascontiguousarray(points.T), wanted)
    sets = np.array(list(itertools.combinations(range(n), p)))
    return sets[np.abs(np.linalg.det(points[sets])) > 1e-10]


def _random_sets(points: Floats, count: int) -> Ints:
    """Built a point at a time, since with tied x or a rare category almost no p points taken blindly fix a line."""
    p, n = points.shape
    draws = Draws(1)
    sets = (n * draws.uniform(count, p)).astype(np.intp)
    # A swing is a change to the coefficients that holds the line at every point taken so far. Each point uses one up.
    swings = np.eye(p)[..., None].repeat(count, axis=2)
    for rows in sets.T:
        swing, swings = swings[0], swings[1:]
        swing /= np.sqrt(np.einsum("ps,ps->s", swing, swing))
        if (stuck := np.abs(np.einsum("ps,ps->s", swing, points.take(rows, axis=1))) < LEVEL).any():
            lifts = np.abs(swing.T[stuck] @ points)
            passed = (lifts >= np.minimum(LEVEL, lifts.max(axis=1, keepdims=True))).cumsum(axis=1)
            rows[stuck] = (passed > draws.uniform(len(passed), 1) * passed[:, -1:]).argmax(axis=1)
        taken = points.take(rows, axis=1)
        shares = np.einsum("jps,ps->js", swings, taken) / np.einsum("ps,ps->s", swing, taken)
        for other, share in zip(swings, shares, strict=True):
            other -= share * swing
    return sets
