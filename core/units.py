"""Standard units: each variable shifted and scaled so that its bulk lies near ±1."""

from dataclasses import dataclass

import numpy as np

from .arrays import Floats

EPSILON = float(np.finfo(float).eps)
# A subtraction such as 1234.5 − 1234.2 leaves its inputs' rounding in the answer: far more than the answer's last bit.
CANCELLED = 1e-10  # At most this share of the answer,
LARGEST_CANCELLED = 1e-7  # and at most this much in all, which spares a timestamp's real digits.
APART = 1e6  # Real differences are at least this many times those of rounding.
# Any rough centre and spread will do, so long data is read only at these shares of its length. They are irregular,
# so as not to fall in step with a pattern in the rows.
SPOTS = np.arange(101) ** 2 * 0.618033988749895 % 1


@dataclass(frozen=True)
class Standardised:
    """Variables, one a row. One that is constant but for rounding is all zeros."""

    values: Floats
    centre: Floats
    spread: Floats
    rounding: Floats  # How far storing the values as floats may have moved them, in standard units.

    def restore(self, coef: Floats) -> Floats:
        """Rows of coefficients that were fitted to these responses, in the responses' own units."""
        restored = coef * self.spread[:, None]
        restored[:, 0] += self.centre
        return restored


def standardise(variables: Floats, out: Floats | None = None) -> Standardised:
    """By medians, so that one wild value cannot crush the rest. `out`, if given, receives the values."""
    n = variables.shape[1]
    sample = np.sort(variables if n <= len(SPOTS) else variables.take((SPOTS * n).astype(np.intp), axis=1))
    middle = sample.shape[1] // 2
    centre = sample[:, middle].copy()
    sample -= centre[:, None]
    np.abs(sample, out=sample).sort()
    spread, last_bit = sample[:, middle], EPSILON * np.abs(centre)

    values = np.subtract(variables, centre[:, None], out=out)
    for row in (spread <= LARGEST_CANCELLED + 4 * last_bit).nonzero()[0]:
        spread[row] = _merge_ties(values[row], abs(centre[row]), spread[row])
    spread = np.ldexp(1.0, np.frexp(spread)[1])  # Dividing by a power of two is exact.
    rounding = last_bit / spread
    for row in (rounding > 100 * EPSILON).nonzero()[0]:
        if centre[row].is_integer() and (values[row] == values[row].round()).all():  # Whole numbers are exact.
            rounding[row] = 0.0
    values /= spread[:, None]
    return Standardised(values, centre, spread, rounding)


def _merge_ties(deviations: Floats, size: float, spread: float) -> float:
    """If most values equal the centre but for rounding, makes them equal it exactly. Returns the spread to use.

    `size` is the centre's, and `spread` the median distance from it.
    """
    gaps = np.abs(deviations)
    widest = gaps.max()
    cancelled = min(CANCELLED * size, LARGEST_CANCELLED)
    if widest <= 2 * EPSILON * size or (widest <= cancelled / 100 and _mostly_repeats(deviations)):
        tolerance = widest
    else:
        if size == 0 or (size < CANCELLED and _mostly_repeats(deviations[gaps < CANCELLED])):
            cancelled = CANCELLED  # An answer that should be zero has no size to go by.
        last_bits = 4 * EPSILON * size
        tolerance = min(max(cancelled, last_bits if last_bits < 0.01 else 0.0), widest / APART)
    if spread > max(tolerance, 1e-50):
        return spread
    tied = gaps <= tolerance
    deviations[tied] = 0.0
    if tied.all():
        return size
    return float(max(np.quantile(gaps[~tied], 0.5, method="lower"), 1e-150 * widest))  # Squares must stay finite.


def _mostly_repeats(values: Floats) -> bool:
    """Rounding takes a few values over and over, where measurements with many digits differ."""
    return len(np.unique(values)) <= len(values) / 2
