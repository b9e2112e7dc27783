"""Sums over the rows of a design, for many lines at once."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from ...arrays import ROWS_IN_CACHE, Floats, Ints, pieces
from ..qr import qr

LARGEST_TABLE = 2_000_000  # Numbers.
FEW_ROWS = 100


@dataclass(frozen=True)
class WeightedRows:
    """A design (n×p), or a sample of one. Every sum counts a row as often as the rows that it stands for."""

    matrix: Floats
    counts: Floats

    def __getitem__(self, which: Ints | slice) -> "WeightedRows":
        return WeightedRows(self.matrix[which], self.counts[which])

    @cached_property
    def count(self) -> float:
        return float(self.counts.sum())

    @cached_property
    def shape(self) -> Floats:
        """|coef · shape| is the root mean square value of that line over the rows."""
        return qr(self.matrix * np.sqrt(self.counts / self.count)[:, None])[1].T

    @cached_property
    def blocks(self) -> list[tuple[slice, "WeightedRows"]]:
        """The rows in pieces that fit in the processor's cache."""
        return [(piece, self[piece]) for piece in pieces(len(self.counts), 2 * ROWS_IN_CACHE)]

    def fitted(self, coef: Floats) -> Floats:
        return _times(coef, self.matrix.T)

    def total(self, values: Floats) -> Floats:
        """Σ value, over the last axis."""
        return _times(values, self.counts)

    def moment(self, values: Floats) -> Floats:
        """Σ value·row."""
        return _times(values, self._counted)

    def gram(self, weights: Floats) -> Floats:
        """Σ weight·row·rowᵀ."""
        n, p = self.matrix.shape
        # A table of each row's products is repaid by many lines, and costs little on few rows.
        if (weights.size > n * p or n <= FEW_ROWS) and n * p * p <= LARGEST_TABLE:
            *_, places = _pairs(p)
            return _times(weights, self._products).take(places, axis=-1)
        each = [(self._counted.T * row_weights) @ self.matrix for row_weights in weights.reshape(-1, n)]
        return np.reshape(each, (*weights.shape[:-1], p, p))

    @cached_property
    def _counted(self) -> Floats:
        return self.matrix if self.count == len(self.counts) else self.matrix * self.counts[:, None]

    @cached_property
    def _products(self) -> Floats:
        """One column for each pair of the design's columns."""
        left, right, _ = _pairs(self.matrix.shape[1])
        return (self._counted.T[left] * self.matrix.T[right]).T


@cache
def _pairs(p: int) -> tuple[Ints, Ints, Ints]:
    """The two members of each pair of p columns, and where each entry of a Gram matrix finds its pair."""
    left, right = np.tril_indices(p)
    places = np.empty((p, p), dtype=np.intp)
    places[left, right] = places[right, left] = np.arange(len(left))
    return left, right, places


def _times(stack: Floats, matrix: Floats) -> Floats:
    """One large product, where `@` would make a small one for each layer of the stack."""
    return stack.reshape(-1, len(matrix)).dot(matrix).reshape(stack.shape[:-1] + matrix.shape[1:])
