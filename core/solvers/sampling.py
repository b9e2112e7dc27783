"""A sample of the rows that can stand in for all of them."""

import numpy as np

from ..arrays import Floats, Ints
from ..draws import Draws


def sample_rows(leverage: Floats, size: int) -> tuple[Ints, Floats]:
    """Somewhat over `size` rows, and how many rows of the whole each stands for.

    Rows that few others resemble are favoured, since an even sample could miss a rare category or a far point.
    """
    n = len(leverage)
    chance = np.minimum(1, size * np.maximum(1 / n, leverage / (2 * leverage.sum())))
    rows = (Draws(0).uniform(n) < chance).nonzero()[0]
    return rows, 1 / chance[rows]
