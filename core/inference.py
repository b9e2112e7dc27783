"""Standard errors, intervals and p-values for the coefficients of a best line.

Under any noise family, (estimate − truth) / standard error has a distribution that depends on x alone, not on the
true line or scale. For Gaussian noise it is Student's t. For the rest it is simulated.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtri, stdtr, stdtrit

from .arrays import Bools, Floats, column_names, numbers
from .design import Design, design_for
from .draws import Draws
from .fitting import Line, fit, fit_many
from .noise import Noise, family
from .problem import DataProblem

REFITS = 1999  # With the data's own, a round 2,000.
MOST_SIMULATED = 300  # Rows × coefficients. Larger data is judged through a stand-in of this size.
PLENTY = 2000  # With this many rows for each coefficient, the large-sample formula needs no correction.
FEW_DECIDE = 20  # A coefficient that rests on fewer rows than this is not in a large sample, whatever n is.


@dataclass(frozen=True, eq=False)
class Intervals:
    """Estimates, each with `critical_value` standard errors on either side."""

    estimate: Floats
    se: Floats
    critical_value: float | Floats

    @property
    def low(self) -> Floats:
        return self.estimate - self.critical_value * self.se

    @property
    def high(self) -> Floats:
        return self.estimate + self.critical_value * self.se

    def covers(self, truth: float | Floats) -> Bools:
        return np.abs(self.estimate - truth) <= self.critical_value * self.se


@dataclass(frozen=True, eq=False)
class Terms(Intervals):
    """One entry for each coefficient, the intercept first. Each p-value tests whether its coefficient is zero."""

    p_value: Floats
    method: str
    least_p: float = 0.0  # A simulation can report nothing smaller: show a p-value this low as "at most".


def t_critical(df: float, level: float = 0.95) -> float:
    """How many standard errors a Student t interval reaches on each side."""
    return float(stdtrit(df, (1 + level) / 2))


def t_p_value(t: float | Floats, df: float) -> Floats:
    """Two-sided."""
    return 2 * stdtr(df, -np.abs(t))


def gaussian_intervals(x: Floats, responses: Floats, level: float = 0.95) -> Intervals:
    """The usual least-squares intervals for each row of `responses` (m×n), as m×p arrays.

    For other standard errors, such as HC3, use `dataclasses.replace(intervals, se=...)`.
    """
    return _refitted(x, responses, family("gaussian"), t_critical(len(x) - _design(x).matrix.shape[1], level))


def terms(x: ArrayLike, y: ArrayLike, noise: Noise, level: float = 0.95) -> Terms:
    """`x` is n or n×k and gets an intercept."""
    return terms_of(fit(x, y, noise), x, level)


def terms_of(best: Line, x: ArrayLike, level: float = 0.95) -> Terms:
    """As `terms`, for a line that `fit` has already found at these x."""
    if not 0.5 <= level <= 0.999:
        raise DataProblem(f"The level of an interval must be from 0.5 to 0.999, not {level}.")
    if best.se is None:
        raise DataProblem(f"There are no standard errors or intervals. {best.note}")
    n, p = len(best.residuals), len(best.coef)
    t = np.abs(best.coef / best.se)
    if best.noise.follows_rss:
        method = f"From Student's t with {n - p:,} degree{'s' * (n - p > 1)} of freedom: exact under Gaussian noise."
        return Terms(best.coef, best.se, t_critical(n - p, level), t_p_value(t, n - p), method)

    predictors = numbers(x, "x").reshape(n, -1)
    if n * p <= MOST_SIMULATED:
        errors = _studentised_errors(best.noise, predictors.tobytes(), n, REFITS)
        critical_value = errors[math.ceil(level * (REFITS + 1)) - 1]
        if not np.isfinite(critical_value).all():
            raise _too_few(best)
        p_value = (1 + (errors >= t).sum(axis=0)) / (REFITS + 1)
        method = (
            f"Intervals and p-values come from refitting {REFITS:,} samples simulated with {best.noise.label} noise "
            "at these x. The standard errors are a large-sample formula, and run small on few rows."
        )
        return Terms(best.coef, best.se, critical_value, p_value, method, least_p=1 / (REFITS + 1))

    widening = _widening(best.noise, n, p)
    if not math.isfinite(widening):
        raise _too_few(best)
    method = f"From the large-sample formula for {best.noise.label} noise"
    method += f", widened by {widening - 1:.0%} as a simulation showed it must be." if widening >= 1.005 else "."
    if _deciding_rows(_design(predictors)).min() < FEW_DECIDE:
        method += " A few rows decide at least one coefficient, so its interval may be too narrow."
    return Terms(best.coef, best.se, widening * t_critical(n - p, level), t_p_value(t / widening, n - p), method)


def _too_few(best: Line) -> DataProblem:
    return DataProblem(f"{len(best.residuals):,} rows are too few for intervals under {best.noise.label} noise.")


def _design(x: Floats) -> Design:
    predictors = x.reshape(len(x), -1)
    return design_for(predictors, column_names(x, predictors.shape[1]))


def _refitted(x: Floats, responses: Floats, noise: Noise, critical_value: float) -> Intervals:
    design = _design(x)
    n, p = design.matrix.shape
    fits = fit_many(x, responses, noise, quick=True)
    unit = design.unit_errors() * math.sqrt(n / (n - p) / noise.information)  # As in `fit`.
    return Intervals(fits.coef, fits.scale[:, None] * unit, critical_value)


@lru_cache(maxsize=32)
def _studentised_errors(noise: Noise, x_bytes: bytes, n: int, refits: int) -> Floats:
    """How many standard errors each coefficient lands from the truth, in rising order: refits×p."""
    found = _refitted(np.frombuffer(x_bytes).reshape(n, -1), noise.sample(Draws(0), refits, n), noise, 1.0)
    errors = np.divide(np.abs(found.estimate), found.se, out=np.full(found.se.shape, np.inf), where=found.se > 0)
    return np.sort(errors, axis=0)


def _widening(noise: Noise, n: int, p: int) -> float:
    """The factor by which the large-sample interval is too narrow.

    It depends mainly on the rows for each coefficient, so a small stand-in with as many can measure it.
    """
    rows_each = n / p
    if rows_each >= PLENTY:
        return 1.0
    columns = max(2, int(math.sqrt(MOST_SIMULATED / rows_each)))
    rows = max(columns + 1, min(math.ceil(rows_each * columns), MOST_SIMULATED // columns))
    stand_in = ndtri(Draws(1).uniform(rows, columns - 1))
    errors = _studentised_errors(noise, stand_in.tobytes(), rows, 2 * REFITS // columns)
    excess = float(np.quantile(errors, 0.95, method="higher")) / t_critical(rows - columns) - 1
    # Beyond the stand-in's size, let the excess fade at the slowest rate of any family: Laplace's 1/√n.
    return 1 + max(excess, 0.0) * math.sqrt(min(1.0, rows / columns / rows_each))


def _deciding_rows(design: Design) -> Floats:
    """For each coefficient, how many equally weighted rows its least-squares weights are worth."""
    weights = design.weights()
    shares = np.square(weights / np.abs(weights).max(axis=0))
    return shares.sum(axis=0) ** 2 / np.square(shares).sum(axis=0)
