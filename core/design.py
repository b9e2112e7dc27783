"""Data in standard units, so that no fitter ever sees the caller's units or origin."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .arrays import Floats
from .problem import DataProblem

EPSILON = float(np.finfo(float).eps)
ARITHMETIC_ERROR = 1e-12  # What a fit's own arithmetic may lose, in standard units.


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


def standardise(variables: Floats) -> Standardised:
    # Medians, so that one wild value cannot crush the rest. Any rough centre will do, so a sample serves.
    sample = variables[:, :: 1 + variables.shape[1] // 1000]
    centre = np.median(sample, axis=1)
    shifted = variables - centre[:, None]
    spread = np.median(np.abs(sample - centre[:, None]), axis=1)
    spread = np.where(spread > 0, spread, np.abs(shifted).max(axis=1))
    spread = np.ldexp(1.0, np.frexp(spread)[1])  # Dividing by a power of two is exact.
    whole = (sample == np.round(sample)).all(axis=1)
    rounding = np.where(whole, 0.0, EPSILON * np.abs(centre) / spread)
    return Standardised(shifted / spread[:, None], centre, spread, rounding)


@dataclass(frozen=True)
class Design:
    """An intercept and standardised predictors (n×p), with their QR factors."""

    matrix: Floats
    q: Floats
    r: Floats
    to_units: Floats  # Takes standardised coefficients to the predictors' own units.
    rounding: float

    def least_squares(self, responses: Floats) -> Floats:
        """One row of coefficients for each row of responses."""
        return np.asarray(np.linalg.solve(self.r, (responses @ self.q).T).T)

    def residuals(self, responses: Floats, coef: Floats) -> Floats:
        return responses - coef @ self.matrix.T

    def unit_errors(self) -> Floats:
        """The least-squares standard errors if the noise had variance one."""
        return np.hypot.reduce(np.linalg.solve(self.r.T, self.to_units.T), axis=0)


def design_for(x: Floats, names: Sequence[str]) -> Design:
    n, p = len(x), x.shape[1] + 1
    if n <= p:
        raise DataProblem(f"Too few rows: {p} coefficients and a scale need at least {p + 1}, and the data has {n}.")
    columns = np.ascontiguousarray(x.T)
    for name, column in zip(names, columns, strict=True):
        if np.ptp(column) <= 2 * EPSILON * abs(column[0]):
            raise DataProblem(f"Every value of {name} is the same, and a constant has no slope to find.")

    predictors = standardise(columns)
    matrix = np.vstack([np.ones(n), predictors.values]).T
    q, r = np.linalg.qr(matrix)
    rounding = float(predictors.rounding.sum())
    # The share of each column that the columns before it do not explain.
    unexplained = np.abs(np.diag(r)) / np.hypot.reduce(r, axis=0)
    for name, share in zip(names[1:], unexplained[2:], strict=True):
        if share < ARITHMETIC_ERROR + rounding:
            raise DataProblem(
                f"The predictors are collinear: {name} is an exact combination of those before it, "
                "so their effects cannot be told apart. Leave one out."
            )

    to_units = np.diag(np.append(1.0, 1 / predictors.spread))
    to_units[0, 1:] = -predictors.centre / predictors.spread
    return Design(matrix, q, r, to_units, rounding)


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
        noise_floor = self.resolution[:, None] + ARITHMETIC_ERROR * np.abs(self.responses)
        return np.where(np.abs(residuals) > noise_floor, residuals, 0.0)

    def rows(self, which: slice) -> "Batch":
        return replace(self, responses=self.responses[which], resolution=self.resolution[which])


@dataclass(frozen=True)
class Estimates:
    """What a fitter returns, in standard units, with one row for each response."""

    coef: Floats
    scale: Floats  # Zero where the likelihood keeps rising as the scale shrinks.
    tied: Floats | None = None  # m×t×p: the extremes among equally good lines.
    other_peaks: Floats | None = None  # m×t×p: lesser local maxima, best first, padded with NaN.
