"""Lines with so many points exactly on them that the Student t likelihood rises for ever as the scale shrinks."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Floats
from .climb import Hill

MOST_SUSPECTS = 20


def collapses(whole: Hill, sample: Hill, candidates: Floats, best_heights: Floats) -> Iterator[tuple[int, Floats]]:
    """Each response that has such a line among its candidates (m×s×p), with that line."""
    shares = sample.rows.total(sample.on_line(candidates).astype(float)) / sample.rows.count
    # Well short of the share that matters, since the sample may understate it.
    for response in (shares.max(axis=1) >= 0.7 * whole.df / (whole.df + 1)).nonzero()[0]:
        suspects = candidates[response, np.argsort(-shares[response], kind="stable")[:MOST_SUSPECTS]]
        line = _collapsed_line(whole.of_responses(np.array([response])), suspects, best_heights[response])
        if line is not None:
            yield response, line


def _collapsed_line(hill: Hill, suspects: Floats, best_height: float) -> Floats | None:
    on_line = hill.on_line(suspects[None])[0]
    surplus = on_line.sum(axis=1) * (hill.df + 1) - hill.rows.count * hill.df
    if surplus.max() < 0:
        return None
    narrowest = np.column_stack([suspects, np.full(len(suspects), hill.least_log_scale[0])])
    heights = hill.height(narrowest[None])[0]
    best = np.lexsort([heights, surplus])[-1]
    # With no surplus the likelihood levels off as the scale shrinks, and a true peak may stand higher.
    if surplus[best] == 0 and heights[best] < best_height - 1e-6:
        return None
    points = hill.rows.matrix[on_line[best]]
    misses = hill.responses[0, on_line[best]] - points @ suspects[best]
    return np.asarray(suspects[best] + np.linalg.lstsq(points, misses)[0])
