"""The map of all lines: contours of RSS and of the likelihood, over a line's slope and its height at x = 0."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import cast

import numpy as np
from contourpy import FillType, contour_generator

from .arrays import Floats, Ints, Matrix
from .fitting import Line
from .framing import Range, extent
from .points import Points

GRID = 61
POOLED_ABOVE = 1000
CROWDING = 8  # Grid lines are closest within the window's span, divided by this, of the peak.
KNOTS_PER_CELL = 6  # About one for each pixel of the map.
# Each ring encloses a set share of the grid. Two scores that rank lines alike then get the same rings.
SHARES_OUTSIDE = 1 - np.linspace(0.93, 0.11, 9) ** 2

Ring = list[Floats]  # The outlines of all lines at least this good, in (slope, height).


@dataclass(frozen=True)
class Window:
    slope: Range
    height: Range

    def including(self, lines: list[Floats], room: float = 0.1) -> "Window":
        """The same window if it can be, so that the map holds still."""

        def stretched(shown: Range, values: Floats) -> Range:
            margin = room * shown.span
            return Range(min(shown.low, values.min() - margin), max(shown.high, values.max() + margin))

        heights, slopes = np.transpose(lines)
        return Window(stretched(self.slope, slopes), stretched(self.height, heights))

    def outlines(self, ring: Ring) -> list[Matrix]:
        """As the browser draws it: each outline's slopes and heights, in whole ten-thousandths of the window."""

        corner, spans = np.array([[self.slope.low, self.height.low], [self.slope.span, self.height.span]])[..., None]
        return [np.rint((part.T - corner) / spans * 1e4).clip(-1e7, 1e7).astype(int) for part in ring]


def window_around(line: Floats, x: Floats, y: Floats) -> Window:
    """Shaped so that least-squares rings are round, and set off-centre so as not to give the line away."""
    across, up = (
        float(np.clip(v, shown.low, shown.high).std()) or shown.span for v, shown in ((x, extent(x)), (y, extent(y)))
    )
    height, slope = line
    return Window(
        Range(slope - 1.7 * up / across, slope + 1.4 * up / across),
        Range(height - 1.4 * up, height + 1.7 * up),
    )


def rss_rings(x: Floats, least_squares: Floats, window: Window) -> list[Ring]:
    """Outermost first. For each point, RSS rises by (lift + tilt·mean)² + (tilt·sd)², which needs no sum over y."""
    mean, sd = x.mean(), x.std()
    lifts, tilts = _axis(window.height, least_squares[0]), _axis(window.slope, least_squares[1])
    lifts, tilts = lifts[:, None] - least_squares[0], tilts - least_squares[1]
    radii = -_levels(-np.hypot(lifts + tilts * mean, tilts * sd))
    return ellipses(least_squares, np.array([[1, -mean / sd], [0, 1 / sd]]), radii)


def second_peak(x: Floats, best: Line) -> Floats | None:
    """The next peak, if it is high enough to rival the best."""
    for peak in best.other_peaks[:1]:
        top, second = _logliks(best, np.array([best.coef, peak]), x, best.residuals, np.ones(len(x)))
        if top - second < max(6, len(x) / 10):
            return peak
    return None


@dataclass(frozen=True)
class Surface:
    """The log-likelihood, less a constant, of a grid of lines. They all have the noise and the scale of `centre`."""

    centre: Line
    slopes: Floats
    heights: Floats
    loglik: Floats  # heights × slopes

    @classmethod
    def of(cls, x: Floats, best: Line, window: Window) -> "Surface":
        offsets, misses, counts = _pooled(x, best.residuals)
        slopes, heights = _axis(window.slope, best.coef[1]), _axis(window.height, best.coef[0])
        turned = misses - (slopes - best.coef[1])[:, None] * offsets
        return cls(best, slopes, heights, _loglik_grid(best, heights - best.coef[0], turned, counts))

    def moved(self, before: Points, after: Points) -> "Surface":
        """It is a sum over the points, so only the terms of those that have moved need working out."""

        def terms(points: Points) -> Floats:
            misses = (points.y[:, None] - points.x[:, None] * self.slopes)[:, None] - self.heights[:, None]
            return self.centre.noise.log_density(misses / self.centre.scale).sum(axis=0)

        return replace(self, loglik=self.loglik - terms(before) + terms(after))


def loglik_rings(surface: Surface, x: Floats, best: Line, rival: Floats | None) -> list[Ring]:
    """Outermost first. `best` is the best line at the surface's scale, and `rival` a second peak."""
    levels = _levels(surface.loglik)
    if rival is not None:
        # Rings just above the dip between the peaks, since the usual ones may take in both at once.
        along = _logliks(best, np.linspace(rival, best.coef, 30), *_pooled(x, best.residuals))
        levels = np.sort([*levels, *np.linspace(along.min(), along[0], 4)[1:3]])
    return _rings(surface.slopes, surface.heights, surface.loglik, levels)


