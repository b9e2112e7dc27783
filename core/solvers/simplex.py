"""Exact least absolute deviations, by the simplex method in the manner of Barrodale and Roberts (1973).

Some best line passes through p of the points. Holding p such anchors, let go of the one that is pulled on
hardest, swing the line about the rest as far as helps (a weighted median), and anchor the point met there.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..draws import Draws

SLACK = 1e-9  # An anchor can hold a pull of one. Less than this beyond it is rounding.
TILT = 1e-7  # A nudge that moves the answer only along lines that tie.
NUDGE = 1e-150  # Stands in for a residual of zero, so that every point is on one side of the line.


def least_absolute(matrix: Floats, responses: Floats, start: Floats | None = None) -> Floats:
    """For each response, the best lines with the least and the greatest of each slope: m×t×p.

    They are all the same line unless there is a tie. A `start` near the best line saves steps.
    """
    (m, n), p = responses.shape, matrix.shape[1]
    simplex = _Simplex(matrix, np.abs(matrix), NUDGE * (Draws(0).uniform(n) - 0.5))
    best = simplex.first_lines(responses if start is None else responses - matrix @ start)
    tied = simplex.descend(best, np.zeros((m, p))).nonzero()[0]

    slopes = np.eye(p)[min(1, p - 1) :]
    tilts = TILT * np.concatenate([slopes, -slopes])
    extremes = simplex.coef(best, responses)[:, None].repeat(len(tilts), axis=1)
    if len(tied):
        owners = tied.repeat(len(tilts))
        tilted = best[owners]
        simplex.descend(tilted, np.tile(tilts, (len(tied), 1)))
        extremes[tied] = simplex.coef(tilted, responses[owners]).reshape(len(tied), -1, p)
    return extremes


@dataclass(frozen=True)
class _Lines:
    """m lines, each held by p of the points."""

    anchors: Ints  # m×p
    swings: Floats  # m×p×p. Swing j lifts the line by one at anchor j and holds it at the others.
    residuals: Floats  # m×n

    def __getitem__(self, which: Ints | Bools) -> "_Lines":
        return _Lines(self.anchors[which], self.swings[which], self.residuals[which])

    def __setitem__(self, which: Ints, lines: "_Lines") -> None:
        self.anchors[which], self.swings[which], self.residuals[which] = lines.anchors, lines.swings, lines.residuals


@dataclass(frozen=True)
class _Simplex:
    matrix: Floats
    sizes: Floats  # The matrix without its signs.
    nudges: Floats

    def first_lines(self, residuals: Floats) -> _Lines:
        """From lines that leave these residuals, take hold of one anchor at a time."""
        m, p = len(residuals), self.matrix.shape[1]
        residuals = np.where(residuals == 0, self.nudges, residuals)
        lines = _Lines(np.zeros((m, p), dtype=np.intp), np.eye(p)[None].repeat(m, axis=0), residuals)
        for j in range(p):
            self._swing(lines, np.full(m, j), np.zeros(m), held=j + 1)
        return lines

    def descend(self, lines: _Lines, tilt: Floats) -> Bools:
        """Move the lines to the least Σ|residual| − tilt·coef. Says where an anchor is at its limit, as in a tie."""
        m, p = tilt.shape
        may_tie = np.zeros(m, dtype=bool)
        moving, places = lines, np.arange(m)
        for _ in range(1000 * p):
            force = np.sign(moving.residuals) @ self.matrix + tilt
            pulls = np.abs(np.einsum("mjp,mp->mj", moving.swings, force))
            # Each pull's excess is judged by the length of its swing: the steepest way down takes the fewest steps.
            excess = (pulls - 1 - SLACK) / np.sqrt(np.einsum("mjp,mjp->mj", moving.swings, moving.swings))
            each, loose = np.arange(len(places)), excess.argmax(axis=1)
            going = excess[each, loose] > 0
            if not going.all():
                lines[places[~going]] = moving[~going]
                may_tie[places[~going]] = (pulls[~going] > 1 - SLACK).any(axis=1)
                moving, places, tilt, loose = moving[going], places[going], tilt[going], loose[going]
            if not len(places):
                return may_tie
            self._swing(moving, loose, np.vecdot(moving.swings[each[: len(places)], loose], tilt), held=p)
        raise ArithmeticError("The simplex method did not finish.")

    def coef(self, lines: _Lines, responses: Floats) -> Floats:
        """Solved afresh from the anchors, so that no rounding from the way there remains."""
        heights = responses[np.arange(len(responses))[:, None], lines.anchors]
        return np.asarray(np.linalg.solve(self.matrix[lines.anchors], heights[..., None])[..., 0], dtype=float)

    def _swing(self, lines: _Lines, loose: Ints, lean: Floats, held: int) -> None:
        each, residuals = np.arange(len(loose)), lines.residuals
        swing = lines.swings[each, loose]
        lifts = swing @ self.matrix.T
        # A point level with the held anchors does not move, whatever rounding says.
        lifts[np.abs(lifts) < 1e-13 * np.abs(swing) @ self.sizes.T] = 0.0
        distances = residuals / np.where(lifts == 0, np.inf, lifts)
        met = _weighted_median(distances, np.abs(lifts), lean)

        lines.anchors[each, loose] = met
        at_met = np.einsum("mjp,mp->mj", lines.swings, self.matrix[met])
        swing /= at_met[each, loose, None]
        lines.swings[...] -= np.einsum("mj,mp->mjp", at_met, swing)
        lines.swings[each, loose] = swing
        residuals -= distances[each, met, None] * lifts
        np.copyto(residuals, self.nudges, where=residuals == 0)
        residuals[each[:, None], lines.anchors[:, :held]] = 0.0


def _weighted_median(values: Floats, weights: Floats, lean: Floats) -> Ints:
    """Which value, in each row, is the t that minimises Σ weight·|value − t| − lean·t."""
    each, order = np.arange(len(values)), values.argsort(axis=1)
    passed = weights.take(order + values.shape[1] * each[:, None]).cumsum(axis=1)
    return order[each, (passed >= (passed[:, -1] + lean)[:, None] / 2).argmax(axis=1)]
