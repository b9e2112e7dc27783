"""Exact least absolute deviations, by the simplex method in the manner of Barrodale and Roberts (1973).

Some best line passes through p of the points. Holding p such anchors, let go of the one that is pulled on
hardest, swing the line about the rest as far as helps (a weighted median), and anchor the point met there.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..design import ARITHMETIC_ERROR
from ..draws import Draws
from ..problem import DataProblem
from .interior import pinned, residuals_near_best

SLACK = 1e-9  # An anchor can hold a pull of one. Less than this beyond it is rounding.
LEVEL = 1e-13  # So is an effect of a swing that is less than this share of its length.
TILT = 1e-7  # A nudge that moves the answer only along lines that tie.
FIRM = 30  # Anchors whose swings are longer than this would cost too many digits.
FEW_COLUMNS = 3  # With no more than this, the simplex method is quick from anywhere.
FEW_ROWS = 100  # With no more than this, it soon sees for itself that a crowded line is the best.
CROWD = 4  # Points on a line, for each that it needs.
STEPS_BETWEEN_CHECKS = 10
NUDGE = 1e-150  # Stands in for a residual of zero, so that every point is on one side of the line.


def least_absolute(matrix: Floats, responses: Floats, start: Floats | None = None) -> Floats:
    """For each response, the best lines with the least and the greatest of each slope: m×t×p.

    They are all the same line unless there is a tie. A `start` near the best line saves steps.
    """
    (m, n), p = responses.shape, matrix.shape[1]
    simplex = _Simplex(matrix, np.abs(matrix), NUDGE * (Draws(0).uniform(n) - 0.5))
    residuals = responses if start is None else responses - matrix @ start
    if p <= FEW_COLUMNS:
        best = simplex.first_lines(residuals)
    else:
        best = simplex.nearest_lines(residuals_near_best(matrix, residuals))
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

    def __setitem__(self, which: Ints | Bools, lines: "_Lines") -> None:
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

    def nearest_lines(self, residuals: Floats) -> _Lines:
        """The lines through the p points with the least residuals, wherever those fix one firmly."""
        each, p = np.arange(len(residuals))[:, None], self.matrix.shape[1]
        anchors = np.abs(residuals).argpartition(p - 1)[:, :p]
        try:
            swings = np.linalg.inv(self.matrix[anchors].mT)
        except np.linalg.LinAlgError:
            return self.first_lines(residuals)
        left = residuals - (residuals[each, anchors][:, None] @ swings)[:, 0] @ self.matrix.T
        lines = _Lines(anchors, np.asarray(swings, dtype=float), left)
        self._settle(lines, held=p)
        if (loose := np.abs(swings).max(axis=(1, 2)) > FIRM).any():
            lines[loose] = self.first_lines(residuals[loose])
        return lines

    def descend(self, lines: _Lines, tilt: Floats) -> Bools:
        """Move the lines to the least Σ|residual| − tilt·coef. Says where an anchor is at its limit, as in a tie."""
        m, p = tilt.shape
        may_tie = np.zeros(m, dtype=bool)
        moving, places = lines, np.arange(m)
        for step in range(1000 * p):
            pulls = np.einsum("mjp,mp->mj", moving.swings, np.sign(moving.residuals) @ self.matrix + tilt)
            if len(self.matrix) > FEW_ROWS and step % STEPS_BETWEEN_CHECKS == 0:
                pulls[self._pinned(moving)] = 0.0
            # Each pull's excess is judged by the length of its swing: the steepest way down takes the fewest steps.
            excess = (np.abs(pulls) - (1 + SLACK)) / np.sqrt(np.einsum("mjp,mjp->mj", moving.swings, moving.swings))
            going = excess.max(axis=1) > LEVEL
            if not going.all():
                lines[places[~going]] = moving[~going]
                may_tie[places[~going]] = (np.abs(pulls[~going]) > 1 - SLACK).any(axis=1)
                if not going.any():
                    return may_tie
                moving, places, tilt = moving[going], places[going], tilt[going]
                pulls, excess = pulls[going], excess[going]
            loose = np.arange(len(places)), excess.argmax(axis=1)
            # Leaning back stops a swing where the ground turns flat. If it went on, the next could undo it for ever.
            lean = np.vecdot(moving.swings[loose], tilt) - np.copysign(SLACK / 2, pulls[loose])
            self._swing(moving, loose[1], lean, held=p)
        raise DataProblem("The predictors are so nearly collinear that rounding hides the best line. Leave one out.")

    def coef(self, lines: _Lines, responses: Floats) -> Floats:
        """Solved afresh from the anchors, so that no rounding from the way there remains."""
        heights = responses[np.arange(len(responses))[:, None], lines.anchors, None]
        # Shrunk, exactly, so that a far anchor does not swamp the rest.
        shrink = -np.frexp(self.sizes[lines.anchors].sum(axis=2, keepdims=True))[1]
        return np.linalg.solve(np.ldexp(self.matrix[lines.anchors], shrink), np.ldexp(heights, shrink))[..., 0]

    def _swing(self, lines: _Lines, loose: Ints, lean: Floats, held: int) -> None:
        each, residuals = np.arange(len(loose)), lines.residuals
        swing = lines.swings[each, loose]
        lifts = swing @ self.matrix.T
        # A point level with the held anchors does not move, whatever rounding says.
        lifts[np.abs(lifts) < LEVEL * np.abs(swing) @ self.sizes.T] = 0.0
        distances = residuals / np.where(lifts == 0, np.inf, lifts)
        met = _weighted_median(distances, np.abs(lifts), lean)

        lines.anchors[each, loose] = met
        at_met = np.einsum("mjp,mp->mj", lines.swings, self.matrix[met])
        swing /= at_met[each, loose, None]
        lines.swings[...] -= np.einsum("mj,mp->mjp", at_met, swing)
        lines.swings[each, loose] = swing
        residuals -= distances[each, met, None] * lifts
        self._settle(lines, held)

    def _settle(self, lines: _Lines, held: int) -> None:
        """Leave the anchors on the line, and nothing else."""
        np.copyto(lines.residuals, self.nudges, where=lines.residuals == 0)
        lines.residuals[np.arange(len(lines.anchors))[:, None], lines.anchors[:, :held]] = 0.0

    def _pinned(self, lines: _Lines) -> Ints:
        """Which lines are so crowded with points that they must be the best."""
        on_line = np.abs(lines.residuals) <= ARITHMETIC_ERROR * self.sizes.sum(axis=1)
        crowded = (on_line.sum(axis=1) > CROWD * self.matrix.shape[1]).nonzero()[0]
        return crowded[[pinned(self.matrix, lines.residuals[line], on_line[line]) for line in crowded]]


def _weighted_median(values: Floats, weights: Floats, lean: Floats) -> Ints:
    """Which value, in each row, is the t that minimises Σ weight·|value − t| − lean·t."""
    each, order = np.arange(len(values)), values.argsort(axis=1)
    passed = weights.take(order + values.shape[1] * each[:, None]).cumsum(axis=1)
    return order[each, (passed >= (passed[:, -1] + lean)[:, None] / 2).argmax(axis=1)]
