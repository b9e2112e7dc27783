"""The QR factors of a tall matrix.

Gram–Schmidt, repeated where a column loses most of its length, is as accurate as Householder's method (Daniel, Gragg,
Kaufman and Stewart, 1976). On few columns it is several times faster than `numpy.linalg.qr`, as it copies nothing.
"""

import math

import numpy as np

from ..arrays import Floats


def qr(matrix: Floats) -> tuple[Floats, Floats]:
    """Q (n×p) and R (p×p). A column that adds nothing to those before it gets a diagonal entry near zero."""
    n, p = matrix.shape
    axes, r = np.empty((p, n)), np.zeros((p, p))
    for j, column in enumerate(matrix.T):
        earlier, axis = axes[:j], axes[j]
        for _ in range(3):
            shares = earlier.dot(column)
            explained = shares.dot(earlier, out=None if column is axis else axis)
            column = np.subtract(column, explained, out=axis)
            r[:j, j] += shares
            left = axis.dot(axis)
            if left >= shares.dot(shares):
                break
        r[j, j] = length = math.sqrt(left)
        axis *= 1 / (length or 1.0)
    return axes.T, r
