"""Sets of p points that fix a line.

Each set comes with p swings: changes to the coefficients, of which the j-th lifts the line by one at anchor j and
holds it at the others.
"""

import itertools
import math

import numpy as np

from ..arrays import Floats, Ints
from ..draws import Draws

LEVEL = 1e-7  # A swing that lifts a point by less than this share of their two lengths does not move it.


def reanchor(swings: Floats, loose: Ints | int, points: Floats) -> None:
    """In each of m sets (m×p×p), put a new point (m×p) in the place of the loose anchor."""
    each = np.arange(len(swings))
    lifts = np.einsum("mjp,mp->mj", swings, points)
    swing = swings[each, loose] / lifts[each, loose, None]
    swings -= np.einsum("mj,mp->mjp", lifts, swing)
    swings[each, loose] = swing


def anchor_sets(matrix: Floats, wanted: int) -> Ints:
    """Sets of p rows that fix a line: all of them if they are few, or else a seeded choice."""
    n, p = matrix.shape
    if math.comb(n, p) > 1.5 * wanted:
        return random_anchors(matrix, wanted)
    sets = np.array(list(itertools.combinations(range(n), p)))
    return sets[np.abs(np.linalg.det(_unit(matrix[sets]))) > 1e-10]


def random_anchors(matrix: Floats, count: int) -> Ints:
    """Built a row at a time, since with tied x or a rare category almost no p rows taken blindly fix a line."""
    n, p = matrix.shape
    draws = Draws(1)
    sets = (n * draws.uniform(count, p)).astype(np.intp)
    swings = np.eye(p)[None].repeat(count, axis=0)
    for j, rows in enumerate(sets.T):
        swing = _unit(swings[:, j])
        if (stuck := np.abs(np.vecdot(swing, _unit(matrix[rows]))) < LEVEL).any():
            lifts = np.abs(swing[stuck] @ _unit(matrix).T)
            passed = (lifts >= np.minimum(LEVEL, lifts.max(axis=1, keepdims=True))).cumsum(axis=1)
            rows[stuck] = (passed > draws.uniform(len(passed), 1) * passed[:, -1:]).argmax(axis=1)
        reanchor(swings, j, matrix[rows])
    return sets


def _unit(vectors: Floats) -> Floats:
    return vectors / np.sqrt(np.einsum("...p,...p->...", vectors, vectors))[..., None]
