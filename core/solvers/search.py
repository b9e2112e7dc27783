"""The highest peak of the Student t likelihood, which can have many.

Lines through p of the points serve as starts. All take a few cheap steps on a sample of the rows, and the
best that are not alike climb to their peaks on every row.
"""

import itertools
import math
from dataclasses import replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..design import ARITHMETIC_ERROR, Batch, Estimates
from ..draws import Draws
from .climb import Hill

SCREENING_ROWS = 400  # For each predictor, up to four.
SCREENING_STEPS = 10
QUICK_STARTS = 20
FINALISTS = 10
MERGING_ROWS = 4000
ALIKE = 0.1  # Lines closer than this many scales (root mean square) are on the same peak.
CELLS_AT_ONCE = 200_000  # Work on about this many residuals at a time, to stay in the processor's cache.


def highest_peak(batch: Batch, df: float, scale: Floats | None) -> Estimates:
    n, p = batch.design.matrix.shape
    to_white = _whitening(batch.design.matrix)
    from_white = np.linalg.inv(to_white)
    matrix = np.asfortranarray(batch.design.matrix @ from_white)
    screened = Draws(0).subset(n, SCREENING_ROWS * min(max(p - 1, 1), 4) + 10 * p)
    subsets = _subsets(matrix[screened])[: QUICK_STARTS if batch.quick else None]

    parts = []
    at_once = max(1, CELLS_AT_ONCE // (len(screened) * (len(subsets) + 1)))
    for first in range(0, len(batch.responses), at_once):
        rows = slice(first, first + at_once)
        part = batch.rows(rows)
        least_scale = part.resolution if scale is None else scale[rows]
        hill = Hill(matrix, part.responses, df, np.log(least_scale), scale_is_free=scale is None)
        least_squares = batch.design.least_squares(part.responses) @ to_white.T
        parts.append(_search(hill, screened, subsets, least_squares))
    coef, found_scale, others = (np.concatenate(pieces) for pieces in zip(*parts, strict=True))
    return Estimates(coef @ from_white.T, found_scale if scale is None else scale, other_peaks=others @ from_white.T)


def _search(hill: Hill, screened: Ints, subsets: Ints, least_squares: Floats) -> tuple[Floats, Floats, Floats]:
    sample = hill.on_rows(screened)
    through_points = np.einsum("sij,msj->msi", np.linalg.inv(sample.matrix[subsets]), sample.responses[:, subsets])
    starts = np.concatenate([least_squares[:, None], through_points], axis=1)

    climbers = _with_scales(sample, starts)
    for _ in range(SCREENING_STEPS):
        climbers = sample.em_step(climbers)
    climbers, _ = _best_unalike(sample, climbers, sample.height(climbers))
    if len(hill.matrix) > MERGING_ROWS:
        # Most finalists meet on one peak. Finding that out on a larger sample spares them the full climb.
        larger = hill.on_rows(Draws(0).subset(len(hill.matrix), MERGING_ROWS))
        climbers, _ = _best_unalike(larger, *larger.summit(climbers)[:2])
    climbers, heights, on_peak = hill.summit(climbers)

    leader = _take(climbers, heights.argmax(axis=1)[:, None])
    if (rivals := _through_far_points(hill, leader)).size:
        climbers, heights, on_peak = (
            np.concatenate(pair, axis=1) for pair in zip((climbers, heights, on_peak), hill.summit(rivals), strict=True)
        )

    # A climber that stalled on a saddle may still be the highest, but it is no second peak.
    top = heights.max(axis=1, keepdims=True)
    ranked, distinct = _best_unalike(hill, climbers, np.where(on_peak | (heights == top), heights, -np.inf))
    coef, scale = ranked[:, 0, :-1], np.exp(ranked[:, 0, -1])
    others = np.full((len(coef), FINALISTS - 1, coef.shape[1]), np.nan)
    others[:, : ranked.shape[1] - 1] = np.where(distinct[:, 1:, None], ranked[:, 1:, :-1], np.nan)

    if hill.scale_is_free:
        candidates = np.concatenate([starts, ranked[..., :-1]], axis=1)
        counts = _on_line(sample, candidates).sum(axis=-1)
        # Well short of the share that matters, since the sample may understate it.
        for row in np.flatnonzero(counts.max(axis=1) >= 0.7 * len(screened) * hill.df / (hill.df + 1)):
            alone = replace(hill, responses=hill.responses[[row]], least_log_scale=hill.least_log_scale[[row]])
            crowded = np.argsort(-counts[row], kind="stable")[: 2 * FINALISTS]
            exact = _line_without_maximum(alone, candidates[row, crowded], float(top[row, 0]))
            if exact is not None:
                coef[row], scale[row], others[row] = exact, 0.0, np.nan
    return coef, scale, others


def _whitening(matrix: Floats) -> Floats:
    """Takes coefficients to a basis whose columns are uncorrelated over the bulk of the rows."""
    shrunk = matrix / np.sqrt(np.mean(matrix**2, axis=1, keepdims=True))  # Far rows must not set the shape.
    return _root_mean_gram(shrunk)


def _root_mean_gram(matrix: Floats) -> Floats:
    """R such that |R·coef| is the root mean square of matrix·coef."""
    return np.asarray(np.linalg.qr(matrix, mode="r")) / math.sqrt(len(matrix))


def _subsets(matrix: Floats) -> Ints:
    """Sets of p rows that fix a line: all of them if they are few, or else a seeded choice."""
    n, p = matrix.shape
    wanted = 200 if p <= 2 else 1000  # With more predictors, fewer sets are free of outliers.
    if math.comb(n, p) <= 1.5 * wanted:
        subsets = np.array(list(itertools.combinations(range(n), p)))
        subsets = subsets[np.argsort(Draws(1).uniform(len(subsets)))]  # So that the first few are a fair sample.
    else:
        subsets = np.argpartition(Draws(1).uniform(wanted, n), p, axis=1)[:, :p]
    directions = matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
    return subsets[np.abs(np.linalg.det(directions[subsets])) > 1e-10]


def _with_scales(hill: Hill, coef: Floats) -> Floats:
    """Start each line at the scale of its closer points."""
    n, p = hill.matrix.shape
    log_scale = np.broadcast_to(hill.least_log_scale[:, None], coef.shape[:2])
    if hill.scale_is_free:
        rank = max(n // 2, p)
        typical = np.partition(np.abs(hill.residuals(coef)), rank, axis=-1)[..., rank]
        log_scale = np.log(np.maximum(typical, np.exp(log_scale)))
    return np.concatenate([coef, log_scale[..., None]], axis=-1)


def _take(climbers: Floats, which: Ints) -> Floats:
    return np.take_along_axis(climbers, which[..., None], axis=1)


def _best_unalike(hill: Hill, climbers: Floats, heights: Floats) -> tuple[Floats, Bools]:
    """The highest climbers that are not alike, best first. The mask is false where a row ran out."""
    shape = _root_mean_gram(hill.matrix).T
    remaining = heights.copy()
    chosen: list[Floats] = []
    distinct: list[Bools] = []
    while len(chosen) < FINALISTS and (found := remaining.max(axis=1) > -np.inf).any():
        best = _take(climbers, np.where(found, remaining.argmax(axis=1), heights.argmax(axis=1))[:, None])
        apart = np.linalg.norm((climbers - best)[..., :-1] @ shape, axis=-1)
        remaining[apart <= ALIKE * np.exp(best[..., -1])] = -np.inf
        chosen.append(best)
        distinct.append(found)
    return np.concatenate(chosen, axis=1), np.stack(distinct, axis=1)


def _through_far_points(hill: Hill, leader: Floats) -> Floats:
    """The leading line, turned to pass through each point far out in x.

    Such a point makes a narrow peak of its own, which chance starts miss.
    """
    reach = np.einsum("np,np->n", hill.matrix, hill.matrix)
    far = np.flatnonzero(reach > max(0.1 * len(reach), 10 * hill.matrix.shape[1]))
    far = far[np.argsort(-reach[far], kind="stable")[:FINALISTS]]
    misses = hill.residuals(leader[..., :-1])[:, 0, far]
    rivals = np.repeat(leader, len(far), axis=1)
    rivals[..., :-1] += misses[..., None] * hill.matrix[far] / reach[far, None]
    return rivals


def _on_line(hill: Hill, coef: Floats) -> Bools:
    floor = np.exp(hill.least_log_scale)[:, None] + ARITHMETIC_ERROR * np.abs(hill.responses)
    return np.abs(hill.residuals(coef)) <= floor[:, None]


def _line_without_maximum(hill: Hill, candidates: Floats, best_height: float) -> Floats | None:
    """For one response: a line with so many points exactly on it that a narrower curve is always better."""
    on_line = _on_line(hill, candidates[None])[0]
    surplus = on_line.sum(axis=1) * (hill.df + 1) - len(hill.matrix) * hill.df
    narrowest = np.column_stack([candidates, np.full(len(candidates), hill.least_log_scale[0])])
    heights = hill.height(narrowest[None])[0]
    best = np.lexsort([heights, surplus])[-1]
    # With no surplus the likelihood levels off as the scale shrinks, and a true peak may stand higher.
    if surplus[best] < 0 or (surplus[best] == 0 and heights[best] < best_height - 1e-6):
        return None
    points = on_line[best]
    misses = hill.responses[0, points] - hill.matrix[points] @ candidates[best]
    return np.asarray(candidates[best] + np.linalg.lstsq(hill.matrix[points], misses)[0])
