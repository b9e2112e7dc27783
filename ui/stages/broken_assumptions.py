"""Python's side of the stage that breaks one assumption."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import streamlit as st

from core.framing import Range
from core.lessons.assumptions.breaking import (
    ASSUMPTIONS,
    MIDDLE,
    POINTS,
    SAMPLES,
    STEPS,
    Assumption,
    performance,
    sample_by_step,
)
from core.lessons.assumptions.methods import LEAST_SQUARES, Method

from ..memo import latest
from ..palette import MEANINGS, pen
from ..text import small_print
from . import bridge
from .bridge import Json
from .dials import brief, sample_number

STAGE = "assumptions"
INTERVALS_SHOWN = 40


@dataclass(frozen=True)
class Look:
    """An assumption's labels and axes. The axes are fixed, so that only the data moves."""

    dial: str
    readings: list[str]
    plot: tuple[str, str]  # The residual plot's name, and how it looks when all is well.
    y: Range
    sign_x: Range
    sign_y: Range
    estimates: Range
    after: dict[str, str] = field(default_factory=dict)  # Why the plot is not flat after some remedy.


@st.fragment
def assumption_stage(name: str, look: Look, coach: Mapping[str, tuple[str, str]]) -> None:
    """`coach` has words for "intact", and for each method once the dial is past halfway."""
    assumption, request = ASSUMPTIONS[name], bridge.read_request(STAGE)
    step, seed = round(request.number(name, 0, 0, STEPS)), sample_number(request)
    remedies = [method for method in assumption.remedies if method.name == request.state.get("remedy")]
    methods = [LEAST_SQUARES, *remedies]
    answer = {
        "name": name,
        "look": look,
        "coach": coach,
        "remedies": {LEAST_SQUARES.name: "None"} | {method.name: method.label for method in assumption.remedies},
        "remedy": methods[-1].name,
        "x": brief(assumption.x),
        "target": {
            "label": f"ŷ at x = {MIDDLE:g}" if assumption.bends else "Slope",
            "value": assumption.target,
            "at": MIDDLE if assumption.bends else None,
        },
        "count": SAMPLES,
        "methods": [_describe(assumption, method, step, seed) for method in methods],
    }
    bridge.show(STAGE, request, answer)
    small_print(
        f"Made-up samples of {POINTS} points; a hollow point lies beyond its plot. "
        "Bias uses the median estimate, because under the heaviest tails there is no mean."
    )


def _describe(assumption: Assumption, method: Method, step: int, seed: int) -> Json:
    found = performance(assumption, method, step)
    intervals = found.intervals
    stack = {
        "low": intervals.low,
        "high": intervals.high,
        "estimate": intervals.estimate,
        "covers": intervals.covers(found.target),
    }
    mended = method is not LEAST_SQUARES
    return {
        "label": method.label,
        "pen": MEANINGS["other"] if mended and method.noise == LEAST_SQUARES.noise else pen(method.noise),
        "samples": latest(
            f"{STAGE}-{mended}", (assumption, method, seed), lambda: brief(sample_by_step(assumption, method, seed))
        ),
        "stack": {name: brief(values[:INTERVALS_SHOWN]) for name, values in stack.items()},
        "bias": found.bias,
        "spread": found.spread,
        "coverage": found.coverage,
        "percent": f"{found.coverage:.0%}",  # JavaScript rounds halves another way, and would differ from the prose.
    }
