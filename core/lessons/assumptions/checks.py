"""What the diagnostics say about one predictor's data, in plain words."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum

import numpy as np
from scipy.special import ndtr, ndtri

from ...arrays import Floats, Ints
from ...design import standardise
from ...diagnostics import SHAPIRO_MOST, Diagnostics, diagnose
from ...fitting import fit
from ...inference import t_p_value
from ...problem import DataProblem
from ...words import figure
from . import signs
from .signs import Residuals, Sign

LEVEL = 0.05
FEWEST = 6  # With fewer points, x all but dictates the residuals' pattern.
MANY = 1000  # With more, a test notices faults too small to matter.
LARGE_COOK = 1.0
LONE_SHARE = 0.95  # Of RSS. A point this wild inflates σ so much that its Cook's distance stays small.
FAR = 4.0  # Standard deviations from a line that ignores outliers.
FEWEST_FOR_GROUP = 20  # With fewer, such a line can thread half of the points by luck, and make the rest look far.


class Verdict(Enum):
    CLEAR = "no clear fault"
    WARNING = "warning"
    UNKNOWN = "cannot tell"


@dataclass(frozen=True, eq=False)
class Finding:
    verdict: Verdict
    words: str
    evidence: str = ""
    rows: Ints = field(default_factory=lambda: np.empty(0, np.intp))  # Any points that it singles out.
    remedy: str = ""


@dataclass(frozen=True, eq=False)
class Checkup:
    findings: dict[str, Finding]
    diagnostics: Diagnostics

    def sign(self, check: str) -> Sign | None:
        """The plot that goes with a finding. None where there is nothing to plot."""
        found = self.diagnostics
        if found.standardised is None:
            return None
        if check in SIGNS:
            return SIGNS[check](Residuals(found.fitted, found.line.residuals, found.line.noise))
        return Sign(found.leverage, found.standardised, (np.empty(0), np.empty(0)), "Leverage", "Residual, z", "")


SIGNS: dict[str, Callable[[Residuals], Sign]] = {
    "linear": signs.against_fitted,
    "independent": signs.lag,
    "even": signs.scale_location,
    "normal": signs.quantile_quantile,
}
CHECKS = (*SIGNS, "influence")


def check_up(x: Floats, y: Floats, row_numbers: Ints | None = None) -> Checkup:
    """`row_numbers` says where each point stood in its file, if not at 1, 2, 3, …"""
    found = diagnose(x, y)
    if not found.line.has_maximum or found.n < FEWEST:
        why = f"{found.n} points are too few to show a pattern."
        why = why if found.line.has_maximum else "Every point lies on the line, so there are no residuals to check."
        return Checkup(dict.fromkeys(CHECKS, Finding(Verdict.UNKNOWN, why)), found)
    named = np.arange(1, found.n + 1) if row_numbers is None else row_numbers
    findings = [_linear(x, found), _independent(found), _even(found), _normal(found)]
    influence = _influence(x, found, named)
    if influence.verdict is Verdict.WARNING:
        first = "A few far points can cause this, so see Influence first."
        findings = [replace(one, remedy=first) if one.verdict is Verdict.WARNING else one for one in findings]
    return Checkup(dict(zip(CHECKS, [*findings, influence], strict=True)), found)


def bend_p(x: Floats, y: Floats) -> float | None:
    """The p-value of x² beside x. None if x has too few values to show a bend."""
    z = standardise(x[None]).values[0]
    try:
        curve = fit(np.column_stack([z, z**2]), y)
    except DataProblem:
        return None
    return 0.0 if curve.se is None else float(t_p_value(curve.coef[2] / curve.se[2], len(x) - 3))


def durbin_watson_p(found: Diagnostics) -> float | None:
    """Two-sided, from a Gaussian with the statistic's exact mean and variance at these x (Durbin and Watson, 1971)."""
    if found.durbin_watson is None:
        return None
    n, free = found.n, found.n - found.p
    steps = np.diff(found.design.q, axis=0)
    bends = np.diff(steps, axis=0, prepend=0, append=0)
    first = 2 * (n - 1) - np.sum(steps**2)
    second = 2 * (3 * n - 4) - 2 * np.sum(bends**2) + np.sum((steps.T @ steps) ** 2)
    variance = 2 * (second - first**2 / free) / (free * (free + 2))
    return float(2 * ndtr(-abs(found.durbin_watson - first / free) / np.sqrt(variance)))


def cook_boundary(found: Diagnostics, leverages: Floats) -> Floats:
    """How large a standardised residual must be, at each leverage, for its Cook's distance to be large."""
    return np.sqrt(LARGE_COOK * found.p * (1 - leverages) / leverages)


