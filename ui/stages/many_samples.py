"""The four stages of Many samples. Each answers a press of Draw with frames, which the browser plays."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import streamlit as st

from core.arrays import Floats, Ints
from core.lessons import sampling
from core.lessons.gaussian import GAUSSIAN, bell
from core.lessons.sampling import SIGMA, SLOPE, P, Samples, running_histogram, running_mean
from core.words import equation

from ..palette import pen
from . import bridge
from .bridge import Json

MOST_FRAMES = 120
MOST_PILED = 1000
STACKED = 40
SIZES = np.arange(sampling.FEWEST_POINTS, sampling.MOST_POINTS + 1)
SLOPE_EDGES = np.linspace(0, 1.6, 51)
VARIANCE_EDGES = np.linspace(0, 12, 49)
BAND_X = np.linspace(-3, 13, 49)
TRUTH = (
    f"The true line is {equation(np.array([sampling.INTERCEPT, SLOPE]), 'y')}, with Gaussian noise and σ = {SIGMA:g}. "
    f"Every sample has the same x. Up to {sampling.MOST_SAMPLES:,} can be drawn."
)


@dataclass(frozen=True)
class Playback:
    """The samples drawn so far, and the counts to pause at on the way from those already on show."""

    stage: str
    request: bridge.Request
    first_n: int
    samples: Samples
    counts: Ints

    @classmethod
    def read(cls, stage: str, first_n: int) -> "Playback":
        request = bridge.read_request(stage)
        n = int(request.number("n", first_n, sampling.FEWEST_POINTS, sampling.MOST_POINTS))
        drawn = int(request.number("drawn", 1, 1, sampling.MOST_SAMPLES))
        since = int(request.number("since", drawn - 1, 0, drawn - 1))
        samples = sampling.draw(n, drawn, int(request.number("seed", 1, 0, 2**32)))
        fresh = drawn - since
        # A long draw starts one by one, and gathers pace.
        steps = np.arange(1, fresh + 1) if fresh <= MOST_FRAMES else np.geomspace(1, fresh, MOST_FRAMES).round()
        return cls(stage, request, first_n, samples, since + np.unique(steps).astype(int))

    def newest(self, values: Floats) -> Floats:
        """The value of each frame's own sample."""
        return values[self.counts - 1].round(4)

    def pictures(self) -> Json:
        y = np.array([self.samples.y(count - 1) for count in self.counts])
        return {"y": y.round(3), "line": self.newest(self.samples.coef)}

    def show(self, columns: Mapping[str, object], answer: Json) -> None:
        """Each of the `columns` has one entry for each frame."""
        samples = self.samples
        named: Json = {"count": self.counts, **columns}
        frames = [dict(zip(named, row, strict=True)) for row in zip(*named.values(), strict=True)]
        answer |= {"n": samples.n, "seed": samples.seed, "x": sampling.x_values(samples.n).round(4), "frames": frames}
        opening = {
            "n": self.first_n,
            "sizes": [sampling.FEWEST_POINTS, sampling.MOST_POINTS],
            "most": sampling.MOST_SAMPLES,
            "truth": [sampling.INTERCEPT, SLOPE],
            "pen": pen(GAUSSIAN),
        }
        bridge.show(self.stage, self.request, answer, opening=opening)

    def tally(self, values: Floats, edges: Floats) -> list[Json]:
        bins, means = running_histogram(values, self.counts, edges), running_mean(values, self.counts)
        return [
            {"value": value, "bins": totals, "mean": mean}
            for value, totals, mean in zip(self.newest(values), bins, means, strict=True)
        ]


def _finely(edges: Floats) -> Floats:
    return np.linspace(edges[0], edges[-1], 241)


def _theory(edges: Floats, density: Floats) -> Json:
    """`shares` is the share of samples that a bin centred at each place should hold."""
    return {"edges": edges, "at": _finely(edges).round(4), "shares": (density * (edges[1] - edges[0])).round(6)}


@st.fragment
def slopes_stage() -> None:
    run = Playback.read("slopes", first_n=10)
    samples, se = run.samples, sampling.slope_se(run.samples.n)
    run.show(
        run.pictures()
        | {"slope": run.tally(samples.slopes, SLOPE_EDGES), "sd": sampling.running_sd(samples.slopes, run.counts)},
        {
            "se": se,
            "first": {"se": sampling.slope_se(run.first_n), "halved_at": sampling.points_to_halve(run.first_n)},
            "pile": samples.coef[:MOST_PILED].round(3),
            "theory": _theory(SLOPE_EDGES, bell(_finely(SLOPE_EDGES), SLOPE, se)),
        },
    )


@st.fragment
def variances_stage() -> None:
    run = Playback.read("variances", first_n=5)
    n = run.samples.n
    divisors = {"naive": n, "right": n - P}
    run.show(
        run.pictures()
        | {name: run.tally(run.samples.rss / divisor, VARIANCE_EDGES) for name, divisor in divisors.items()},
        {
            name: _theory(VARIANCE_EDGES, sampling.variance_density(_finely(VARIANCE_EDGES), n, divisor))
            for name, divisor in divisors.items()
        }
        | {
            "variance": SIGMA**2,
            "share": sampling.variance_share(n),
            "fade": np.column_stack([SIZES, SIGMA**2 * sampling.variance_share(SIZES)]).round(4),
        },
    )


@st.fragment
def intervals_stage() -> None:
    run = Playback.read("intervals", first_n=10)
    samples = run.samples
    methods = {"naive": samples.naive_intervals(), "right": samples.intervals()}
    so_far = np.unique(np.geomspace(1, len(samples.rss), 300).round()).astype(int)
    columns: Json = {}
    answer: Json = {"so_far": so_far, "stacked": STACKED, "naive_coverage": sampling.naive_coverage(samples.n)}
    for name, method in methods.items():
        covers = method.covers(SLOPE)
        rows = np.column_stack([method.low, method.high, covers]).round(3)
        columns[name] = [
            {"stack": rows[max(0, count - STACKED) : count], "coverage": coverage}
            for count, coverage in zip(run.counts, running_mean(covers, run.counts), strict=True)
        ]
        answer[name] = {"reach": method.critical_value, "running": running_mean(covers, so_far).round(4)}
    run.show(columns, answer)


@st.fragment
def bands_stage() -> None:
    run = Playback.read("bands", first_n=10)
    samples, at = run.samples, run.request.number("at", 7.5, BAND_X[1], BAND_X[-2])
    catches = vars(samples.band_coverage(at))
    shares = np.transpose([running_mean(caught, run.counts) for caught in catches.values()])
    by_n = np.round([[n, *sampling.band_widths(n, at)] for n in SIZES.tolist()], 3)
    run.show(
        run.pictures()
        | {
            "s": run.newest(samples.s),
            "new_point": run.newest(samples.new_points(at)),
            "caught": np.transpose([caught[run.counts - 1] for caught in catches.values()]),
            "shares": shares,
        },
        {"at": at, "band_x": BAND_X, "reaches": sampling.band_half_widths(samples.n, BAND_X), "by_n": by_n},
    )
