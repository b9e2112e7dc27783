"""Least absolute deviations seen from the points' pulls.

At a best line every point pulls with a force from −1 to 1, and the pulls balance. A point off the line pulls with all
its force. The simplex method settles one pull at a step; these move them all at once.
"""

import math

import numpy as np

from ..arrays import Bools, Floats
from .qr import qr

BOLDNESS = 0.97  # How much of the way to the nearest limit a step goes.
WILD = 100  # In standard units, for each unit of a row.
MOST_SHARINGS = 20


def residuals_near_best(matrix: Floats, responses: Floats) -> Floats:
    """Of a line close to the best, for each row of responses. By affine scaling."""
    columns, reach = matrix.T, WILD * np.abs(matrix).sum(axis=1)
    targets = responses.clip(-reach, reach)  # From a line near a wild value, the rest would lose their digits.
    pulls, room = np.zeros(responses.shape), np.ones(responses.shape)
    ridge = 1 + 1e-12 * np.eye(len(columns))  # Keeps it solvable when few points have room left.
    for _ in range(round(1.3 * math.log2(len(matrix)))):
        weighted = columns * (room * room)[:, None]
        coef = np.linalg.solve(weighted @ matrix * ridge, weighted @ targets[..., None])[..., 0]
        fitted: Floats = coef @ columns
        urge = room * (targets - fitted)
        pulls += room * urge * (BOLDNESS / np.abs(urge).max(axis=1, keepdims=True, initial=1e-100))
        room = 1 - np.abs(pulls)
    return responses - fitted


def pinned(matrix: Floats, residuals: Floats, on_line: Bools) -> bool:
    """Can the points on the line share the pull of all the rest with strength to spare? Then no line is as good.

    Rounded data can put thousands on the best line, and the simplex method would be slow to see that it had arrived.
    """
    q, r = qr(matrix.T.compress(on_line, axis=1).T)
    if (r.diagonal() <= 1e-6 * np.hypot.reduce(r)).any():
        return False
    load = np.linalg.solve(r.T, (np.sign(residuals) * ~on_line) @ matrix)
    pulls = q @ load
    for _ in range(MOST_SHARINGS if load @ load < len(q) else 0):
        if np.abs(pulls).max() < 0.99:
            return True
        pulls = pulls.clip(-0.8, 0.8)  # What the hardest pressed cannot hold is shared out again.
        pulls += q @ (load - pulls @ q)
    return False
