"""The highest peak of the Student t likelihood, which can have many.

1. Least squares, a flat line and lines through p of the points are the starts.
2. They take cheap steps on a sample of the rows, and those that meet are merged.
3. The best that are not alike climb to their peaks, on a larger sample and then on every row.
4. The leader is turned through each point far out in x, in case that leads higher.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..design import Batch, Estimates
from .anchors import anchor_sets
from .climb import Hill
from .collapse import collapses
from .qr import qr
from .rows import Rows
from .sampling import sample_rows

SCREENING_ROWS = 400  # For each predictor, up to four.
SCREENING_STEPS = 10
CLOSE = 0.3
QUICK_STARTS = 10  # For each predictor.
FINALISTS = 10
MERGING_ROWS = 4000
ALIKE = 0.1  # Lines closer than this many scales (root mean square) are on the same peak.
HOPELESS = 10.0  # A turn that costs this much log-likelihood will not win it back.
CELLS_AT_ONCE = 100_000  # Work on about this many residuals at a time, to stay in the processor's cache.


def highest_peak(batch: Batch, df: float, scale: Floats | None) -> Estimates:
    design = batch.design
    to_white = _whitening(design.matrix)
    from_white = np.linalg.inv(to_white)
    samples = _samples((from_white.T @ design.matrix.T).T, np.einsum("np,np->n", design.q, design.q))
    smallest = samples[0][1].matrix
    anchors = anchor_sets(smallest, _start_count(smallest.shape[1], batch.quick))

    parts = []
    at_once = max(1, CELLS_AT_ONCE // (len(smallest) * (len(anchors) + 1)))
    for first in range(0, len(batch.responses), at_once):
        which = slice(first, first + at_once)
        part = batch.rows(which)
        least_log_scale = np.log(part.resolution if scale is None else scale[which])
        hills = [Hill(rows, part.responses[:, kept], df, least_log_scale, scale is None) for kept, rows in samples]
        least_squares = design.least_squares(part.responses) @ to_white.T
        parts.append(_search(hills, _starts(hills[0], anchors, least_squares)))
    coef, found_scale, others = (np.concatenate(pieces) for pieces in zip(*parts, strict=True))
    return Estimates(coef @ from_white.T, found_scale if scale is None else scale, other_peaks=others @ from_white.T)


@dataclass(frozen=True)
class _Ranking:
    """For each response, climbers that are not alike, best first. A height of −∞ marks an empty place."""

    climbers: Floats
    heights: Floats

    @property
    def present(self) -> Bools:
        return self.heights > -np.inf


def _search(hills: list[Hill], starts: Floats) -> tuple[Floats, Floats, Floats]:
    """The best line, its scale and the lesser peaks. `hills` run from the smallest sample to the whole data."""
    sample, whole = hills[0], hills[-1]
    peaks = _climbed(hills, _screened(sample, sample.climbers_at(starts)))
    peaks = _with_far_points_tried(hills, peaks)

    lines, scale = peaks.climbers[..., :-1], np.exp(peaks.climbers[:, 0, -1])
    best = lines[:, 0].copy()
    others = np.full((len(best), FINALISTS - 1, best.shape[1]), np.nan)
    others[:, : lines.shape[1] - 1] = np.where(peaks.present[:, 1:, None], lines[:, 1:], np.nan)
    if whole.scale_is_free:
        for response, line in collapses(whole, sample, np.concatenate([starts, lines], axis=1), peaks.heights[:, 0]):
            best[response], scale[response], others[response] = line, 0.0, np.nan
    return best, scale, others


def _whitening(matrix: Floats) -> Floats:
    """Takes coefficients to a basis whose columns are uncorrelated over the bulk of the rows."""
    n, p = matrix.shape
    # Shrinking each row to the same length keeps far rows from setting the shape.
    return qr(matrix * np.sqrt(p / n / np.einsum("np,np->n", matrix, matrix))[:, None])[1]


def _samples(matrix: Floats, leverage: Floats) -> list[tuple[Ints | slice, Rows]]:
    """Ever larger sets of rows, the last of which is all of them."""
    n, p = matrix.shape
    screening = SCREENING_ROWS * min(max(p - 1, 1), 4) + 10 * p
    drawn = [sample_rows(leverage, size) for size in (screening, MERGING_ROWS + 10 * p) if n > 1.2 * size]
    samples: list[tuple[Ints | slice, Rows]] = [
        (kept, Rows(np.asfortranarray(matrix[kept]), counts)) for kept, counts in drawn
    ]
    return [*samples, (slice(None), Rows(matrix, np.ones(n)))]


def _start_count(p: int, quick: bool) -> int:
    # With more predictors, fewer sets of points are free of outliers. With very many none is, and each start is dear.
    full = 200 if p <= 2 else min(1000, max(20, 1_000_000 // p**2))
    return min(full, QUICK_STARTS * max(1, p - 1)) if quick else full


def _starts(sample: Hill, anchors: Ints, least_squares: Floats) -> Floats:
    through_anchors = np.linalg.solve(sample.rows.matrix[anchors], sample.responses.T[anchors])
    flat = np.zeros_like(least_squares)  # At the median, where most of the responses may be tied.
    return np.concatenate([least_squares[:, None], flat[:, None], through_anchors.transpose(2, 0, 1)], axis=1)


def _screened(sample: Hill, climbers: Floats) -> _Ranking:
    for step in range(SCREENING_STEPS):
        climbers = sample.em_step(climbers)
        if step and climbers.shape[1] > 2 * FINALISTS:
            climbers = _thinned(sample, climbers)
    return _ranked(sample, climbers, sample.height(climbers))


def _thinned(hill: Hill, climbers: Floats) -> Floats:
    """Without the climbers that tread on another's heels. Dropping the low ones instead would lose peaks."""
    climbers = _take(climbers, climbers[..., -1].argsort(axis=1))
    gaps = climbers[:, 1:] - climbers[:, :-1]
    gaps[..., :-1] = gaps[..., :-1] @ hill.rows.shape * np.exp(-climbers[:, :-1, -1:])
    follows = np.zeros(climbers.shape[:2], dtype=bool)
    follows[:, 1:] = np.einsum("msp,msp->ms", gaps, gaps) < CLOSE**2
    return _take(climbers, follows.argsort(axis=1, kind="stable")[:, : (~follows).sum(axis=1).max()])


