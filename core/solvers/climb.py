"""Climbing the Student t likelihood from many lines at once, each to its nearest peak."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats, Ints


@dataclass(frozen=True)
class Hill:
    """The likelihoods of m responses, each with s climbers on it.

    A climber is a row of p coefficients followed by the log of its scale, so they come as m×s×(p + 1).
    """

    matrix: Floats
    responses: Floats
    df: float
    least_log_scale: Floats  # m. Keeps the arithmetic finite where the likelihood has no maximum.
    scale_is_free: bool

    def on_rows(self, rows: Ints) -> "Hill":
        return replace(self, matrix=self.matrix[rows], responses=self.responses[:, rows])

    def residuals(self, coef: Floats) -> Floats:
        fitted = coef.reshape(-1, coef.shape[-1]) @ self.matrix.T
        return self.responses[:, None] - fitted.reshape(*coef.shape[:2], -1)

    def height(self, climbers: Floats) -> Floats:
        """The log-likelihood, less its constant."""
        z = self._z(climbers)
        z *= z / self.df
        losses = (self.df + 1) / 2 * np.log1p(z, out=z).sum(axis=-1)
        return -len(self.matrix) * climbers[..., -1] - losses

    def em_step(self, climbers: Floats) -> Floats:
        """Weighted least squares with far points weighted down. Slow near a peak, but never downhill."""
        z = self._z(climbers)
        weights = 1 / (self.df + z * z)
        pulls = weights * z
        gram = self._gram(weights)
        gram *= 1 + 1e-14 * np.eye(gram.shape[-1])  # Keeps it solvable when nearly all weights vanish.
        gradient = self._total(pulls)
        shift = np.linalg.solve(gram, gradient[..., None])[..., 0]
        # Dividing by the total weight, not by n, reaches the same peak sooner (Kent, Tyler and Vardi, 1994).
        left = np.einsum("msn,msn->ms", pulls, z) - np.einsum("msp,msp->ms", shift, gradient)
        growth = 0.5 * np.log(np.maximum(left / weights.sum(axis=-1), 1e-6))
        return self._moved(climbers, np.concatenate([shift, growth[..., None]], axis=-1))

    def newton_step(self, climbers: Floats) -> tuple[Floats, Floats, Bools]:
        """The step, the gain that it promises, and whether the ground curves down in every direction."""
        z = self._z(climbers)
        weights = (self.df + 1) / (self.df + z * z)
        pulls = weights * z
        fading = weights * (2 * self.df / (self.df + 1))
        p = self.matrix.shape[1]
        gradient, curvature = np.zeros(climbers.shape), np.zeros((*climbers.shape, p + 1))
        gradient[..., :p] = self._total(pulls)
        curvature[..., :p, :p] = self._gram(weights * (fading - 1))
        curvature[..., p, p] = 1.0
        if self.scale_is_free:
            fading *= pulls
            gradient[..., p] = np.einsum("msn,msn->ms", pulls, z) - len(self.matrix)
            curvature[..., p, :p] = curvature[..., :p, p] = self._total(fading)
            curvature[..., p, p] = np.einsum("msn,msn->ms", fading, z)
        bends, axes = np.linalg.eigh(curvature)
        rise = np.einsum("msij,msi->msj", axes, gradient)
        # Taking each bend's size alone makes the step lead uphill from a saddle too.
        along = rise / np.maximum(np.abs(bends), 1e-12)
        step = np.einsum("msij,msj->msi", axes, along)
        step /= np.maximum(1, np.abs(step).max(axis=-1, keepdims=True))
        return step, np.einsum("msi,msi->ms", step, gradient), bends[..., 0] > 0

    def summit(self, climbers: Floats) -> tuple[Floats, Floats, Bools]:
        """Climb until no one can. Returns the climbers, their heights, and which stand on true peaks."""
        height = self.height(climbers)
        reach = np.ones(height.shape)
        rounding = 1e-13 * (len(self.matrix) + np.abs(height))
        resting = np.zeros(height.shape, dtype=bool)
        for _ in range(200):
            step, promise, on_peak = self.newton_step(climbers)
            trial = self._moved(climbers, reach[..., None] * step)
            trial_height = self.height(trial)
            overshot = trial_height < height - rounding
            if (overshot & ~resting).any():
                trial = np.where(overshot[..., None], self.em_step(climbers), trial)
                trial_height = self.height(trial)
            reach = np.where(overshot, reach / 4, np.minimum(1, reach * 4))
            climbers = np.where(resting[..., None], climbers, trial)
            height = np.where(resting, height, trial_height)
            collapsed = self.scale_is_free & (climbers[..., -1] <= self.least_log_scale[:, None])
            resting |= (promise < 1e-11) | (reach < 1e-6) | collapsed
            if resting.all():
                break
        return climbers, height, on_peak

    def _z(self, climbers: Floats) -> Floats:
        z = self.residuals(climbers[..., :-1])
        z *= np.exp(-climbers[..., -1:])
        return z

    def _moved(self, climbers: Floats, step: Floats) -> Floats:
        """Steps move the coefficients in units of the scale."""
        moved = climbers.copy()
        moved[..., :-1] += step[..., :-1] * np.exp(climbers[..., -1:])
        if self.scale_is_free:
            moved[..., -1] = np.maximum(moved[..., -1] + step[..., -1], self.least_log_scale[:, None])
        return moved

    def _total(self, values: Floats) -> Floats:
        return (values.reshape(-1, values.shape[-1]) @ self.matrix).reshape(*values.shape[:2], -1)

    def _gram(self, weights: Floats) -> Floats:
        n, p = self.matrix.shape
        if weights.size <= n * p:  # Few climbers on many rows: skip the n×p² table of products.
            return (self.matrix.T * weights[..., None, :]) @ self.matrix
        return (weights.reshape(-1, n) @ self._products).reshape(*weights.shape[:2], p, p)

    @cached_property
    def _products(self) -> Floats:
        return (self.matrix[:, :, None] * self.matrix[:, None, :]).reshape(len(self.matrix), -1)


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
