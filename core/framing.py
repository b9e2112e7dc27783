"""How a scatter of points is first put before the learner: its axes, a poor line, a few points to follow."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .arrays import Floats, Ints
from .draws import Draws
from .fitting import Line

ALL_FEATURED_UP_TO = 30  # Beyond this, an arrow at every point is a smear.
FEW = 10
MOST_DRAWN = 2000  # SVG stays quick up to here, and a classroom's machine may have no WebGL.
WORST_OF_EACH_FIT = 3
ALL_IN_VIEW_UP_TO = 300


@dataclass(frozen=True)
class Range:
    low: float
    high: float

    @property
    def span(self) -> float:
        return self.high - self.low

    def padded(self, below: float, above: float) -> "Range":
        return Range(self.low - below * self.span, self.high + above * self.span)


def extent(values: Floats) -> Range:
    """The range to show. In large data it leaves out extremes that would flatten all the rest."""
    low, high = float(values.min()), float(values.max())
    if len(values) > ALL_IN_VIEW_UP_TO:
        bulk = Range(*np.quantile(values, [0.02, 0.98]).tolist()).padded(1, 1)
        if bulk.span > 0:
            low, high = max(low, bulk.low), min(high, bulk.high)
    slack = 0 if high - low > 1e-15 * abs(high) else (abs(high) / 10 or 1.0)
    return Range(low - slack, high + slack)


def middle(x: Floats) -> float:
    """A round number near the mean. Lines are held as a slope and a height here, not at a far-off zero."""
    shown = extent(x)
    return round(float(np.clip(x, shown.low, shown.high).mean()), 1 - int(np.floor(np.log10(shown.span / 2))))


def poor_line(best: Line, x: Range, y: Range) -> Floats:
    """A line that is plainly wrong, yet near enough for most points to be under their curves."""
    ends = np.array([x.low, x.high])
    tilt = np.array([0.33, -0.2]) * (1 if best.coef[1] >= 0 else -1)
    heights = np.clip(best.coef[0] + best.coef[1] * ends + tilt * y.span, y.low, y.high)
    slope = (heights[1] - heights[0]) / x.span
    return np.array([heights[0] - slope * x.low, slope])


def opening_scale(best: Line, y: Range) -> float:
    """A round number on the wide side, which leaves the best scale for the learner to find."""
    return float(f"{1.25 * best.scale or y.span / 10:.2g}")


def worst(lines: Iterable[Line]) -> Ints:
    """The rows furthest from each line. An outlier that one fit has bent to meet is far from another."""
    rows: list[int] = []
    for line in lines:
        sizes = np.abs(line.residuals)
        count = min(WORST_OF_EACH_FIT, len(sizes))
        furthest = np.argpartition(sizes, -count)[-count:]
        rows += [row for row in furthest[np.argsort(-sizes[furthest])] if sizes[row] > 0]
    return np.array(list(dict.fromkeys(rows)), dtype=np.intp)


def featured(x: Floats, lines: Iterable[Line] = ()) -> Ints:
    """The rows that get an arrow: all of them, or else the worst of `lines` and a few spread across x."""
    if len(x) <= ALL_FEATURED_UP_TO:
        return np.arange(len(x))
    shown = extent(x)
    targets = shown.low + shown.span * (np.arange(FEW) + 0.5) / FEW
    rows = np.array([np.abs(x - target).argmin() for target in targets])
    apart = np.diff(x[rows], prepend=-np.inf) > 0.5 * shown.span / FEW
    return np.union1d(rows[apart], worst(lines))


def lines_nearby(best: Line, poor: Floats, x: Range, count: int = 200) -> Floats:
    """Lines scattered evenly around the best, the worst of them about as far off as `poor`."""
    turn, share = Draws(0).uniform(2, count)
    lever = np.array([1, x.span / np.sqrt(12)])
    radius = np.linalg.norm((poor - best.coef) * lever) * np.sqrt(share)
    return best.coef + np.column_stack([np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)]) * radius[:, None] / lever


def drawn_rows(x: Floats, y: Floats) -> Ints:
    """All of them, or a seeded sample together with the outermost, so that the axes span all the data."""
    return np.union1d(Draws(0).subset(len(x), MOST_DRAWN), [x.argmin(), x.argmax(), y.argmin(), y.argmax()])
