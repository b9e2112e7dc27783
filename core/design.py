"""Data in standard units, so that no fitter ever sees the caller's units or origin."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .arrays import ROWS_IN_CACHE, Floats, pieces
from .problem import DataProblem
from .solvers.qr import qr

EPSILON = float(np.finfo(float).eps)
ARITHMETIC_ERROR = 1e-12  # What a fit's own arithmetic may lose, in standard units.
# Any rough centre and spread will do, so long data is read only at these shares of its length. They are irregular,
# so as not to fall in step with a pattern in the rows.
SPOTS = np.arange(101) ** 2 * 0.618033988749895 % 1


@dataclass(frozen=True)
class Standardised:
    """Variables, one a row, shifted and scaled so that the bulk of each lies near ±1."""

    values: Floats
    centre: Floats
    spread: Floats
    rounding: Floats  # How far storing the values as floats may have moved them, in standard units.

    def restore(self, coef: Floats) -> Floats:
        """Rows of coefficients that were fitted to these responses, in the responses' own units."""
        restored = coef * self.spread[:, None]
        restored[:, 0] += self.centre
        return restored


def standardise(variables: Floats, out: Floats | None = None) -> Standardised:
    """`out`, if given, receives the values."""
    centre, spread = _centre_and_spread(variables)
    rounding = EPSILON * np.abs(centre) / spread
    if (coarse := (rounding > ARITHMETIC_ERROR / 100).nonzero()[0]).size:
        rounding[coarse] *= (variables[coarse] != variables[coarse].round()).any(axis=1)  # Whole numbers are exact.
    values = np.subtract(variables, centre[:, None], out=out)
    values /= spread[:, None]
    return Standardised(values, centre, spread, rounding)


def _centre_and_spread(variables: Floats) -> tuple[Floats, Floats]:
    """Medians, so that one wild value cannot crush the rest."""
    n = variables.shape[1]
    sample = np.sort(variables if n <= len(SPOTS) else variables.take((SPOTS * n).astype(np.intp), axis=1))
    middle = sample.shape[1] // 2
    centre = sample[:, middle].copy()
    sample -= centre[:, None]
    np.abs(sample, out=sample).sort()
    spread = sample[:, middle]
    if (tied := (spread < 1e-50).nonzero()[0]).size:  # Most values are the same, or nearly, so go by the others.
        gaps = np.sort(np.abs(variables[tied] - centre[tied, None]))
        usual = gaps[np.arange(len(tied)), -1 - np.count_nonzero(gaps, axis=1) // 2]
        spread[tied] = np.maximum(usual, 1e-150 * gaps[:, -1])  # Squares must stay finite.
    return centre, np.ldexp(1.0, np.frexp(spread)[1])  # Dividing by a power of two is exact.


@dataclass(frozen=True)
class Design:
    """An intercept and standardised predictors (n×p), with their QR factors."""

    matrix: Floats
    q: Floats
    r: Floats
    to_units: Floats  # Takes standardised coefficients to the predictors' own units.
    rounding: float

    @cached_property
    def _r_inverse(self) -> Floats:
        return np.asarray(np.linalg.inv(self.r))

    def least_squares(self, responses: Floats) -> Floats:
        """One row of coefficients for each row of responses."""
        return responses @ self.q @ self._r_inverse.T

    def residuals(self, responses: Floats, coef: Floats) -> Floats:
        fitted = coef @ self.matrix.T
        return np.subtract(responses, fitted, out=fitted)

    def leverage(self) -> Floats:
        """The share of each fitted value that comes from the point's own y: the diagonal of the hat matrix."""
        return np.minimum(np.einsum("np,np->n", self.q, self.q), 1.0)

    def weights(self) -> Floats:
        """How much each y counts towards each least-squares coefficient: n×p."""
        return self.q @ np.linalg.solve(self.r.T, self.to_units.T)

    def unit_errors(self) -> Floats:
        """The least-squares standard errors if the noise had variance one."""
        return np.hypot.reduce(self.to_units @ self._r_inverse, axis=1)


def design_for(x: Floats, names: Sequence[str]) -> Design:
    n, p = len(x), x.shape[1] + 1
    if n <= p:
        raise DataProblem(f"Too few rows: {p} coefficients and a scale need at least {p + 1}, and the data has {n}.")
    columns = np.empty((p, n))
    columns[0] = 1.0
    for piece in pieces(n, ROWS_IN_CACHE):  # Transposing all at once would read x from memory p times.
        columns[1:, piece] = x[piece].T
    predictors = standardise(columns[1:], out=columns[1:])
    q, r = qr(columns.T)
    rounding = float(predictors.rounding.sum())
    lengths = np.hypot.reduce(r)[1:]

    # Only a column that is short beside its centre can be constant, which spares the rest a second reading.
    for j in (lengths * predictors.spread <= 4 * n * EPSILON * np.abs(predictors.centre)).nonzero()[0]:
        if np.ptp(x[:, j]) <= 2 * EPSILON * abs(x[0, j]):
            raise DataProblem(f"Every value of {names[j]} is the same, and a constant has no slope to find.")
    # R's diagonal holds what the columns before each column do not explain.
    for j in range(1, p - 1):
        if r[j + 1, j + 1] < (ARITHMETIC_ERROR + rounding) * lengths[j]:
            raise DataProblem(
                f"The predictors are collinear: {names[j]} is an exact combination of those before it, "
                "so their effects cannot be told apart. Leave one out."
            )

    to_units = np.eye(p)
    to_units[0, 1:] = -predictors.centre
    to_units[:, 1:] /= predictors.spread
    return Design(columns.T, q, r, to_units, rounding)


@dataclass(frozen=True)
class Batch:
    """What a fitter works on: one design and m standardised responses (m×n)."""

    design: Design
    responses: Floats
    resolution: Floats  # For each response, the size below which a residual is only rounding.
    quick: bool = False

    @classmethod
    def of(cls, design: Design, responses: Standardised) -> "Batch":
        return cls(design, responses.values, ARITHMETIC_ERROR + 2 * (responses.rounding + design.rounding))

    def residuals(self, coef: Floats) -> Floats:
        """With rounding errors set to zero, so that a point on the line is exactly on it."""
        residuals = self.design.residuals(self.responses, coef)
        for piece in pieces(residuals.shape[1], 8 * ROWS_IN_CACHE):
            noise_floor = ARITHMETIC_ERROR * np.abs(self.responses[:, piece]) + self.resolution[:, None]
            residuals[:, piece][np.abs(residuals[:, piece]) <= noise_floor] = 0.0
        return residuals

    def rows(self, which: slice) -> "Batch":
        return replace(self, responses=self.responses[which], resolution=self.resolution[which])


@dataclass(frozen=True)
class Estimates:
    """What a fitter returns, in standard units, with one row for each response."""

    coef: Floats
    scale: Floats  # Zero where the likelihood keeps rising as the scale shrinks.
    tied: Floats | None = None  # m×t×p: the extremes among equally good lines.
    other_peaks: Floats | None = None  # m×t×p: lesser local maxima, best first, padded with NaN.
    residuals: Floats | None = None  # m×n, if the fitter has worked them out anyway.