def _climbed(hills: list[Hill], ranking: _Ranking) -> _Ranking:
    # Most finalists meet on one peak. Finding that out on a sample spares them the full climb.
    for hill in hills[1:] or hills:
        climbers, heights, on_peak = hill.summit(ranking.climbers, ranking.present)
        if hill is hills[-1]:
            # A climber that stalled on a saddle may still be the highest, but it is no second peak.
            heights[~on_peak & (heights < heights.max(axis=1, keepdims=True))] = -np.inf
        ranking = _ranked(hill, climbers, heights)
    return ranking


def _with_far_points_tried(hills: list[Hill], peaks: _Ranking) -> _Ranking:
    """A point far out in x, or in a rare category, makes a narrow peak of its own, which chance starts miss."""
    while (turned := _turned(hills[0], peaks.climbers[:, :1])) is not None:
        rivals, before = _climbed(hills, turned), peaks.heights[:, 0]
        peaks = _ranked(
            hills[-1], np.hstack([peaks.climbers, rivals.climbers]), np.hstack([peaks.heights, rivals.heights])
        )
        if not (peaks.heights[:, 0] > before + 1e-6).any():
            break
    return peaks


def _turned(sample: Hill, leader: Floats) -> _Ranking | None:
    """The leading line, turned to pass through each far point that it misses, where that costs little."""
    matrix = sample.rows.matrix
    reach = np.einsum("np,np->n", matrix, matrix)
    far = (reach > 10 * matrix.shape[1]).nonzero()[0]
    if not len(far):
        return None
    misses = sample.residuals(leader[..., :-1])[:, 0, far]
    rivals = leader.repeat(len(far), axis=1)
    rivals[..., :-1] += misses[..., None] * matrix[far] / reach[far, None]
    heights = sample.height(rivals)
    hopeful = (np.abs(misses) > np.exp(leader[..., -1])) & (heights > sample.height(leader) - HOPELESS)
    return _ranked(sample, rivals, np.where(hopeful, heights, -np.inf)) if hopeful.any() else None


def _ranked(hill: Hill, climbers: Floats, heights: Floats) -> _Ranking:
    if climbers.shape[1] == 1:
        return _Ranking(climbers, heights)
    each, remaining = np.arange(len(climbers)), heights.copy()
    positions = climbers[..., :-1] @ hill.rows.shape
    chosen, chosen_heights = [], []
    while len(chosen) < FINALISTS and remaining.max() > -np.inf:
        best = each, remaining.argmax(axis=1)
        chosen.append(climbers[best])
        chosen_heights.append(remaining[best])
        gaps = positions - positions[best][:, None]
        remaining[np.einsum("msp,msp->ms", gaps, gaps) <= ALIKE**2 * np.exp(2 * chosen[-1][:, -1:])] = -np.inf
    return _Ranking(np.stack(chosen, axis=1), np.stack(chosen_heights, axis=1))


def _take(climbers: Floats, which: Ints) -> Floats:
    return climbers[np.arange(len(climbers))[:, None], which]
