"""Two experiments on the likelihood: multiplying more and more densities, and changing the scale."""

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..datasets import Dataset, generate
from ..draws import Draws
from ..fitting import Line, fit, score
from ..framing import extent
from ..noise import Noise
from ..points import Points

SMALLEST_FLOAT = math.ulp(0.0)
TRUE_LINE, POOR_LINE = (1.0, 0.8), (3.5, 0.3)

SCALE_STEPS = 61
SLOPE_STEPS = 81
MOST_POINTS = 2000
MOST_POINTS_REFITTED = 300  # Where every scale needs a search of its own.


@dataclass(frozen=True)
class Running:
    """One line's likelihood on the first 1, 2, 3, … points, worked out in two ways."""

    product: Floats
    log_sum: Floats

    @classmethod
    def of(cls, log_heights: Floats) -> "Running":
        heights: Floats = np.exp(log_heights)
        with np.errstate(under="ignore"):
            return cls(heights.cumprod(), log_heights.cumsum())

    @property
    def zero_from(self) -> int | None:
        """How many points it takes for the product to be rounded to zero."""
        return None if self.product[-1] else int(np.count_nonzero(self.product)) + 1


def race_data(n: int) -> Dataset:
    return generate(n, *TRUE_LINE)


def race(n: int) -> list[Running]:
    """The line that made some Gaussian data, and then a poor line."""
    data = race_data(n)
    lines = (score(data.x, data.y, coef) for coef in (TRUE_LINE, POOR_LINE))
    return [Running.of(line.noise.log_heights(line.residuals, 1.0)) for line in lines]


@dataclass(frozen=True)
class Peak:
    """The best line at one scale, and the log-likelihood as that line is turned about the mean x."""

    scale: float
    line: Floats
    loglik: float
    slopes: Floats
    hill: Floats


@dataclass(frozen=True)
class Ridge:
    """The peak at each of many scales, from narrow to wide."""

    points: Points  # A sample, if there were many.
    best: Line
    peaks: list[Peak]
    summit: int | None  # Which peak has the best scale, if there is one.


def ridge(points: Points, noise: Noise) -> Ridge:
    most = MOST_POINTS_REFITTED if noise.line_depends_on_scale else MOST_POINTS
    ends = [points.x.argmin(), points.x.argmax()]  # So that the sample has a slope if the data does.
    points = points.rows(np.union1d(Draws(0).subset(len(points.x), most), ends))
    x, y = points.x, points.y
    best = fit(x, y, noise)
    rough = fit(x, y).scale or extent(y).span / 10
    usual = best.scale or rough

    # As far as outliers can matter, which is where a heavy-tailed line starts to follow them.
    scales = np.geomspace(0.4 * usual, float(np.clip(2 * rough, 3 * usual, 12 * usual)), SCALE_STEPS)
    summit = int(np.abs(np.log(scales / usual)).argmin())
    scales[summit] = usual
    lines = [fit(x, y, noise, scale=scale) if noise.line_depends_on_scale else best for scale in scales]

    tops = [line.coef[1] for line in lines]
    margin = 2 * usual / x.std()
    slopes = np.linspace(min(tops) - margin, max(tops) + margin, SLOPE_STEPS)
    peaks = [_peak(x, line, float(scale), slopes) for line, scale in zip(lines, scales, strict=True)]
    return Ridge(points, best, peaks, summit if best.has_maximum else None)


def _peak(x: Floats, line: Line, scale: float, slopes: Floats) -> Peak:
    slopes = np.union1d(slopes, line.coef[1])  # The top may be sharp.
    turned = line.residuals - np.outer(slopes - line.coef[1], x - x.mean())
    loglik = float(line.noise.log_heights(line.residuals, scale).sum())
    return Peak(scale, line.coef, loglik, slopes, line.noise.log_heights(turned, scale).sum(axis=1))


@dataclass(frozen=True)
class Variance:
    """Two estimates of σ² from a least-squares line."""

    rss: float
    n: int
    p: int = 2

    @property
    def likeliest(self) -> float:
        return self.rss / self.n

    @property
    def unbiased(self) -> float:
        return self.rss / (self.n - self.p)
