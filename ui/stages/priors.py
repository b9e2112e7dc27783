"""The three stages of Priors. Each slider's state is a place in a list of steps."""

import math
from collections.abc import Sequence

import numpy as np
import streamlit as st

from core import fit
from core.arrays import Floats
from core.draws import Draws
from core.framing import Range
from core.landscape import Window
from core.lessons.gaussian import GAUSSIAN
from core.lessons.priors import (
    ORIGIN,
    RIDGE,
    SAMPLE,
    SIGMA,
    TRUE_LINE,
    BivariateNormal,
    RepeatedSampling,
    SlopePrior,
    first_points,
    shrinkage_factor,
)

from ..palette import MEANINGS, pen
from ..pickers import Scatter
from . import bridge
from .bridge import Json, Request

DATA = Scatter(SAMPLE)
KNOWN_NOISE = f"Made-up points with Gaussian noise. σ = {SIGMA:g} is taken as known."
PENS = {"likelihood": pen(GAUSSIAN), "prior": MEANINGS["other"]}

COUNTS = (2, 4, 6, 8, 10, 14, 20, 30, 50, 70, 100, 200, 500)  # Even, so that the points balance.
WIDTHS = (0.05, 0.07, 0.1, 0.12, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 1.0, 2.0, math.inf)  # Of the slope's prior.
HEIGHT_WIDTHS = 3  # The prior on the height is this many times as wide, which makes it about round on the map.
MAP = Window(Range(-1, 2), Range(0, 9))
SLOPES = Range(-1.2, 1.2)
SLIGHT = 0.25  # A slope that ridge keeps and the lasso drops, at the opening width.
LEAST_HALF_AXIS = 2.5  # Holds nearly every interval wherever the true slope is dragged, so the axis stays still.
LINES_DRAWN, SAMPLES_DRAWN = 30, 40

# The parts about the slope alone keep to the first ten points.
TEN = first_points(10)
TEN_SE = float(BivariateNormal.likelihood(*TEN, SIGMA).widths[1])


@st.fragment
def posterior_stage() -> None:
    request = bridge.read_request("posterior", DATA)
    first: Json = {"height": 3.0, "slope": -0.2, "width": WIDTHS.index(0.25), "points": COUNTS.index(6)}
    peak = [_within(request, first, "height", MAP.height), _within(request, first, "slope", MAP.slope)]
    prior = BivariateNormal.prior(np.array(peak), _step(request, first, "width", WIDTHS) * np.array([HEIGHT_WIDTHS, 1]))
    likelihood = BivariateNormal.likelihood(*first_points(int(_step(request, first, "points", COUNTS))), SIGMA)
    bells = {"prior": prior, "likelihood": likelihood, "posterior": prior * likelihood}
    answer = {name: _describe_bell(bell) for name, bell in bells.items()}
    weight = prior.slope_weight(likelihood)
    answer["prior"]["weight"], answer["likelihood"]["weight"], answer["posterior"]["weight"] = weight, 1 - weight, 1
    bridge.show(
        "posterior", request, answer, DATA, _opening(first) | {"counts": COUNTS, "window": MAP, "truth": TRUE_LINE}
    )


@st.fragment
def shrinkage_stage(prior: SlopePrior, lesson: tuple[str, str]) -> None:
    """`lesson` is what the coach says about this prior, once the learner has tried it."""
    request = bridge.read_request("shrinkage")
    first: Json = {"slope": 0.7, "width": WIDTHS.index(0.2)}
    estimate, width = _within(request, first, "slope", SLOPES), _step(request, first, "width", WIDTHS)
    peak, mean = (float(rule(np.array([estimate]), TEN_SE, width)[0]) for rule in (prior.peak, prior.mean))
    coarse = np.linspace(SLOPES.low, SLOPES.high, 61)
    fine = np.union1d(np.linspace(SLOPES.low, SLOPES.high, 241), peak)
    answer = {
        "prior": {"label": prior.label, "method": prior.method, "penalty": prior.penalty, "lesson": lesson},
        "weight": prior.weight(width, SIGMA),
        "estimates": {"likelihood": estimate, "peak": peak, "mean": mean},
        "curves": _places(fine, prior.curves(fine, estimate, TEN_SE, width)),
        "rules": _places(fine, {"peak": prior.peak(fine, TEN_SE, width)})
        | _places(coarse, {"mean": prior.mean(coarse, TEN_SE, width)}),
    }
    # The learner tilts these ten points about their middle; their residuals stay as they are.
    points = np.column_stack([TEN[0] - TEN[0].mean(), fit(*TEN).residuals])
    opening = _opening(first) | {"slopes": SLOPES, "points": points, "slight": SLIGHT}
    bridge.show("shrinkage", request, answer, opening=opening)


@st.fragment
def credible_stage() -> None:
    request = bridge.read_request("credible")
    first: Json = {"slope": 0.1, "width": WIDTHS.index(0.25), "draw": 1}
    varied = bool(request.number("varied", 0, 0, 1))
    widths = WIDTHS[:-1] if varied else WIDTHS  # Nothing can be drawn from a flat prior.
    width = _step(request, first, "width", widths)
    sampling = (
        RepeatedSampling(TEN_SE, 0.0, width)
        if varied
        else RepeatedSampling(TEN_SE, _within(request, first, "slope", SLOPES))
    )
    truths, estimates = sampling.run(Draws(int(request.number("draw", 1, 0, 2**32))), SAMPLES_DRAWN)
    answer: Json = {"truths": truths}
    for name, shrinkage in {"confidence": 1.0, "credible": shrinkage_factor(TEN_SE, width)}.items():
        found = sampling.intervals(estimates, shrinkage)
        answer[name] = {
            "low": found.low,
            "high": found.high,
            "covers": found.covers(truths),
            "coverage": sampling.coverage(shrinkage),
        }
    ends = np.abs([answer[name][end] for name in ("confidence", "credible") for end in ("low", "high")])
    half = max(LEAST_HALF_AXIS, 1.04 * float(ends.max()))
    answer["axis"] = Range(-half, half)
    slopes = np.linspace(-half, half, 501)
    answer["curves"] = _places(slopes, RIDGE.curves(slopes, estimates[0], TEN_SE, width))
    bridge.show("credible", request, answer, opening=_opening(first) | {"slopes": SLOPES})


def _opening(first: Json) -> Json:
    widths = [f"{width:g}" if math.isfinite(width) else "flat" for width in WIDTHS]
    views = bridge.describe_data(DATA, Range(-0.2, 10.2), Range(-4, 14))
    return views | {"x_origin": ORIGIN, "state": first, "widths": widths, "pens": PENS}


def _within(request: Request, first: Json, name: str, allowed: Range) -> float:
    return float(request.number(name, first[name], allowed.low, allowed.high))


def _step(request: Request, first: Json, name: str, steps: Sequence[float]) -> float:
    return steps[int(request.number(name, first[name], 0, len(steps) - 1))]


def _places(x: Floats, curves: dict[str, Floats]) -> Json:
    return {name: np.column_stack([x, y]).round(4) for name, y in curves.items()}


def _describe_bell(bell: BivariateNormal) -> Json:
    return {
        "peak": None if bell.is_flat else bell.peak,
        "slope_width": None if bell.is_flat else bell.widths[1],
        "rings": [MAP.outlines(ring) for ring in bell.rings()],
        # The same draws each time, so that the lines move smoothly with the bell.
        "lines": bell.lines(Draws(2), LINES_DRAWN),
    }
