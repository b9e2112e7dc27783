"""Climbing the Student t likelihood from many lines at once, each to its nearest peak."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..design import ARITHMETIC_ERROR
from .rows import Rows

MOST_STEPS = 200


@dataclass(frozen=True)
class Hill:
    """The likelihoods of m responses, each with s climbers on it.

    A climber is a row of p coefficients followed by the log of its scale, so they come as m×s×(p + 1).
    """

    rows: Rows
    responses: Floats
    df: float
    least_log_scale: Floats  # m. Keeps the arithmetic finite where the likelihood has no maximum.
    scale_is_free: bool

    def of_responses(self, which: Ints | Bools) -> "Hill":
        return Hill(self.rows, self.responses[which], self.df, self.least_log_scale[which], self.scale_is_free)

    def of_rows(self, which: Ints) -> "Hill":
        return replace(self, rows=self.rows[which], responses=self.responses[:, which])

    def residuals(self, coef: Floats) -> Floats:
        fitted = self.rows.fitted(coef)
        return np.subtract(self.responses[:, None], fitted, out=fitted)

    def misses(self, coef: Floats) -> Floats:
        residuals = self.residuals(coef)
        return np.abs(residuals, out=residuals)

    def on_line(self, coef: Floats) -> Bools:
        """Which points each line misses by no more than rounding."""
        return self.misses(coef) <= self._rounding

    def climbers_at(self, coef: Floats) -> Floats:
        """Start each line at the scale of its closest points. A wider one would blur a narrow peak away."""
        n, p = self.rows.matrix.shape
        scale = np.exp(self.least_log_scale)[:, None] + np.zeros(coef.shape[:2])
        if self.scale_is_free:
            rank, misses = (n - p) // 10, self.misses(coef)
            misses[misses <= self._rounding] = np.inf  # From a scale of almost nothing, the climb would be a crawl.
            misses.partition(rank)
            np.copyto(scale, misses[..., rank], where=misses[..., rank] < np.inf)
        return np.concatenate([coef, np.log(scale)[..., None]], axis=-1)

    def height(self, climbers: Floats) -> Floats:
        """The log-likelihood, less its constant."""
        losses = np.zeros(climbers.shape[:2])
        for block in self._blocks():
            z = block.residuals(climbers[..., :-1])
            z *= np.exp(-climbers[..., -1:]) / self.df**0.5
            losses += block.rows.total(np.log1p(np.square(z, out=z), out=z))
        return -self.rows.count * climbers[..., -1] - (self.df + 1) / 2 * losses

    def em_step(self, climbers: Floats) -> Floats:
        """Weighted least squares with far points weighted down. Slow near a peak, but never downhill."""
        z, weights = self._z_and_weights(climbers)
        gram, total_weight = self.rows.gram(weights), self.rows.total(weights)
        np.einsum("msii->msi", gram)[...] *= 1 + 1e-14  # Keeps it solvable when nearly all weights vanish.
        pulls = np.multiply(weights, z, out=weights)
        gradient = self.rows.moment(pulls)
        shift: Floats = np.linalg.solve(gram, gradient[..., None])[..., 0].astype(float, copy=False)
        # Dividing by the total weight, not by n, reaches the same peak sooner (Kent, Tyler and Vardi, 1994).
        left = self.rows.count - self.df * total_weight - np.einsum("msp,msp->ms", shift, gradient)
        growth = 0.5 * np.log(np.maximum(left / total_weight, 1e-6))
        return self._moved(climbers, shift, growth)

    def newton_step(self, climbers: Floats) -> tuple[Floats, Floats, Bools]:
        """The step, the gain that it promises, and whether the ground curves down in every direction."""
        gradient, curvature = self._slope_and_curvature(climbers)
        bends, axes = np.linalg.eigh(curvature)
        rise = np.einsum("msij,msi->msj", axes, gradient)
        # Taking each bend's size alone makes the step lead uphill from a saddle too.
        along = rise / np.maximum(np.abs(bends), 1e-12 / (self.df + 1))
        step = np.einsum("msij,msj->msi", axes, along)
        step /= np.maximum(1, np.abs(step).max(axis=-1, keepdims=True))
        return step, (self.df + 1) * np.einsum("msi,msi->ms", step, gradient), bends[..., 0] > 0

    def summit(self, climbers: Floats, present: Bools) -> tuple[Floats, Floats, Bools]:
        """Climb until no one can. Returns the climbers, their heights (−∞ if absent), and which are on true peaks."""
        ends, heights, on_peak = climbers.copy(), np.full(present.shape, -np.inf), present.copy()
        # Each climber gets a hill to itself, so that it can drop out when it is done.
        owners, places = present.nonzero()
        hill, climbers = self.of_responses(owners), climbers[owners, places, None]
        height = hill.height(climbers)
        reach = np.ones(height.shape)
        for _ in range(MOST_STEPS):
            step, promise, curves_down = hill.newton_step(climbers)
            step *= reach[..., None]
            trial = hill._moved(climbers, step[..., :-1], step[..., -1])
            trial_height = hill.height(trial)
            overshot = (trial_height < height - 1e-13 * (self.rows.count + np.abs(height)))[:, 0]
            if overshot.any():
                steep = hill.of_responses(overshot)
                trial[overshot] = steep.em_step(climbers[overshot])
                trial_height[overshot] = steep.height(trial[overshot])
            climbers, height = trial, trial_height
            reach = np.where(overshot[:, None], reach / 4, np.minimum(1, reach * 4))

            at = owners, places
            ends[at], heights[at], on_peak[at] = climbers[:, 0], height[:, 0], curves_down[:, 0]
            collapsed = self.scale_is_free & (climbers[..., -1] <= hill.least_log_scale[:, None])
            going = ~((promise < 1e-11) | (reach < 1e-6) | collapsed)[:, 0]
            if not going.any():
                break
            if not going.all():
                hill = hill.of_responses(going)
                owners, places = owners[going], places[going]
                climbers, height, reach = climbers[going], height[going], reach[going]
        return ends, heights, on_peak

    def _slope_and_curvature(self, climbers: Floats) -> tuple[Floats, Floats]:
        """The first derivatives of the height and minus the second, each divided by ν + 1."""
        p = climbers.shape[-1] - 1
        gradient, curvature = np.zeros(climbers.shape), np.zeros((*climbers.shape, p + 1))
        for block in self._blocks():
            rows, (z, weights) = block.rows, block._z_and_weights(climbers)
            pulls, fading = weights * z, 2 * self.df * weights
            gradient[..., :p] += rows.moment(pulls)
            curvature[..., :p, :p] += rows.gram(weights * (fading - 1))
            if self.scale_is_free:
                fading *= pulls
                gradient[..., p] += rows.total(pulls * z) - rows.count / (self.df + 1)
                curvature[..., p, :p] += rows.moment(fading)
                curvature[..., p, p] += rows.total(fading * z)
        curvature[..., :p, p] = curvature[..., p, :p]
        if not self.scale_is_free:
            curvature[..., p, p] = 1.0
        return gradient, curvature

    @property
    def _rounding(self) -> Floats:
        return (np.exp(self.least_log_scale)[:, None] + ARITHMETIC_ERROR * np.abs(self.responses))[:, None]

    def _blocks(self) -> list["Hill"]:
        if len(self.rows.blocks) == 1:
            return [self]
        return [replace(self, rows=rows, responses=self.responses[:, piece]) for piece, rows in self.rows.blocks]

    def _z_and_weights(self, climbers: Floats) -> tuple[Floats, Floats]:
        """Residuals in units of the scale, and 1/(ν + z²)."""
        z = self.residuals(climbers[..., :-1])
        z *= np.exp(-climbers[..., -1:])
        weights = z * z
        weights += self.df
        return z, np.divide(1.0, weights, out=weights)

    def _moved(self, climbers: Floats, shift: Floats, growth: Floats) -> Floats:
        """The shift is in units of the scale, and the growth in its log."""
        moved = climbers.copy()
        moved[..., :-1] += shift * np.exp(climbers[..., -1:])
        if self.scale_is_free:
            moved[..., -1] = np.maximum(moved[..., -1] + growth, self.least_log_scale[:, None])
        return moved


def scale_at_peak(residuals: Floats, df: float) -> Floats:
    """The best scale for given residuals: where (ν + 1)·mean(r² / (νs² + r²)), which only falls, is one."""
    squares = residuals**2
    exists = (df + 1) * np.count_nonzero(squares, axis=-1) > squares.shape[-1]
    squares = np.where(exists[..., None], squares, 1.0)
    high = np.log(squares.max(axis=-1))
    low = np.log(np.where(squares > 0, squares, np.inf).min(axis=-1)) - 30
    for _ in range(56):
        middle = (low + high) / 2
        too_small = (df + 1) * np.mean(squares / (df * np.exp(middle)[..., None] + squares), axis=-1) > 1
        low, high = np.where(too_small, middle, low), np.where(too_small, high, middle)
    return np.where(exists, np.exp(high / 2), 0.0)
