"""The highest peak of the Student t likelihood, which can have many.

1. The starts are least squares on all the rows and on halves of them, and lines through p of the points.
   A single fit of many predictors to few rows tries far more of the last.
2. They take cheap steps on a sample of the rows, and those that meet are merged.
3. The best that are not alike are maximised, on a larger sample and then on every row.
4. The leader is turned through each far or rare point, for as long as that leads higher.
"""

import numpy as np

from ...arrays import Bools, Floats, Ints, pieces
from ...design import RESOLUTION, Batch, Design, Effort, Estimates
from ..sampling import sample_rows
from .collapse import collapses
from .extra_starts import Budget, extra_starts
from .leverage import LeveragePoints
from .likelihood import Likelihood
from .ranking import FINALISTS, Ranking, thinned
from .rows import WeightedRows
from .starts import set_count, starts
from .subsets import elemental_subsets

SCREENING_ROWS = 400  # For each predictor, up to four.
SCREENING_STEPS, LONG_STEPS = 10, 7
MERGING_ROWS = 4000
CELLS_AT_ONCE = 200_000  # Work on about this many residuals at a time, to stay in the processor's cache.

Subsample = tuple[Ints | slice, WeightedRows]  # Which rows, and those rows of the design.


def highest_peak(batch: Batch, df: float, scale: Floats | None) -> Estimates:
    samples = _samples(batch.design)
    to_white = _whitening(samples[0][1])
    from_white = np.asarray(np.linalg.inv(to_white), dtype=float)
    samples = [(kept, WeightedRows((from_white.T @ rows.matrix.T).T, rows.counts)) for kept, rows in samples]
    screened = samples[0][1].matrix
    n, p = batch.design.matrix.shape
    quick = batch.effort is Effort.QUICK
    subsets = elemental_subsets(screened, set_count(p, quick))
    budget = Budget.of(n, p, df) if batch.effort is Effort.THOROUGH else Budget()
    leverage_points = LeveragePoints.of(samples[0][1])

    parts = []
    at_once = max(1, CELLS_AT_ONCE // (len(screened) * (len(subsets) + 2)))
    for which in pieces(len(batch.responses), at_once):
        part = batch.rows(which)
        least_log_scale = np.log(np.full(len(part.responses), RESOLUTION) if scale is None else scale[which])
        likelihoods = [
            Likelihood(rows, part.responses[:, kept], df, least_log_scale, scale is None) for kept, rows in samples
        ]
        least_squares = batch.design.least_squares(part.responses) @ to_white.T
        lines = [starts(likelihoods[0], subsets, least_squares, quick)]
        if part.start is not None:
            lines.append((part.start @ to_white.T)[:, None])
        if budget.subsets:
            lines.append(extra_starts(likelihoods[0], budget.subsets))
        parts.append(_search(part, from_white, likelihoods, leverage_points, np.hstack(lines)))
    coef, found_scale, others = (np.concatenate(found) for found in zip(*parts, strict=True))
    return Estimates(coef, found_scale if scale is None else scale, other_peaks=others, sure=budget.enough)


def _search(
    batch: Batch,
    from_white: Floats,
    likelihoods: list[Likelihood],
    leverage_points: LeveragePoints,
    first_lines: Floats,
) -> tuple[Floats, Floats, Floats]:
    """The best line, its scale and the lesser peaks. `likelihoods` run from the smallest sample to the whole data."""

    def on_line(response: int, suspects: Floats) -> Bools:
        return batch.rows(slice(response, response + 1)).on_line(suspects @ from_white.T)

    sample, whole = likelihoods[0], likelihoods[-1]
    peaks = _peaks(likelihoods, leverage_points, _screened(sample, first_lines))

    leaders, lines = peaks.candidates[:, 0], peaks.candidates[..., :-1]
    best, scale = leaders[:, :-1].copy(), np.exp(leaders[:, -1])
    others = np.full((len(best), FINALISTS - 1, best.shape[1]), np.nan)
    others[:, : lines.shape[1] - 1] = np.where(peaks.present[:, 1:, None], lines[:, 1:], np.nan)
    if whole.scale_is_free:
        tried = np.hstack([first_lines, lines])
        for response, line in collapses(whole, sample, tried, leaders, peaks.logliks[:, 0], on_line):
            best[response], scale[response], others[response] = line, 0.0, np.nan
    return best @ from_white.T, scale, others @ from_white.T


def _samples(design: Design) -> list[Subsample]:
    """Ever larger sets of rows, the last of which is all of them."""
    n, p = design.matrix.shape
    sizes = SCREENING_ROWS * min(max(p - 1, 1), 4) + 10 * p, MERGING_ROWS + 10 * p
    leverage = design.leverage()
    drawn = [sample_rows(leverage, size) for size in sizes if n > 1.2 * size]
    everything = slice(None), WeightedRows(design.matrix, np.ones(n))
    return [*((kept, WeightedRows(design.matrix[kept], counts)) for kept, counts in drawn), everything]


def _whitening(rows: WeightedRows) -> Floats:
    """Takes coefficients to a basis whose columns are uncorrelated over the bulk of the rows."""
    shrunk = rows.matrix / np.sqrt(np.mean(rows.matrix**2, axis=1, keepdims=True))  # Far rows must not set the shape.
    return WeightedRows(shrunk, rows.counts).shape.T


def _screened(sample: Likelihood, lines: Floats) -> Ranking:
    # Near a peak an EM step falls short by 2/(ν + 1) of its length, so fewer and longer steps will do.
    # But several predictors, or a narrow held scale, make peaks so close that a long step may cross to a lesser one.
    few_peaks = lines.shape[2] == 2 and sample.scale_is_free
    steps, stride = (LONG_STEPS, 1 + 1.4 / (sample.df + 1)) if few_peaks else (SCREENING_STEPS, 1.0)
    candidates = sample.em_step(sample.candidates_at(lines))
    for _ in range(steps - 1):
        candidates = sample.em_step(candidates, stride)
        if candidates.shape[1] > 2 * FINALISTS:
            candidates = thinned(sample.rows, candidates)
    return Ranking.of(sample.rows, candidates, sample.loglik(candidates))


def _maximised(likelihoods: list[Likelihood], ranking: Ranking) -> Ranking:
    # Most finalists meet on one peak. Finding that out on a sample spares them steps on every row.
    for likelihood in likelihoods[1:] or likelihoods:
        candidates, logliks, on_peak = likelihood.maximise(ranking.candidates, ranking.present)
        if likelihood is likelihoods[-1]:
            # A candidate that stalled on a saddle may still be the highest, but it is no second peak.
            logliks[~on_peak & (logliks < logliks.max(axis=1, keepdims=True))] = -np.inf
        ranking = Ranking.of(likelihoods[0].rows, candidates, logliks)
    return ranking


def _peaks(likelihoods: list[Likelihood], leverage_points: LeveragePoints, finalists: Ranking) -> Ranking:
    """The finalists' peaks, and any that turning the leader leads to."""
    sample, leader = likelihoods[0], finalists.candidates[:, :1]
    turned = leverage_points.rivals(sample, leader)
    peaks = _maximised(likelihoods, finalists if turned is None else finalists + turned)
    while _reaches_new_points(sample, peaks.candidates[:, :1], leader):
        leader = peaks.candidates[:, :1]
        if (turned := leverage_points.rivals(sample, leader)) is not None:
            both = peaks + _maximised(likelihoods, turned)
            peaks = Ranking.of(sample.rows, both.candidates, both.logliks)
    return peaks


def _reaches_new_points(sample: Likelihood, leader: Floats, earlier: Floats) -> bool:
    """Is it on another peak? One rare row can make the difference, so no average distance would tell."""
    nearer = sample.distances(earlier[..., :-1]) - sample.distances(leader[..., :-1])
    return bool((nearer > 2 * np.exp(leader[..., -1:])).any())
