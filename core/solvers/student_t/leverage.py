"""A point far out in x, or in a rare category, makes a narrow peak of its own, which random starts miss."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Ints
from .likelihood import Likelihood
from .ranking import Ranking
from .rows import WeightedRows

FAR = 10  # A row is far out if its squared length is this many times the usual.
RARE = 0.02  # A row with more leverage than this, and twice the mean, has few others like it.
HOPELESS = 10.0  # A turn that costs this much log-likelihood will not win it back.


@dataclass(frozen=True)
class LeveragePoints:
    """Such points, each with the change in the coefficients that raises a line there by one, and little elsewhere."""

    points: Ints
    directions: Floats

    @classmethod
    def of(cls, rows: WeightedRows) -> "LeveragePoints":
        """The columns must be uncorrelated over the bulk of the rows."""
        matrix, p = rows.matrix, rows.matrix.shape[1]
        unshape = np.linalg.inv(rows.shape)
        axes = matrix @ unshape.T
        # Leverage alone would not do, since one very far point takes it all from the rest.
        far = (np.vecdot(matrix, matrix) > FAR * p).nonzero()[0]
        rare = (np.vecdot(axes, axes) > max(RARE * rows.count, 2 * p)).nonzero()[0]
        points, ways = np.concatenate([far, rare]), np.concatenate([matrix[far], axes[rare] @ unshape])
        return cls(points, ways / np.vecdot(ways, matrix[points])[:, None])

    def rivals(self, sample: Likelihood, leader: Floats) -> Ranking | None:
        """The leading line, turned to pass through each of the points that it is far from, where that costs little."""
        distances = sample.residuals(leader[..., :-1])[:, 0, self.points]
        if not (is_missed := np.abs(distances) > 2 * np.exp(leader[..., -1])).any():
            return None
        lines = leader.repeat(1 + len(self.points), axis=1)  # The first stays as it is, for comparison.
        lines[:, 1:, :-1] += distances[..., None] * self.directions
        logliks = sample.loglik(lines)
        hopeful = is_missed & (logliks[:, 1:] > logliks[:, :1] - HOPELESS)
        if not hopeful.any():
            return None
        return Ranking.of(sample.rows, lines[:, 1:], np.where(hopeful, logliks[:, 1:], -np.inf))