def far_group(x: Floats, found: Diagnostics) -> tuple[Ints, float]:
    """The rows far from the Cauchy line, and Cook's distance for leaving them all out together."""
    z = standardise(x[None]).values[0]
    residuals = found.line.residuals / found.line.scale  # Free of the data's origin and units.
    try:
        misses = np.abs(fit(z, residuals, "cauchy").residuals)
        near = misses <= FAR * np.median(misses) / ndtri(0.75)
        height, slope = fit(z[near], residuals[near]).coef
    except DataProblem:
        return np.empty(0, np.intp), 0.0
    return np.flatnonzero(~near), float(np.mean((height + slope * z) ** 2) * (found.n - found.p) / found.p)


def _tested(
    found: Diagnostics, test: str, p: float | None, clear: str, warning: str, remedy: str, unknown: str = ""
) -> Finding:
    if p is None:
        return Finding(Verdict.UNKNOWN, unknown or "These residuals leave nothing to test.")
    evidence = f"{test}: p {'< 0.001' if p < 0.001 else f'= {figure(p, 2)}'}."
    if p >= LEVEL:
        return Finding(
            Verdict.CLEAR, f"{clear} That does not prove the assumption: a slight fault may still be real.", evidence
        )
    slight = " On so many points, even slight faults show." * (found.n > MANY)
    return Finding(Verdict.WARNING, warning + slight, evidence, remedy=remedy)


def _linear(x: Floats, found: Diagnostics) -> Finding:
    return _tested(
        found,
        "Test of whether x² helps",
        bend_p(x, found.y),
        "The test finds no clear bend.",
        "The points bend, so the line runs too high in some places and too low in others.",
        "Try a curve.",
        "x takes too few different values for a bend to show.",
    )


def _independent(found: Diagnostics) -> Finding:
    statistic = found.durbin_watson or 0.0
    pattern = "resemble each other" if statistic < 2 else "zigzag"
    return _tested(
        found,
        f"The Durbin–Watson score, near 2 for unrelated neighbours, is {statistic:.2f}",
        durbin_watson_p(found),
        "The test finds no clear link between neighbouring rows.",
        f"Neighbouring rows' residuals {pattern}.",
        "In time order, that spoils the intervals; in sorted rows, it may be a bend.",
    )


def _even(found: Diagnostics) -> Finding:
    return _tested(
        found,
        "Breusch–Pagan test for a trend in the squared residuals",
        found.breusch_pagan_p,
        "The test finds no clear trend in the size of the noise.",
        "The size of the noise changes along the line.",
        "That does not bias the slope, but it calls for HC3 errors or weights.",
    )


def _normal(found: Diagnostics) -> Finding:
    return _tested(
        found,
        "Shapiro–Wilk test of how straight the Q–Q plot is"
        + f", on {SHAPIRO_MOST:,} of the points" * (found.n > SHAPIRO_MOST),
        found.shapiro_p,
        "Gaussian noise could well have left these residuals.",
        "The residuals are not shaped like Gaussian noise.",
        "If the tails are heavy, another family will do better.",
    )


def _influence(x: Floats, found: Diagnostics, row_numbers: Ints) -> Finding:
    if found.cooks_distance is None or found.standardised is None:
        words = f"Row {row_numbers[found.pinned[0]]:,} sets the slope alone: the line goes through it, wherever it is."
        evidence = "Its leverage is 1, so Cook's distance and HC3 errors are undefined."
        return Finding(Verdict.WARNING, words, evidence, found.pinned)
    row = int(found.cooks_distance.argmax())
    distance = found.cooks_distance[row]
    evidence = f"Cook's distance {figure(distance, 2)}, leverage {figure(found.leverage[row], 2)}."
    if distance >= LARGE_COOK or found.standardised[row] ** 2 >= LONE_SHARE * (found.n - found.p):
        words = f"Leaving out row {row_numbers[row]:,} would move the fit far, for its standard errors. Check it."
        return Finding(Verdict.WARNING, words, evidence, np.array([row]))
    if found.n >= FEWEST_FOR_GROUP:
        rows, together = far_group(x, found)
        if together >= LARGE_COOK:
            words = (
                f"{len(rows):,} far points drag the line together, and hide each other: leave out any one, and the "
                "rest still pull. Check that they are right."
            )
            evidence = f"Cook's distance: at most {figure(distance, 2)} alone, but {figure(together, 2)} together."
            return Finding(Verdict.WARNING, words, evidence, rows)
    words = f"No one point moves the line much; row {row_numbers[row]:,} does most. Outliers in a group can still hide."
    return Finding(Verdict.CLEAR, words, evidence, np.array([row]))
