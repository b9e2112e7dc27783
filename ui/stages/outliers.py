"""The stage of Outliers."""

from dataclasses import dataclass

import numpy as np
import streamlit as st

from core import DataProblem, Line, Noise, fit
from core.framing import extent, featured
from core.outliers import Yardstick, favoured, left_out, profile
from core.points import Edits, Points
from core.words import verdict

from ..memo import latest
from ..pickers import Scatter
from . import bridge
from .bridge import Json

STAGE = "outliers"
DISTANCES = np.union1d(np.linspace(-16, 16, 321).round(1), [-0.001, 0.001])  # The Laplace pull jumps at zero.


@dataclass(frozen=True)
class Suspect:
    """The selected point, and the points that it is judged against."""

    x: float
    y: float
    others: Points
    left_out: tuple[int, ...]


def suspect(data: Scatter) -> Suspect:
    request = bridge.read_request(STAGE, data)
    points = bridge.current_points(data, request.edits)
    selected = request.state.get("selected", _first_selected(data))
    row = np.abs(points.numbers - selected).argmin()
    group = left_out(selected, data.dataset.about.suspects)
    return Suspect(points.x[row], points.y[row], points.without(group), group)


@st.fragment
def outliers(data: Scatter, families: list[Noise]) -> None:
    request = bridge.read_request(STAGE, data)
    points = bridge.current_points(data, request.edits)
    rows = featured(points.x)
    answer: Json = {
        "families": [bridge.describe_noise(noise) for noise in families],
        "featured": points.numbers[rows],
        "distances": DISTANCES,
        "profiles": latest("outlier-profiles", families, lambda: [_shapes(noise) for noise in families]),
        "fits": None,
        "ghost": None,
    }
    try:
        lines = latest(
            "outlier-fits",
            (data, request.edits, families),
            lambda: [fit(points.x, points.y, noise) for noise in families],
        )
        best = favoured(lines)
        answer |= {
            "fits": [_describe_fit(line, points, rows, request, line in best) for line in lines],
            "verdict": verdict([line.noise.label for line in best]),
            "note": next((line.note for line in sorted(lines, key=lambda line: line.has_maximum) if line.note), ""),
        }
        answer["ghost"] = _ghost(data, request.edits, families)
    except DataProblem as problem:
        answer["note"] = ("There is no fit without this point. " if answer["fits"] else "") + str(problem)
    bridge.show(STAGE, request, answer, data, latest("outlier-opening", data, lambda: _opening(data)))

    # The charts below are too slow to follow a drag, so the whole page is run again when it ends.
    scene = (data, request.edits, request.state.get("selected", _first_selected(data)))
    if st.session_state.pop("outliers-page-is-running", False):
        st.session_state["outliers-charted"] = scene
    elif request.state.get("settled") and scene != st.session_state.get("outliers-charted"):
        st.rerun()


def show_outliers(data: Scatter, families: list[Noise]) -> None:
    st.session_state["outliers-page-is-running"] = True
    outliers(data, families)


def _first_selected(data: Scatter) -> int:
    """A known outlier, or else a point far enough to the right to have some leverage."""
    suspects = data.dataset.about.suspects
    rank = int(0.8 * len(data.x))
    return (
        suspects[0] if suspects else latest("outlier-first", data, lambda: int(np.argsort(data.x, kind="stable")[rank]))
    )


def _opening(data: Scatter) -> Json:
    # Clean data needs room to make an outlier in.
    right, above = (0.16, 0.2) if data.dataset.about.suspects else (0.4, 1.15)
    views = extent(data.x).padded(0.08, right), extent(data.y).padded(0.25, above)
    return bridge.describe_data(data, *views) | {"selected": _first_selected(data)}


def _shapes(noise: Noise) -> Json:
    shape = profile(noise, DISTANCES)
    return {name: getattr(shape, name).round(4) for name in ("log_density", "loss", "pull")}


def _describe_fit(line: Line, points: Points, rows: np.ndarray, request: bridge.Request, is_favoured: bool) -> Json:
    shown = np.union1d(rows, np.flatnonzero(points.numbers == request.state.get("selected", -1)))
    pulls = line.pulls
    return {
        "line": line.coef,
        "scale": line.scale,
        "loglik": line.loglik,
        "aic": line.aic,
        "favoured": is_favoured,
        "pulls": [] if pulls is None else list(zip(points.numbers[shown], pulls[shown], strict=True)),
    }


def _ghost(data: Scatter, edits: Edits, families: list[Noise]) -> Json:
    point = suspect(data)
    others = point.others
    bearing_on_others = {number: place for number, place in edits.items() if number not in point.left_out}
    yardstick, lines = latest(
        "outlier-ghost",
        (data, bearing_on_others, point.left_out, families),
        lambda: (Yardstick.of(others), [fit(others.x, others.y, noise).coef for noise in families]),
    )
    distance = yardstick.distance(point.x, point.y)
    return {
        "lines": lines,
        "left_out": point.left_out,
        "yardstick": yardstick,
        "distance": distance,
        "costs": [profile(noise, np.array([distance])).cost[0] for noise in families],
    }