def contours(window: Window, score: Callable[[Floats], Floats], peak: Floats) -> list[Ring]:
    """Rings of any score, outermost first. `score` takes lines along its last axis."""
    slopes, heights = _axis(window.slope, peak[1]), _axis(window.height, peak[0])
    grid = score(np.stack(np.meshgrid(heights, slopes, indexing="ij"), axis=-1))
    return _rings(slopes, heights, grid, _levels(grid))


def ellipses(centre: Floats, axes: Floats, radii: Iterable[float]) -> list[Ring]:
    """The rings of a quadratic score, exact however thin. `axes` takes the unit circle to the ring of radius 1."""
    turn = np.linspace(0, 2 * np.pi, GRID)
    unit = (axes @ np.array([np.cos(turn), np.sin(turn)])).T
    return [[(centre + radius * unit)[:, ::-1]] for radius in radii]


def _levels(grid: Floats) -> Floats:
    return np.sort(grid, axis=None)[(SHARES_OUTSIDE * grid.size).astype(int)]


def _logliks(best: Line, lines: Floats, x: Floats, residuals: Floats, counts: Floats) -> Floats:
    """Of other lines, at points that have these residuals from the best."""
    lifts, tilts = (lines - best.coef).T[..., None]
    return best.noise.log_density((residuals - lifts - tilts * x) / best.scale) @ counts


def _loglik_grid(best: Line, lifts: Floats, residuals: Floats, counts: Floats) -> Floats:
    """Lifts × slopes, given a row of residuals for each slope.

    Each residual is shared between the knots on either side of it (linear binning: Wand, 1994). The density is then
    needed only at the knots, which are the same for every slope.
    """
    knots, below = _knots(lifts, residuals)
    upper = (residuals - knots.take(below)) / np.diff(knots).take(below) * counts
    cells = (below + len(knots) * np.arange(GRID)[:, None]).ravel()
    shares = np.bincount(cells, (counts - upper).ravel(), GRID * len(knots))
    shares[1:] += np.bincount(cells, upper.ravel(), GRID * len(knots))[:-1]
    return best.noise.log_density((knots - lifts[:, None]) / best.scale) @ shares.reshape(GRID, -1).T


def _knots(axis: Floats, values: Floats) -> tuple[Floats, Ints]:
    """Spaced as the axis is about zero, but closer, and only next to a value. With the knot below each value."""
    width = np.ptp(axis) / CROWDING
    start, end = np.arcsinh(axis[[0, -1]] / width)
    step = (end - start) / (GRID - 1) / KNOTS_PER_CELL
    start += step / 2  # On a grid line, a narrow density's spike would stand for all of the knot's neighbours.
    places = np.floor((np.arcsinh(values / width) - start) / step).astype(np.intp)
    first = places.min()
    places -= first
    is_below = np.bincount(places.ravel()) > 0
    used = np.append(is_below, False) | np.append(False, is_below)
    return width * np.sinh(start + step * (first + used.nonzero()[0])), (used.cumsum() - 1).take(places)


def _axis(shown: Range, peak: float) -> Floats:
    """Grid lines that crowd towards the peak, which can be sharp."""
    width = shown.span / CROWDING
    ends = np.arcsinh((np.array([shown.low, shown.high]) - peak) / width)
    return peak + width * np.sinh(np.linspace(ends[0], ends[1], GRID))


def _pooled(x: Floats, residuals: Floats) -> tuple[Floats, Floats, Floats]:
    """Close neighbours merged into their mean, with a count, so that the map's cost stops growing with n."""
    if len(x) <= POOLED_ABOVE:
        return x, residuals, np.ones(len(x))

    def band(values: Floats, bands: int) -> Floats:
        distance = values - np.median(values)
        squeezed = np.arcsinh(distance / (np.median(np.abs(distance)) or np.ptp(values) or 1))
        return np.floor((squeezed - squeezed.min()) / (np.ptp(squeezed) or 1) * (bands - 1))

    cell = (band(x, 32) * 100 + band(residuals, 100)).astype(np.intp)
    counts = np.bincount(cell).astype(float)
    used = counts > 0
    return (
        np.bincount(cell, x)[used] / counts[used],
        np.bincount(cell, residuals)[used] / counts[used],
        counts[used],
    )


def _rings(slopes: Floats, heights: Floats, score: Floats, levels: Floats) -> list[Ring]:
    contours = contour_generator(slopes, heights, score, fill_type=FillType.OuterOffset)
    rings = []
    for level in levels:
        shapes, offsets = cast(tuple[list[Floats], list[Ints]], contours.filled(level, np.inf))
        cuts = (pairwise(ends.tolist()) for ends in offsets)
        rings.append([shape[start:end] for shape, parts in zip(shapes, cuts, strict=True) for start, end in parts])
    return rings
