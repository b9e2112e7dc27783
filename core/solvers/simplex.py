"""Exact least absolute deviations, by the simplex method in the manner of Barrodale and Roberts (1973).

Some best line passes through p of the points. Holding p such anchors, let go of the one that is pulled on
hardest, swing the line about the rest as far as helps (a weighted median), and anchor the point met there.
"""

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..draws import Draws

SLACK = 1e-9  # An anchor can hold a pull of one. Less than this beyond it is rounding.
TILT = 1e-7  # A nudge that moves the answer only along lines that tie.
NUDGE = 1e-150  # Stands in for a residual of zero, so that every point is on one side of the line.


def least_absolute(matrix: Floats, responses: Floats) -> Floats:
    """For each response, the best lines with the least and the greatest of each slope: m×t×p.

    They are all the same line unless there is a tie.
    """
    m, p = len(responses), matrix.shape[1]
    coef, may_tie = _descend(matrix, responses, np.zeros((m, p)))
    tilts = TILT * np.kron(np.eye(p)[1:] if p > 1 else np.eye(1), [[1.0], [-1.0]])
    extremes = np.repeat(coef[:, None], len(tilts), axis=1)
    if may_tie.any():
        repeated = np.repeat(responses[may_tie], len(tilts), axis=0)
        tilted, _ = _descend(matrix, repeated, np.tile(tilts, (may_tie.sum(), 1)))
        extremes[may_tie] = tilted.reshape(-1, len(tilts), p)
    return extremes


def _descend(matrix: Floats, responses: Floats, tilt: Floats) -> tuple[Floats, Bools]:
    """Minimise Σ|residual| − tilt·coef. Also says where an anchor is at its limit, as it is in a tie."""
    (m, n), p = responses.shape, matrix.shape[1]
    nudges = NUDGE * (Draws(0).uniform(n) - 0.5)
    anchors = np.zeros((m, p), dtype=np.intp)
    may_tie = np.zeros(m, dtype=bool)

    # From here on, only the responses still at work. Swing j lifts anchor j by one and holds the others.
    active = np.arange(m)
    residuals = responses.copy()
    swings = np.tile(np.eye(p), (m, 1, 1))
    for step in range(1000 * p):
        residuals = np.where(residuals == 0, nudges, residuals)
        np.put_along_axis(residuals, anchors[active, :step], 0.0, axis=1)
        if step < p:
            loose = np.full(m, step)  # The first p steps take hold of one anchor each.
        else:
            pulls = np.abs(np.einsum("mjp,mp->mj", swings, np.sign(residuals) @ matrix + tilt[active]))
            hardest = pulls.max(axis=1)
            may_tie[active] = hardest > 1 - SLACK
            going = hardest > 1 + SLACK
            if not going.any():
                break
            active, residuals, swings = active[going], residuals[going], swings[going]
            loose = pulls[going].argmax(axis=1)

        each = np.arange(len(active))
        swing = swings[each, loose]
        lifts = swing @ matrix.T
        # A point level with the held anchors does not move, whatever rounding says.
        lifts[np.abs(lifts) < 1e-13 * (np.abs(swing) @ np.abs(matrix.T))] = 0.0
        distances = np.divide(residuals, lifts, out=np.zeros_like(lifts), where=lifts != 0)
        lean = np.einsum("mp,mp->m", swing, tilt[active]) * (step >= p)
        met = _weighted_median(distances, np.abs(lifts), lean)

        anchors[active, loose] = met
        residuals -= distances[each, met, None] * lifts
        swing /= lifts[each, met, None]
        swings -= np.einsum("mjp,mp->mj", swings, matrix[met])[..., None] * swing[:, None]
        swings[each, loose] = swing
    else:
        raise ArithmeticError("The simplex method did not finish.")

    heights = np.take_along_axis(responses, anchors, axis=1)
    return np.linalg.solve(matrix[anchors], heights[..., None])[..., 0].astype(float), may_tie


def _weighted_median(values: Floats, weights: Floats, lean: Floats) -> Ints:
    """Which value, in each row, is the t that minimises Σ weight·|value − t| − lean·t."""
    order = np.argsort(values, axis=1)
    passed = np.cumsum(np.take_along_axis(weights, order, axis=1), axis=1)
    place = (2 * passed >= passed[:, -1:] + lean[:, None]).argmax(axis=1)
    return order[np.arange(len(order)), place]
