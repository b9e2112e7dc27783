"""Polynomials are linear models: what a higher degree explains, and what it costs."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial.legendre import legvander

from ...arrays import Floats
from ...design import ARITHMETIC_ERROR
from ...diagnostics import diagnose
from ...draws import Draws
from ...fitting import fit, fit_many
from ...problem import DataProblem
from ..gaussian import GAUSSIAN

TRAINING, HELD_OUT, REFITS = 20, 100, 200
MOST_DEGREE = 12
GRID = np.linspace(0, 10, 121)
TRAINING_X = 5 - 5 * np.sinh(np.linspace(1.2, -1.2, TRAINING)) / np.sinh(1.2)  # Sparser at the ends, as most data is.


def legendre_basis(x: Floats, degree: int, among: Floats) -> Floats:
    """Columns that make the same curves as x, x², …, but stay far from collinear over the range of `among`."""
    return legvander(2 * (x - among.min()) / np.ptp(among) - 1, degree)[:, 1:]


def predict(coef: Floats, features: Floats) -> Floats:
    """For one row of coefficients, or for several."""
    return coef[..., :1] + coef[..., 1:] @ features.T


def true_curve(x: Floats) -> Floats:
    return 5 + 0.06 * (x - 5) ** 3 - 0.9 * (x - 5)


@dataclass(frozen=True, eq=False)
class PolynomialFit:
    """The best polynomial of one degree. Errors are root mean squares, and curves are heights on GRID."""

    curve: Floats
    refits: Floats  # To fresh noise at the same x.
    training: float
    held_out: float
    aic: float | None
    bic: float | None

    @property
    def wildness(self) -> float:
        """How far a refit typically strays from the average refit."""
        return float(np.sqrt(self.refits.var(axis=0).mean()))


@dataclass(frozen=True, eq=False)
class DegreeComparison:
    """One sample around a cubic, fitted at every degree from 1 up."""

    y: Floats
    held_out_x: Floats
    held_out_y: Floats
    degrees: list[PolynomialFit]

    def best_by(self, score: str) -> int:
        return 1 + int(np.argmin([getattr(degree, score) for degree in self.degrees]))


def compare_degrees(seed: int) -> DegreeComparison:
    draws = Draws(seed)
    y = true_curve(TRAINING_X) + GAUSSIAN.sample(draws, TRAINING)
    new_x = 10 * draws.uniform(HELD_OUT)
    new_y = true_curve(new_x) + GAUSSIAN.sample(draws, HELD_OUT)
    others = true_curve(TRAINING_X) + GAUSSIAN.sample(draws, REFITS, TRAINING)

    def at(degree: int) -> PolynomialFit:
        seen, unseen, grid = (legendre_basis(x, degree, TRAINING_X) for x in (TRAINING_X, new_x, GRID))
        best = fit(seen, y)
        refits = fit_many(seen, others, GAUSSIAN, quick=True)
        held_out = float(GAUSSIAN.best_scale(new_y - predict(best.coef, unseen)))
        return PolynomialFit(
            predict(best.coef, grid), predict(refits.coef, grid), best.scale, held_out, best.aic, best.bic
        )

    return DegreeComparison(y, new_x, new_y, [at(degree) for degree in range(1, MOST_DEGREE + 1)])


@dataclass(frozen=True, eq=False)
class VarianceSplit:
    """The variance of y, split into what a polynomial explains and what it leaves."""

    mean: float
    fitted: Floats
    curve: tuple[Floats, Floats]
    r2: float
    adjusted_r2: float


def split_variance(x: Floats, y: Floats, degree: int) -> VarianceSplit:
    if not np.ptp(x):
        raise DataProblem("Every value of x is the same, so it can explain nothing.")
    features = legendre_basis(x, degree, x)
    if len(x) < degree + 2 or np.linalg.matrix_rank(features - features[0], rtol=ARITHMETIC_ERROR) < degree:
        raise DataProblem(
            f"Degree {degree} needs at least {degree + 2} points, at {degree + 1} well-separated values of x. "
            "Try a lower degree."
        )
    found = diagnose(features, y)
    if found.r2 is None or found.adjusted_r2 is None:
        raise DataProblem("Every value of y is the same, so there is no variance to explain.")
    grid = np.linspace(x.min(), x.max(), len(GRID))
    curve = predict(found.line.coef, legendre_basis(grid, degree, x))
    return VarianceSplit(float(y.mean()), found.fitted, (grid, curve), found.r2, found.adjusted_r2)
