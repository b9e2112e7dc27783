"""The three stages of Finding the line."""

import numpy as np
import streamlit as st

from core import DataProblem, fit
from core.datasets import MADE_UP, About, Dataset
from core.framing import Range, extent
from core.lessons.descent import KEPT, RATES, RssSurface, visiting_order
from core.lessons.gaussian import GAUSSIAN
from core.points import Points

from ..memo import latest
from ..palette import MEANINGS, pen
from ..pickers import Scatter
from . import bridge
from .bridge import Json

MOST_RECTANGLES = 60
FIRST_RATE = RATES.index(0.3)
THREE_POINTS = Scatter(
    Dataset(About("Three points", ("x",), "y", source=MADE_UP), np.array([[1.0], [2], [3]]), np.array([1.5, 6.5, 4]))
)


@st.fragment
def projection_stage() -> None:
    request = bridge.read_request("projection", THREE_POINTS)
    moved = {number: place for number, place in request.edits.items() if number < 3 and place}
    points = bridge.current_points(THREE_POINTS, moved)
    answer: Json = {"featured": points.numbers, "best": None}
    try:
        answer["best"] = fit(points.x, points.y).coef
    except DataProblem as problem:
        answer["note"] = str(problem)
    opening = bridge.describe_data(THREE_POINTS, Range(0.2, 3.8), Range(0, 8))
    opening |= {"most_added": 0, "pen": pen(GAUSSIAN), "line": [3, -0.6]}
    bridge.show("projection", request, answer, THREE_POINTS, opening)


@st.fragment
def descent_stage(data: Scatter) -> None:
    request = bridge.read_request("descent", data)
    first, opening = latest("descent-opening", data, lambda: _descent_opening(data))
    answer: Json = {"featured": [], "walk": None}
    try:
        answer["walk"] = _walk(request, data, first)
    except DataProblem as problem:
        answer["note"] = str(problem)
    bridge.show("descent", request, answer, data, opening)


def _opening(data: Scatter) -> Json:
    views = extent(data.x).padded(0.12, 0.12), extent(data.y).padded(0.25, 0.25)
    return bridge.describe_data(data, *views) | {"pen": pen(GAUSSIAN)}


def _surface(data: Scatter, points: Points) -> RssSurface:
    return RssSurface.of(points.x, points.y, zero=-bridge.x_origin(data))


def _descent_opening(data: Scatter) -> tuple[RssSurface, Json]:
    surface = _surface(data, bridge.current_points(data, {}))
    state = {"line": surface.poor_start, "rate": FIRST_RATE, "frame": 0}
    return surface, _opening(data) | {"state": state, "other": MEANINGS["other"], "rates": RATES, "steps": KEPT}


def _walk(request: bridge.Request, data: Scatter, first: RssSurface) -> Json:
    """`first` is the surface before any point was moved. It frames the map, so that the axes hold still."""
    points = latest("descent-points", (data, request.edits), lambda: bridge.current_points(data, request.edits))
    surface = latest("descent-surface", points, lambda: _surface(data, points))
    order = latest("descent-order", len(points.x), lambda: visiting_order(len(points.x)))
    if centred := request.number("centred", 0, 0, 1):
        surface, first = surface.centred(), first.centred()
    bounds = 1000 * first.y_spread / np.array([1, first.x_spread])
    start = np.array(
        [
            request.number(name, usual, usual - bound, usual + bound)
            for name, usual, bound in zip(("height", "slope"), first.poor_start, bounds, strict=True)
        ]
    )
    rate = RATES[int(request.number("rate", FIRST_RATE, 0, len(RATES) - 1))]
    window = first.window().including([surface.on_map(surface.moments.line)])
    batch, lms = surface.batch(start, rate), surface.lms(start, rate, order)
    late = batch.arrival is None or lms.arrival is None
    return {
        "batch": batch,
        "lms": lms,
        "centring_helps": late and not centred and surface.centred().both_arrive(start, rate, order),
        "visited": points.numbers[order[KEPT[:-1]]],
        "best": surface.moments.line,
        "rss": surface.least_rss,
        "limit": surface.rate_limit,
        "map": {
            "window": window,
            "rings": [window.outlines(ring) for ring in surface.rings()],
            "origin": surface.map_origin,
        },
    }
