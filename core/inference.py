"""Intervals and p-values for a best line's coefficients, and intervals for its predictions.

Under Gaussian noise they are the textbook's. A robust fit is chosen because the noise is in doubt, so under any other
family they rest on the residuals' own shape, not on the family's: see `standard_errors.py`.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtr, stdtrit

from .arrays import Bools, Floats, column_names, numbers, predictor_rows
from .design import Design, design_for
from .fitting import Line, fit, fit_many
from .noise import Noise, family
from .problem import DataProblem
from .standard_errors import Sandwich, deciding_rows, small_sample_factor

CHECKED_FROM = 30  # Rows. Coverage is held to its range from here up.
FEW_DECIDE = 5  # An interval that rests on fewer rows than this depends on the noise's tails, which are hard to judge.


@dataclass(frozen=True, eq=False)
class Intervals:
    """Estimates, each with `critical_value` standard errors on either side."""

    estimate: Floats
    se: Floats
    critical_value: float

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


@dataclass(frozen=True, eq=False)
class Prediction:
    """One entry for each new x."""

    mean: Intervals  # For the line's own value there.
    new_point: Intervals  # For one more observation there.
    extrapolates: Bools


def t_critical(df: float, level: float = 0.95) -> float:
    """How many standard errors a Student t interval reaches on each side."""
    return float(stdtrit(df, (1 + level) / 2))


def t_p_value(t: float | Floats, df: float) -> Floats:
    """Two-sided."""
    return 2 * stdtr(df, -np.abs(t))


def intervals(x: Floats, responses: Floats, noise: Noise, level: float = 0.95) -> Intervals:
    """Those of `terms` for each row of `responses` (m×n), as m×p arrays. Every fit must have a maximum.

    For other standard errors, such as HC3, use `dataclasses.replace(intervals, se=...)`.
    """
    design = _design(x)
    n, p = design.matrix.shape
    fits = fit_many(x, responses, noise, quick=True)
    if noise.follows_rss:
        se = fits.scale[:, None] * design.unit_errors() * math.sqrt(n / (n - p))
    else:
        residuals = responses - fits.coef[:, :1] - fits.coef[:, 1:] @ x.reshape(n, -1).T
        se = Sandwich.of(noise, design, residuals, fits.scale).se(design.to_units)
    return Intervals(fits.coef, se, t_critical(n - p, level))


def gaussian_intervals(x: Floats, responses: Floats, level: float = 0.95) -> Intervals:
    """The usual least-squares intervals."""
    return intervals(x, responses, family("gaussian"), level)


def terms(x: ArrayLike, y: ArrayLike, noise: str | Noise = "gaussian", level: float = 0.95) -> Terms:
    """`x` is n or n×k and gets an intercept."""
    return terms_of(fit(x, y, noise), x, level)


def terms_of(best: Line, x: ArrayLike, level: float = 0.95) -> Terms:
    """As `terms`, for a line that `fit` has already found at these x."""
    return Inference.of(best, x).terms(level)


def prediction(
    x: ArrayLike, y: ArrayLike, new_x: ArrayLike, noise: str | Noise = "gaussian", level: float = 0.95
) -> Prediction:
    """The best line's y at each new x, with intervals. `new_x` is as for `Line.predict`."""
    return Inference.of(fit(x, y, noise), x).prediction(new_x, level)


@dataclass(frozen=True, eq=False)
class Inference:
    """A best line with what its intervals rest on. On large data, keep one to ask it several things."""

    best: Line
    x: Floats
    design: Design

    @classmethod
    def of(cls, best: Line, x: ArrayLike) -> "Inference":
        """For a line that `fit` has found at these x."""
        if best.se is None:
            raise DataProblem(f"There are no standard errors or intervals. {best.note}")
        predictors = numbers(x, "x").reshape(len(best.residuals), -1)
        return cls(best, predictors, _design(predictors))

    def terms(self, level: float = 0.95) -> Terms:
        critical, coef, se = self._critical_value(level), self.best.coef, self._se(self.design.to_units)
        return Terms(coef, se, critical, t_p_value(coef / se, self._df), self._method())

    def prediction(self, new_x: ArrayLike, level: float = 0.95) -> Prediction:
        critical, new = self._critical_value(level), predictor_rows(new_x, self.x.shape[1])
        rows, value = self.design.rows_at(new), self.best.predict(new)
        se = self._se(rows)
        # A new point misses by the line's error and by its own, which are independent.
        new_point_se = np.hypot(se, self._noise_quantile(level) / critical)
        outside = ((new < self.x.min(axis=0)) | (new > self.x.max(axis=0))).any(axis=1)
        # Each predictor may be within its range, and their combination still be unlike any row's.
        outside |= self.design.unit_errors(rows) ** 2 > self.design.leverage().max() * (1 + 1e-6)
        return Prediction(Intervals(value, se, critical), Intervals(value, new_point_se, critical), outside)

    @property
    def _df(self) -> int:
        return len(self.x) - len(self.best.coef)

    @property
    def _sigma(self) -> float:
        """√(RSS/(n − p)), or under Gaussian noise the scale itself if it was held."""
        if self.best.noise.follows_rss and self.best.se is not None:
            return float(self.best.se[0] / self.design.unit_errors()[0])
        return float(np.hypot.reduce(self.best.residuals)) / math.sqrt(self._df)

    @cached_property
    def _sandwich(self) -> Sandwich:
        return Sandwich.of(self.best.noise, self.design, self.best.residuals[None], np.array([self.best.scale]))

    def _critical_value(self, level: float) -> float:
        if not 0.5 <= level <= 0.999:
            raise DataProblem(f"The level of an interval must be from 0.5 to 0.999, not {level}.")
        return t_critical(self._df, level)

    def _se(self, combinations: Floats) -> Floats:
        noise = self.best.noise
        if noise.follows_rss:
            return self._sigma * self.design.unit_errors(combinations)
        if not self._sandwich.sizes.any() or not np.isfinite(se := self._sandwich.se(combinations)[0]).all():
            raise DataProblem(f"The {noise.label} fit's residuals cannot tell how uncertain it is: no intervals.")
        return np.asarray(se)

    def _noise_quantile(self, level: float) -> float:
        """The size that this share of the errors stay within."""
        if self.best.noise.follows_rss:
            return t_critical(self._df, level) * self._sigma
        # The kth smallest of m errors is larger than a new one with chance k/(m + 1), whatever their shape.
        found = float(np.quantile(self._sandwich.sizes, level, method="weibull"))
        reaches_level = level <= self._df / (self._df + 1)
        return found if reaches_level else max(found, t_critical(self._df, level) * self._sigma)

    def _method(self) -> str:
        noise, df = self.best.noise, self._df
        if noise.follows_rss:
            return f"From Student's t with {df:,} degree{'s' * (df > 1)} of freedom: exact under Gaussian noise."
        method = f"From this fit's own residuals (the sandwich formula), so the noise need not really be {noise.label}."
        if (factor := small_sample_factor(noise, *self.design.matrix.shape)) >= 1.05:
            method += (
                f" Intervals are widened by {factor - 1:.0%}, as a simulation showed they must be with so few rows."
            )
        if len(self.x) < CHECKED_FROM:
            method += f" With fewer than {CHECKED_FROM} rows, intervals are rough."
        elif deciding_rows(self.design, self.design.to_units).min() < FEW_DECIDE:
            method += " A few rows decide at least one coefficient, so its interval is rough."
        return method


def _design(x: Floats) -> Design:
    predictors = x.reshape(len(x), -1)
    return design_for(predictors, column_names(x, predictors.shape[1]))
