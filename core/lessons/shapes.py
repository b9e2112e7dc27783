"""Distributions that a learner shapes from bars, and the entropy of any shape at variance one."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from ..noise import Noise
from ..problem import DataProblem

LEAST_SHARE = 1e-9  # Keeps every log finite.
ASCENT_STEPS, ASCENT_RATE = 64, 0.1
WIDTH_IN_SDS = 6.5  # A narrower bell loses entropy to the bars' corners, and a wider one to their ends.


@dataclass(frozen=True, eq=False)
class BarDensity:
    """Bar i is flat from i to i + 1, and holds `shares[i]` of the whole."""

    shares: Floats

    @classmethod
    def of(cls, heights: ArrayLike) -> "BarDensity":
        tallest = np.max(heights)
        if tallest <= 0:
            raise DataProblem("Every bar is at zero, so there is no shape.")
        raised = np.maximum(np.divide(heights, tallest), LEAST_SHARE)
        return cls(raised / raised.sum())

    @property
    def middles(self) -> Floats:
        return np.arange(0.5, len(self.shares), dtype=np.float64)

    @property
    def mean(self) -> float:
        return float(self.shares @ self.middles)

    @property
    def sd(self) -> float:
        return math.sqrt(self.shares @ (self.middles - self.mean) ** 2 + 1 / 12)  # 1/12 is within each bar.

    @property
    def entropy(self) -> float:
        """Once the shape is stretched or squeezed to variance one."""
        return float(-self.shares @ np.log(self.shares)) - math.log(self.sd)

    def errors(self, uniform: Floats) -> Floats:
        """Draws from the shape, at mean zero and variance one."""
        below = np.append(0, np.cumsum(self.shares))
        return (np.interp(uniform, below, np.arange(len(below))) - self.mean) / self.sd

    def entropy_ascent(self) -> list["BarDensity"]:
        """This shape, then ever better ones: gradient ascent on entropy, less a Lagrange term that sets the variance.

        The variance is the one that suits the bars. Left free, it would trap a single bar at a local maximum.
        Steps that lose `entropy` on the way out of such a trap are left off the list.
        """
        count = len(self.shares)
        penalty = ((self.middles - count / 2) * WIDTH_IN_SDS / count) ** 2 / 2
        path, shape = [self], self
        for _ in range(ASCENT_STEPS):
            gradient = -np.log(shape.shares) - penalty
            shape = BarDensity.of(shape.shares * np.exp(ASCENT_RATE * gradient))
            if shape.entropy > path[-1].entropy:
                path.append(shape)
        return path


def _spread_and_entropy(noise: Noise) -> tuple[float, float] | None:
    """At scale one, or None if the variance is infinite."""
    steps = np.linspace(0, 40, 40_001)
    z = np.sinh(steps)  # Fine near the peak, yet reaching far down a heavy tail.
    logs = noise.log_density(z)
    mass = 2 * np.exp(logs) * np.cosh(steps)
    if (mass * z * z)[-1] > 1e-6:
        return None
    return math.sqrt(np.trapezoid(mass * z * z, steps)), float(np.trapezoid(-mass * logs, steps))


def family_entropy(noise: Noise) -> float | None:
    """At variance one, or None if the variance is infinite."""
    found = _spread_and_entropy(noise)
    return None if found is None else found[1] - math.log(found[0])


def family_curve(noise: Noise, at: Floats) -> Floats | None:
    """Its heights at variance one, or None if the variance is infinite."""
    found = _spread_and_entropy(noise)
    return None if found is None else np.exp(noise.log_heights(at, 1 / found[0]))
