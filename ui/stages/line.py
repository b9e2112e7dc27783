"""What any stage with a line to drag needs: the best lines, and the map of all lines."""

import re
from contextlib import suppress

import streamlit as st

from core import DataProblem, Line, Noise, fit, score
from core.framing import extent, featured, lines_nearby, opening_scale, poor_line, worst
from core.landscape import Landscape, Window, landscape, window_around
from core.points import Points

from ..memo import latest
from ..pickers import Scatter
from . import bridge
from .bridge import Json


@st.fragment
def line_stage(stage: str, data: Scatter, noise: Noise) -> None:
    request = bridge.read_request(stage, data)
    opening, answer = line_answer(request, data, noise)
    bridge.show(stage, request, answer, data, opening)


def line_answer(request: bridge.Request, data: Scatter, noise: Noise) -> tuple[Json, Json]:
    """The opening and the answer that static/line/ works from. A lesson may add to either."""
    opening, window = latest("line-opening", data, lambda: _opening(data))
    scale = request.number("scale", opening["scale"], 1e-12 * opening["scale"], 1e12 * opening["scale"])
    points = bridge.current_points(data, request.edits)

    answer: Json = {"noise": bridge.describe_noise(noise), "loss": _describe_loss(noise)}
    lines: tuple[Line, ...] = ()
    try:
        inputs = (data, request.edits, noise)
        lines = best, least_squares = latest("line-fits", inputs, lambda: _fits(points, noise))
        answer["fits"] = latest(
            "line-map", (inputs, scale), lambda: _at_scale(points, best, least_squares, scale, window)
        )
        answer["note"] = best.note
    except DataProblem as problem:
        answer |= {"fits": None, "note": str(problem)}
    answer |= {"featured": points.numbers[featured(points.x, lines)], "worst": points.numbers[worst(lines)]}
    if line := request.state.get("wants_scale_for"):
        with suppress(DataProblem):  # A link can put anything there.
            answer["suited"] = {"line": line, "scale": score(points.x, points.y, line, noise).scale}
    return opening, answer


def _describe_loss(noise: Noise) -> Json:
    parts = noise.notation.density
    term = re.sub("<.*?>", "", parts.cost.replace("<mn>2</mn></msup>", "²").replace("<mo>+</mo>", " + "))
    return {"term": term.format(r="r"), "plural": parts.costs, "unit_weight": noise.unit_weight, "power": parts.power}


def _opening(data: Scatter) -> tuple[Json, Window]:
    points = bridge.current_points(data, {})
    y = extent(data.y)
    least_squares = fit(points.x, points.y)
    line = poor_line(least_squares, extent(points.x), y)
    opening = bridge.describe_data(data, extent(data.x).padded(0.1, 0.14), y.padded(0.22, 0.22)) | {
        "names": data.dataset.names,
        "line": line,
        "lines_nearby": lines_nearby(least_squares, line, extent(points.x)),
        "scale": data.dataset.about.opening_scale or opening_scale(least_squares, y),
    }
    return opening, window_around(least_squares.coef, points.x, points.y).including([line])


def _fits(points: Points, noise: Noise) -> tuple[Line, Line]:
    return fit(points.x, points.y, noise), fit(points.x, points.y)


def _at_scale(points: Points, best: Line, least_squares: Line, scale: float, window: Window) -> Json:
    held = fit(points.x, points.y, best.noise, scale=scale)
    return {
        "best": best.coef,
        "best_scale": best.scale,
        "best_at_scale": held.coef,
        "least_squares": least_squares.coef,
        "map": _describe_map(landscape(points.x, held, least_squares, window)),
    }


def _describe_map(found: Landscape) -> Json:
    return {
        "window": found.window,
        "second_peak": found.second_peak,
        "rss": [found.window.outlines(ring) for ring in found.rss],
        "loglik": [found.window.outlines(ring) for ring in found.loglik],
    }
