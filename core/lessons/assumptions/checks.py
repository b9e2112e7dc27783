"""A test of each assumption on one predictor's data, and what else may lie behind a failure."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

import numpy as np

from ...arrays import Floats
from ...diagnostics import Diagnostics, diagnose
from ...inference import t_p_value
from ...problem import DataProblem
from ...units import standardise
from . import residual_plots
from .influence import InfluentialRows, Steering, influential_rows
from .residual_plots import ResidualPlot, Residuals

LEVEL = 0.05
FEWEST = 6  # With fewer points, x all but dictates the residuals' pattern.


class Status(Enum):
    CLEAR = "no clear fault"
    WARNING = "warning"
    UNKNOWN = "cannot tell"


def bend_p(x: Floats, y: Floats, hc3: bool = False) -> float | None:
    """The p-value of x² beside x. None if x has too few values to show a bend."""
    z = standardise(x[None]).values[0]
    try:
        parabola = diagnose(np.column_stack([z, z**2]), y)
    except DataProblem:
        return None
    if not parabola.line.has_maximum:
        return 0.0
    se = parabola.hc3_se if hc3 else parabola.line.se
    return None if se is None else float(t_p_value(parabola.line.coef[2] / se[2], len(x) - 3))


def durbin_watson_p(found: Diagnostics) -> float | None:
    """Two-sided, from a Gaussian with the statistic's exact mean and variance at these x (Durbin and Watson, 1971)."""
    if found.durbin_watson is None:
        return None
    n, df = found.n, found.n - found.p
    steps = np.diff(found.design.q, axis=0)
    bends = np.diff(steps, axis=0, prepend=0, append=0)
    first = 2 * (n - 1) - np.sum(steps**2)
    second = 2 * (3 * n - 4) - 2 * np.sum(bends**2) + np.sum((steps.T @ steps) ** 2)
    variance = 2 * (second - first**2 / df) / (df * (df + 2))
    return math.erfc(abs(found.durbin_watson - first / df) / math.sqrt(2 * variance))


TESTS: dict[str, Callable[[Floats, Diagnostics], float | None]] = {
    "linear": lambda x, found: bend_p(x, found.y),
    "independent": lambda x, found: durbin_watson_p(found),
    "even": lambda x, found: found.breusch_pagan_p,
    "normal": lambda x, found: found.shapiro_p,
}
PLOTS: dict[str, Callable[[Residuals], ResidualPlot]] = {
    "linear": residual_plots.against_fitted,
    "independent": residual_plots.lag,
    "even": residual_plots.scale_location,
    "normal": residual_plots.quantile_quantile,
}
CHECKS = (*TESTS, "influence")


@dataclass(frozen=True)
class Finding:
    p: float | None
    p_without: float | None = None  # With the points that steer the line left out, if there are any.

    @property
    def status(self) -> Status:
        return Status.UNKNOWN if self.p is None else Status.WARNING if self.p < LEVEL else Status.CLEAR

    @property
    def goes_with_points(self) -> bool:
        """Only then are those points to blame for the fault."""
        return self.status is Status.WARNING and self.p_without is not None and self.p_without >= LEVEL

    @property
    def persists(self) -> bool:
        return self.status is Status.WARNING and not self.goes_with_points


@dataclass(frozen=True, eq=False)
class Checkup:
    diagnostics: Diagnostics
    findings: dict[str, Finding]
    influential: InfluentialRows | None  # None if there are too few points, or no residuals, to check anything.
    bend_hc3_p: float | None = None  # Unequal variance can fake a bend, and this allows for it.

    def status(self, check: str) -> Status:
        if self.influential is None:
            return Status.UNKNOWN
        if check in self.findings:
            return self.findings[check].status
        return Status.CLEAR if self.influential.steering is Steering.NONE else Status.WARNING

    def plot(self, check: str) -> ResidualPlot:
        found = self.diagnostics
        if found.standardised is None:
            raise DataProblem("A perfect fit leaves no residuals to plot.")
        if check in PLOTS:
            return PLOTS[check](Residuals(found.fitted, found.line.residuals, found.line.noise))
        return ResidualPlot(found.leverage, found.standardised, (np.empty(0), np.empty(0)), "Leverage", "Residual, z")


def check_up(x: Floats, y: Floats) -> Checkup:
    found = diagnose(x, y)
    if not found.line.has_maximum or found.n < FEWEST:
        return Checkup(found, dict.fromkeys(TESTS, Finding(None)), None)
    influential = influential_rows(x, found)
    without: dict[str, float | None] = {}
    if influential.steering in (Steering.OUTLIERS, Steering.LARGE_COOK):
        without = _p_values(np.delete(x, influential.rows), np.delete(y, influential.rows))
    findings = {check: Finding(test(x, found), without.get(check)) for check, test in TESTS.items()}
    return Checkup(found, findings, influential, bend_p(x, y, hc3=True))


def _p_values(x: Floats, y: Floats) -> dict[str, float | None]:
    """Points that lie exactly on a line show no fault at all."""
    found = diagnose(x, y)
    return {check: test(x, found) if found.line.has_maximum else 1.0 for check, test in TESTS.items()}
