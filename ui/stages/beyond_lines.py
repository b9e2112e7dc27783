"""The stage of Beyond lines."""

import numpy as np
import streamlit as st

from core import DataProblem
from core.framing import extent
from core.landscape import contours
from core.lessons.gaussian import GAUSSIAN
from core.lessons.glm import fit_curve
from core.lessons.glm_examples import Example

from ..memo import latest
from ..palette import pen
from ..pickers import Scatter
from . import bridge
from .bridge import Json

STAGE = "curve"
MOST_ADDED = 40


@st.fragment
def curve_stage(example: Example, before: str, after: str, sums: bool = False) -> None:
    """`before` and `after` are what the coach says at the start, and at the best curve. `sums` shows Σ r and Σ x r."""
    data = latest("curve-data", example, lambda: Scatter(example.dataset))
    request = bridge.read_request(STAGE, data)
    x_view = extent(data.x).padded(0.07, 0.13)
    edits = {number: place for number, place in request.edits.items() if number < len(data.x) + MOST_ADDED}
    points = bridge.current_points(data, edits)
    response, outcomes = example.response, example.outcomes
    y = response.nearest(np.clip(points.y, outcomes[0], outcomes[-1]))

    answer: Json = {"featured": points.numbers, "best": None, "hint": {"before": before, "after": after}, "sums": sums}
    try:
        best = fit_curve(points.x, y, response)
        window = example.window.including([best.coef])
        rings = contours(window, lambda lines: response.loglik(points.x, y, lines), best.coef)
        answer |= {
            "best": {
                "line": best.coef,
                "loglik": best.loglik,
                "has_maximum": best.has_maximum,
                "last_step": best.last_step,
            },
            "map": {"window": window, "rings": [window.outlines(ring) for ring in rings]},
            "note": best.note,
        }
    except DataProblem as problem:
        answer["note"] = str(problem)

    opening = bridge.describe_data(data, x_view, example.y_view) | {
        "most_added": MOST_ADDED,
        "line": example.start,
        "pen": pen(GAUSSIAN),
        "outcomes": outcomes,
        "tallest": example.tallest,
        "response": {
            "curve": response.curve,
            "whole": response.whole,
            "mean": response.mean_js,
            "link": response.link_js,
            "log_probability": response.log_probability_js,
        },
    }
    bridge.show(STAGE, request, answer, data, opening)
