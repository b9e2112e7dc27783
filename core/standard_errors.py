"""Standard errors for a robust fit, which hold whether or not the noise follows the fit's family.

A robust fit varies as least squares would under noise of some other σ, which the sandwich formula estimates from the
residuals (Huber, 1973). Two corrections make that hold in small samples. The errors must be independent and alike.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from scipy.special import betaincinv, ndtri, stdtrit

from .arrays import Floats, pieces
from .design import Batch, Design, Effort, design_for
from .draws import Draws
from .noise import Noise
from .problem import DataProblem
from .units import standardise

# With fewer rows than either of these, the formula is corrected by simulation.
ENOUGH_ROWS, ENOUGH_ROWS_EACH = 200, 30
SIMULATED_COEFFICIENTS = 4000
FEWEST_REFITS = 40
AIMED_COVERAGE = 0.955  # Just above 95%, since too narrow is the worse fault.
CELLS_AT_ONCE = 4_000_000


@dataclass(frozen=True, eq=False)
class Sandwich:
    """For m fits at the same x, each of which has a maximum."""

    noise: Noise
    design: Design
    sizes: Floats  # m×(n − p): |residuals| in rising order, without the p that a fit can make as small as it likes.
    scale: Floats  # m

    @classmethod
    def of(cls, noise: Noise, design: Design, residuals: Floats, scale: Floats) -> "Sandwich":
        return cls(noise, design, np.sort(np.abs(residuals))[:, len(design.r) :], scale)

    def se(self, combinations: Floats) -> Floats:
        """Of c combinations of the standardised coefficients (c×p), as m×c. They go with t on n − p df."""
        return self._uncorrected(combinations) * small_sample_factor(self.noise, *self.design.matrix.shape)

    def _uncorrected(self, combinations: Floats) -> Floats:
        return self._sigma[:, None] * self.design.unit_errors(combinations) * self._tail_factor(combinations)

    @cached_property
    def _sigma(self) -> Floats:
        """√mean(ψ²) / mean(ψ′) in the units of y, where ψ is the family's pull.

        ψ′ is a difference across a window, since Laplace's ψ is a step. The window holds a share of the residuals that
        shrinks as 1/∛n (Hall and Sheather, 1988).
        """
        pull, z = self.noise.pull, self.sizes / self.scale[:, None]
        window = self._quantiles(np.array([min(1.5 / math.cbrt(z.shape[1]), 0.4)])) / self.scale[:, None]
        slope = np.mean(pull(z + window) - pull(z - window), axis=1) / (2 * window[:, 0])
        spread = self.scale * np.sqrt(np.mean(pull(z) ** 2, axis=1))
        return np.divide(spread, slope, out=np.full(len(z), np.inf), where=slope > 0)

    def _tail_factor(self, combinations: Floats) -> Floats:
        """A rare category or a far x leaves a few rows to decide, whatever n is, and then the noise's tails matter.

        This is how much heavier than Gaussian they are, as far out as the median of so few rows lands one time in 20.
        """
        middle = (deciding_rows(self.design, combinations) + 1) / 2
        shares = np.append(0.5, np.maximum(2 * betaincinv(middle, middle, 0.975) - 1, 0.5))
        sigmas = self._quantiles(shares) / ndtri((1 + shares) / 2)
        return np.maximum(sigmas[:, 1:] / sigmas[:, :1], 1.0)

    def _quantiles(self, shares: Floats) -> Floats:
        """Of the sizes above zero, since rounded data can put many points exactly on the line."""
        last = self.sizes.shape[1] - 1
        zeros = np.count_nonzero(self.sizes == 0, axis=1, keepdims=True)
        places = zeros + (last - zeros) * shares
        below, above = (np.take_along_axis(self.sizes, end(places).astype(np.intp), 1) for end in (np.floor, np.ceil))
        return np.asarray(below + (above - below) * (places % 1))


@lru_cache(maxsize=64)
def small_sample_factor(noise: Noise, n: int, p: int) -> float:
    """With few rows for each coefficient, a fit settles on a chance cluster and its residuals flatter it.

    How much depends little on x or on the noise, so it is measured once, on Gaussian x. Half of the samples have
    Gaussian noise, and half uniform, which is the hardest for a robust fit.
    """
    if n >= max(ENOUGH_ROWS, ENOUGH_ROWS_EACH * p):
        return 1.0
    draws = Draws(0)
    design = design_for(ndtri(draws.uniform(n, p - 1)), ["x"] * p)
    first, second = draws.uniform(2, max(SIMULATED_COEFFICIENTS // p, FEWEST_REFITS) // 2, n)
    responses = standardise(np.vstack([ndtri(first), second - 0.5]))
    batch = Batch.of(design, responses, Effort.QUICK)
    found = noise.fit(batch)
    if not (kept := found.scale > 0).any():
        raise DataProblem(f"{n:,} rows are too few for intervals under {noise.label} noise.")
    scale = found.scale * responses.spread
    residuals = batch.residuals(found.coef) * responses.spread[:, None]
    se = Sandwich.of(noise, design, residuals[kept], scale[kept])._uncorrected(np.eye(p))
    t = np.abs(responses.restore(found.coef)[kept]) / se
    return float(np.quantile(t, AIMED_COVERAGE) / stdtrit(n - p, 0.975))


def deciding_rows(design: Design, combinations: Floats) -> Floats:
    """For each combination, how many equally weighted rows its least-squares weights are worth."""
    unit = combinations / design.unit_errors(combinations)[:, None]  # Each one's squared weights then sum to one.
    counts = np.empty(len(unit))
    for piece in pieces(len(unit), max(1, CELLS_AT_ONCE // len(design.q))):
        squares = np.square(design.weights(unit[piece]))
        counts[piece] = 1 / np.einsum("nc,nc->c", squares, squares)
    return counts
