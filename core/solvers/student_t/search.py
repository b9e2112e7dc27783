"""The highest peak of the Student t likelihood, which can have many.

1. The starts are least squares on all the rows and on halves of them, and lines through p of the points.
   A single fit of many predictors to few rows tries far more of the last.
2. They take cheap steps on a sample of the rows, and those that meet are merged.
3. The best that are not alike are maximised, on a larger sample and then on every row.
4. The leader is turned through each far or rare point, for as long as that leads higher.

When one point has changed, a refit of one predictor skips step 1: the earlier starts will do. Among very many points
it skips step 2 as well, since a sample would hardly notice the change, and its finalists are the earlier peaks.
"""

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Bools, Floats, Ints, pieces
from ...design import RESOLUTION, Batch, Design, Effort, Estimates, Leads
from ..sampling import sample_rows
from .collapse import collapses
from .extra_starts import Budget, extra_starts
from .leverage import LeveragePoints
from .likelihood import Likelihood
from .newton import maximise
from .ranking import FINALISTS, Ranking, thinned
from .rows import WeightedRows
from .starts import set_count, starts
from .subsets import elemental_subsets

SCREENING_ROWS = 400  # For each predictor, up to four.
SCREENING_STEPS, LONG_STEPS = 10, 6
MERGING_ROWS = 4000
SEVERAL, VERY_MANY = 10, 500  # Points.
CELLS_AT_ONCE = 200_000  # Work on about this many residuals at a time, to stay in the processor's cache.

Subsample = tuple[Ints | slice, WeightedRows]  # Which rows, and those rows of the design.


def highest_peak(batch: Batch, df: float, scale: Floats | None) -> Estimates:
    n, p = batch.design.matrix.shape
    leads = batch.leads if p == 2 and batch.changed == 1 and n >= SEVERAL else None
    if leads and n >= VERY_MANY:
        return _Search.over(batch.design, df, [SCREENING_ROWS]).from_peaks(batch, scale, leads)
    search = _Search.over(batch.design, df, [SCREENING_ROWS * min(max(p - 1, 1), 4), MERGING_ROWS])
    return search.from_starts(batch, scale, leads) if leads else search.afresh(batch, scale)


@dataclass(frozen=True)
class _Search:
    """It works in a white basis: one whose columns are uncorrelated over the bulk of the rows."""

    df: float
    samples: list[Subsample]  # From the smallest to the whole data.
    to_white: Floats
    from_white: Floats
    leverage_points: LeveragePoints

    @classmethod
    def over(cls, design: Design, df: float, sample_sizes: list[int]) -> "_Search":
        samples = _samples(design, sample_sizes)
        to_white = _whitening(samples[0][1])
        from_white = np.asarray(np.linalg.inv(to_white), dtype=float)
        samples = [(kept, WeightedRows((from_white.T @ rows.matrix.T).T, rows.counts)) for kept, rows in samples]
        return cls(df, samples, to_white, from_white, LeveragePoints.of(samples[0][1]))

    def afresh(self, batch: Batch, held: Floats | None) -> Estimates:
        (n, p), quick = batch.design.matrix.shape, batch.effort is Effort.QUICK
        screened = self.samples[0][1].matrix
        subsets = elemental_subsets(screened, set_count(p, quick))
        budget = Budget.of(n, p, self.df) if batch.effort is Effort.THOROUGH else Budget()
        at_once = max(1, CELLS_AT_ONCE // (len(screened) * (len(subsets) + 2)))
        parts = []
        for which in pieces(len(batch.responses), at_once):
            part, scale = batch.rows(which), None if held is None else held[which]
            sample = self._likelihood(part, scale, self.samples[0])
            tried = [starts(sample, subsets, batch.design.least_squares(part.responses) @ self.to_white.T, quick)]
            if part.leads:
                tried.append(self._lines(part.leads)[:, : len(part.leads.scales)])
            if budget.subsets:
                tried.append(extra_starts(sample, budget.subsets))
            parts.append(self._climb(part, scale, np.concatenate(tried, axis=1)))
        coef, scales = np.concatenate([part.coef for part in parts]), np.concatenate([part.scale for part in parts])
        return replace(parts[0], coef=coef, scale=scales, sure=budget.enough)

    def from_starts(self, batch: Batch, held: Floats | None, leads: Leads) -> Estimates:
        return self._climb(batch, held, self._lines(leads))

    def from_peaks(self, batch: Batch, held: Floats | None, leads: Leads) -> Estimates:
        lines = self._lines(leads)
        peaks = np.column_stack([lines[0, : len(leads.scales)], np.log(leads.scales)])[None]
        return self._climb(batch, held, lines, Ranking(peaks, np.zeros(peaks.shape[:2])))

    def _lines(self, leads: Leads) -> Floats:
        return (leads.lines @ self.to_white.T)[None]

    def _likelihood(self, batch: Batch, held: Floats | None, sample: Subsample) -> Likelihood:
        kept, rows = sample
        least_scale = np.full(len(batch.responses), RESOLUTION) if held is None else held
        return Likelihood(rows, batch.responses[:, kept], self.df, np.log(least_scale), held is None)

    def _climb(
        self, batch: Batch, held: Floats | None, first_lines: Floats, finalists: Ranking | None = None
    ) -> Estimates:
        """Steps 2 to 4, or 3 and 4 if the finalists are given."""

        def on_line(response: int, suspects: Floats) -> Bools:
            return batch.rows(slice(response, response + 1)).on_line(suspects @ self.from_white.T)

        likelihoods = [self._likelihood(batch, held, sample) for sample in self.samples]
        sample, whole = likelihoods[0], likelihoods[-1]
        peaks = _peaks(likelihoods, self.leverage_points, finalists or _screened(sample, first_lines))

        leaders, lines = peaks.candidates[:, 0], peaks.candidates[..., :-1]
        best = leaders[:, :-1].copy()
        scale = np.exp(leaders[:, -1]) if held is None else held
        if held is None:
            tried = np.concatenate([first_lines, lines], axis=1)
            for response, line in collapses(whole, sample, tried, leaders, peaks.logliks[:, 0], on_line):
                best[response], scale[response] = line, 0.0

        found = peaks.candidates[0, peaks.present[0]]
        leads = Leads(np.concatenate([found[:, :-1], first_lines[0]]) @ self.from_white.T, np.exp(found[:, -1]))
        others = leads.lines[1 : len(found)] if scale[0] else None
        return Estimates(best @ self.from_white.T, scale, other_peaks=others, leads=leads)


def _samples(design: Design, sizes: list[int]) -> list[Subsample]:
    """Ever larger sets of rows, the last of which is all of them."""
    n, p = design.matrix.shape
    drawn = [sample_rows(design.leverage(), size + 10 * p) for size in sizes if n > 1.2 * (size + 10 * p)]
    everything = slice(None), WeightedRows(design.matrix, np.ones(n))
    return [*((kept, WeightedRows(design.matrix[kept], counts)) for kept, counts in drawn), everything]


def _whitening(rows: WeightedRows) -> Floats:
    """Takes coefficients to a basis whose columns are uncorrelated over the bulk of the rows."""
    sizes = np.sqrt(np.vecdot(rows.matrix, rows.matrix) / rows.matrix.shape[1])
    shrunk = rows.matrix / sizes[:, None]  # Far rows must not set the shape.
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
        candidates, logliks, on_peak = maximise(likelihood, ranking.candidates, ranking.present)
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
