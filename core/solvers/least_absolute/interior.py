"""Least absolute deviations through its dual problem.

At a best line each point has a dual variable d from −1 to 1, with Xᵀd = 0. Off the line, d is the residual's sign.
The simplex method settles one of them at a step; these move them all at once.
"""

import math

import numpy as np

from ...arrays import Bools, Floats
from ..qr import qr

STEP_SHARE = 0.97  # How much of the way to the nearest limit a step goes.
LARGEST_RESPONSE = 100  # In standard units, for each unit of a row.
MOST_PROJECTIONS = 20


def residuals_near_best(matrix: Floats, responses: Floats) -> Floats:
    """Of a line close to the best, for each row of responses. By affine scaling."""
    columns, limit = matrix.T, LARGEST_RESPONSE * np.abs(matrix).sum(axis=1)
    targets = responses.clip(-limit, limit)  # From a line near a wild value, the rest would lose their digits.
    duals, slack = np.zeros(responses.shape), np.ones(responses.shape)
    ridge = 1 + 1e-12 * np.eye(len(columns))  # Keeps it solvable when few points have slack left.
    for _ in range(round(1.3 * math.log2(len(matrix)))):
        weighted = columns * (slack * slack)[:, None]
        coef = np.linalg.solve(weighted @ matrix * ridge, weighted @ targets[..., None])[..., 0]
        fitted: Floats = coef @ columns
        direction = slack * (targets - fitted)
        duals += slack * direction * (STEP_SHARE / np.abs(direction).max(axis=1, keepdims=True, initial=1e-100))
        slack = 1 - np.abs(duals)
    return responses - fitted


def is_unique_optimum(matrix: Floats, residuals: Floats, on_line: Bools) -> bool:
    """Is there a dual solution strictly inside its bounds at the points on the line? Then no line is as good.

    Rounded data can put thousands on the best line, and the simplex method would be slow to see that it had arrived.
    """
    q, r = qr(matrix.T.compress(on_line, axis=1).T)
    if (r.diagonal() <= 1e-6 * np.hypot.reduce(r)).any():
        return False
    imbalance = np.linalg.solve(r.T, (np.sign(residuals) * ~on_line) @ matrix)
    duals = q @ imbalance
    for _ in range(MOST_PROJECTIONS if imbalance @ imbalance < len(q) else 0):
        if np.abs(duals).max() < 0.99:
            return True
        duals = duals.clip(-0.8, 0.8)  # Project on the bounds and on Xᵀd = 0 in turn.
        duals += q @ (imbalance - duals @ q)
    return False
