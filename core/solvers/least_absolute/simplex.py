"""Exact least absolute deviations, by the simplex method in the manner of Barrodale and Roberts (1973).

Some best line passes through p of the points, its basis. At each pivot the point whose dual variable is furthest out
of bounds leaves, the line turns about the rest as far as helps (a weighted median), and the point there enters.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ...arrays import Bools, Floats, Ints
from ...design import ARITHMETIC_ERROR
from ...draws import Draws
from ...problem import DataProblem
from .interior import is_unique_optimum, residuals_near_best

TOLERANCE = 1e-9  # A dual variable is bounded by one. Less than this beyond it is rounding.
NEGLIGIBLE = 1e-13  # So is an effect of a direction that is less than this share of its length.
PERTURBATION = 1e-7  # A change to the objective that moves the answer only along lines that tie.
LONGEST_DIRECTION = 30  # A basis whose directions are longer than this would cost too many digits.
FAR = 1e4  # A point further out must be met early, before its residual can swamp the rest.
FEW_COLUMNS = 3  # With no more than this, the simplex method is quick from anywhere.
FEW_ROWS = 100  # With no more than this, it soon sees for itself that a crowded line is the best.
CROWD = 4  # Points on a line, for each that it needs.
STEPS_BETWEEN_CHECKS = 10
JITTER = 1e-150  # Stands in for a residual of zero, so that every point is on one side of the line.


def least_absolute(matrix: Floats, responses: Floats, start: Floats | None = None) -> Floats:
    """For each response, the best lines with the least and the greatest of each slope: m×t×p.

    They are all the same line unless there is a tie. A `start` near the best line saves steps.
    """
    (m, n), p = responses.shape, matrix.shape[1]
    simplex = _Simplex(matrix, np.abs(matrix), _jitter(n))
    residuals = responses if start is None else responses - matrix @ start
    if start is not None and simplex.sizes.max() < FAR:
        best = simplex.nearest_lines(residuals)
    elif p <= FEW_COLUMNS:
        best = simplex.first_lines(residuals)
    else:
        best = simplex.nearest_lines(residuals_near_best(matrix, residuals))
    tied = simplex.descend(best, np.zeros((m, p))).nonzero()[0]

    slopes = np.eye(p)[min(1, p - 1) :]
    perturbations = PERTURBATION * np.concatenate([slopes, -slopes])
    extremes = simplex.coef(best, responses)[:, None].repeat(len(perturbations), axis=1)
    if len(tied):
        owners = tied.repeat(len(perturbations))
        perturbed = best[owners]
        simplex.descend(perturbed, np.tile(perturbations, (len(tied), 1)))
        extremes[tied] = simplex.coef(perturbed, responses[owners]).reshape(len(tied), -1, p)
    return extremes


@dataclass(frozen=True)
class _Lines:
    """m lines, each held by p of the points."""

    basis: Ints  # m×p
    directions: Floats  # m×p×p. Direction j raises the line by one at basis point j and holds it at the others.
    residuals: Floats  # m×n

    def __getitem__(self, which: Ints | Bools) -> "_Lines":
        return _Lines(self.basis[which], self.directions[which], self.residuals[which])

    def __setitem__(self, which: Ints | Bools, lines: "_Lines") -> None:
        self.basis[which], self.directions[which], self.residuals[which] = (
            lines.basis,
            lines.directions,
            lines.residuals,
        )


@dataclass(frozen=True)
class _Simplex:
    matrix: Floats
    sizes: Floats  # The matrix without its signs.
    jitter: Floats

    def first_lines(self, residuals: Floats) -> _Lines:
        """From lines that leave these residuals, build each basis one point at a time."""
        m, p = len(residuals), self.matrix.shape[1]
        residuals = np.where(residuals == 0, self.jitter, residuals)
        lines = _Lines(np.zeros((m, p), dtype=np.intp), np.eye(p)[None].repeat(m, axis=0), residuals)
        for j in range(p):
            self._pivot(lines, np.full(m, j), np.zeros(m), held=j + 1)
        return lines

    def nearest_lines(self, residuals: Floats) -> _Lines:
        """The lines through the p points with the least residuals, wherever those fix one firmly."""
        each, p = np.arange(len(residuals))[:, None], self.matrix.shape[1]
        basis = np.abs(residuals).argpartition(p - 1)[:, :p]
        try:
            directions = np.linalg.inv(self.matrix[basis].mT)
        except np.linalg.LinAlgError:
            return self.first_lines(residuals)
        left = residuals - (residuals[each, basis][:, None] @ directions)[:, 0] @ self.matrix.T
        lines = _Lines(basis, np.asarray(directions, dtype=float), left)
        self._settle(lines, held=p)
        if (unstable := np.abs(directions).max(axis=(1, 2)) > LONGEST_DIRECTION).any():
            lines[unstable] = self.first_lines(residuals[unstable])
        return lines

    def descend(self, lines: _Lines, perturbation: Floats) -> Bools:
        """Move the lines to the least Σ|residual| − perturbation·coef. Says where there may be a tie."""
        m, p = perturbation.shape
        may_tie = np.zeros(m, dtype=bool)
        moving, places = lines, np.arange(m)
        for step in range(1000 * p):
            duals = np.vecdot(moving.directions, (np.sign(moving.residuals) @ self.matrix + perturbation)[:, None])
            if len(self.matrix) > FEW_ROWS and step % STEPS_BETWEEN_CHECKS == 0:
                duals[self._known_optimal(moving)] = 0.0
            # Each excess is judged by the length of its direction: the steepest edge takes the fewest steps.
            excess = (np.abs(duals) - (1 + TOLERANCE)) / np.sqrt(np.vecdot(moving.directions, moving.directions))
            going = excess.max(axis=1) > NEGLIGIBLE
            if not going.all():
                done = (~going).nonzero()[0]
                lines[places[done]] = moving[done]
                may_tie[places[done]] = np.abs(duals[done]).max(axis=1) > 1 - TOLERANCE
                if not going.any():
                    return may_tie
                moving, places, perturbation = moving[going], places[going], perturbation[going]
                duals, excess = duals[going], excess[going]
            leaving = np.arange(len(places)), excess.argmax(axis=1)
            # The bias stops a pivot where the objective turns flat. If it went on, the next could undo it for ever.
            bias = np.vecdot(moving.directions[leaving], perturbation) - np.copysign(TOLERANCE / 2, duals[leaving])
            self._pivot(moving, leaving[1], bias, held=p)
        raise DataProblem("The predictors are so nearly collinear that rounding hides the best line. Leave one out.")

    def coef(self, lines: _Lines, responses: Floats) -> Floats:
        """Solved afresh from the basis, so that no rounding from the way there remains."""
        heights = responses[np.arange(len(responses))[:, None], lines.basis, None]
        # Shrunk, exactly, so that a far point does not swamp the rest.
        shrink = -np.frexp(self.sizes[lines.basis].sum(axis=2, keepdims=True))[1]
        return np.linalg.solve(np.ldexp(self.matrix[lines.basis], shrink), np.ldexp(heights, shrink))[..., 0]

    def _pivot(self, lines: _Lines, leaving: Ints, bias: Floats, held: int) -> None:
        each, residuals = np.arange(len(leaving)), lines.residuals
        direction = lines.directions[each, leaving]
        rates = direction @ self.matrix.T
        # A point in line with the rest of the basis does not move, whatever rounding says.
        rates[np.abs(rates) < NEGLIGIBLE * np.abs(direction) @ self.sizes.T] = 0.0
        distances = residuals / np.where(rates == 0, np.inf, rates)
        entering = _weighted_median(distances, np.abs(rates), bias)

        lines.basis[each, leaving] = entering
        at_entering = np.einsum("mjp,mp->mj", lines.directions, self.matrix[entering])
        direction /= at_entering[each, leaving, None]
        lines.directions[...] -= np.einsum("mj,mp->mjp", at_entering, direction)
        lines.directions[each, leaving] = direction
        residuals -= distances[each, entering, None] * rates
        self._settle(lines, held)

    def _settle(self, lines: _Lines, held: int) -> None:
        """Leave the basis points on the line, and nothing else."""
        np.copyto(lines.residuals, self.jitter, where=lines.residuals == 0)
        lines.residuals[np.arange(len(lines.basis))[:, None], lines.basis[:, :held]] = 0.0

    def _known_optimal(self, lines: _Lines) -> Ints:
        """Which lines are so crowded with points that they must be the best."""
        on_line = np.abs(lines.residuals) <= ARITHMETIC_ERROR * self.sizes.sum(axis=1)
        crowded = (on_line.sum(axis=1) > CROWD * self.matrix.shape[1]).nonzero()[0]
        return crowded[[is_unique_optimum(self.matrix, lines.residuals[line], on_line[line]) for line in crowded]]


@lru_cache(maxsize=4)
def _jitter(n: int) -> Floats:
    return JITTER * (Draws(0).uniform(n) - 0.5)


def _weighted_median(values: Floats, weights: Floats, bias: Floats) -> Ints:
    """Which value, in each row, is the t that minimises Σ weight·|value − t| − bias·t."""
    each, order = np.arange(len(values)), values.argsort(axis=1)
    passed = weights.take(order + values.shape[1] * each[:, None]).cumsum(axis=1)
    return order[each, (passed >= (passed[:, -1] + bias)[:, None] / 2).argmax(axis=1)]
