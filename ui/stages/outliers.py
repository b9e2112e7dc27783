"""The stage of Outliers."""

from dataclasses import dataclass

import numpy as np
import streamlit as st

from core import DataProblem, Line, Noise, fit
from core.arrays import Ints
from core.framing import Range, extent, featured, worst
from core.influence import most_influential
from core.outliers import CleanFit, favoured, follower, laplace_leverage_limit, left_out, profile
from core.points import Points
from core.words import verdict

from ..memo import latest
from ..pickers import Scatter
from . import bridge
from .bridge import Json

STAGE = "outliers"
FAINTEST_PULL = 0.05  # Its arrow would be about a pixel long.
DISTANCES = np.union1d(np.linspace(-16, 16, 321).round(1), [-0.001, 0.001])  # The Laplace pull jumps at zero.


@dataclass(frozen=True)
class Suspect:
    """The selected point, and the points that it is judged against."""

    x: float
    distance: float
    others: Points
    left_out: tuple[int, ...]
    yardstick: CleanFit


def suspect(data: Scatter) -> Suspect:
    """Raises a DataProblem if the other points give nothing to judge it against."""
    request = bridge.read_request(STAGE, data)
    return _suspect(data, request, bridge.current_points(data, request.edits))


def _suspect(data: Scatter, request: bridge.Request, points: Points) -> Suspect:
    selected = _selected(data, request)
    group = left_out(points, selected, data.dataset.about.suspects)
    others = points.without(group)
    other_edits = {number: place for number, place in request.edits.items() if number not in group}
    try:
        yardstick = latest("outlier-yardstick", (data, other_edits, group), lambda: CleanFit.of(others))
    except DataProblem:
        raise DataProblem("The other points are too few, or too alike in x, to judge this one against.") from None
    row = np.abs(points.numbers - selected).argmin()
    return Suspect(points.x[row], yardstick.distance(points.x[row], points.y[row]), others, group, yardstick)


@st.fragment
def outliers(data: Scatter, families: list[Noise]) -> None:
    request = bridge.read_request(STAGE, data)
    points = bridge.current_points(data, request.edits)
    selected = _selected(data, request)
    answer: Json = {
        "families": [bridge.describe_noise(noise) for noise in families],
        "featured": points.numbers[featured(points.x)],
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
        best, rows = favoured(lines), featured(points.x, lines)
        answer |= {
            "featured": points.numbers[rows],
            "worst": points.numbers[worst(lines)],
            "fits": [_describe_fit(line, points, rows, selected, line in best) for line in lines],
            "verdict": verdict([line.noise.label for line in best]),
            "note": next((line.note for line in sorted(lines, key=lambda line: line.has_maximum) if line.note), ""),
        }
        answer["leverage_limit"] = laplace_leverage_limit(points.without((selected,)).x) + bridge.x_origin(data)
        answer["ghost"] = _ghost(_suspect(data, request, points), lines)
    except DataProblem as problem:
        answer["note"] = str(problem)
    bridge.show(STAGE, request, answer, data, latest("outlier-opening", data, lambda: _opening(data)))

    # The charts below are too slow to follow a drag, so the whole page is run again when it ends.
    scene = (data, request.edits, selected)
    if st.session_state.pop("outliers-page-is-running", False):
        st.session_state["outliers-charted"] = scene
    elif request.state.get("settled") and scene != st.session_state.get("outliers-charted"):
        st.rerun()


def show_outliers(data: Scatter, families: list[Noise]) -> None:
    st.session_state["outliers-page-is-running"] = True
    outliers(data, families)


def _selected(data: Scatter, request: bridge.Request) -> int:
    return int(request.number("selected", _first_selected(data), 0, len(data.y) + bridge.MOST_ADDED))


def _first_selected(data: Scatter) -> int:
    return latest("outlier-first", data, lambda: _choose_first(data))


def _choose_first(data: Scatter) -> int:
    """A known outlier; in a learner's own data, the most influential point; or else one with some leverage."""
    about = data.dataset.about
    if about.suspects:
        return about.suspects[0]
    if about.private and (found := most_influential(data.x[:, None], data.y, fit(data.x, data.y))):
        return found[0].row
    return int(np.argsort(data.x, kind="stable")[int(0.8 * len(data.x))])


def _opening(data: Scatter) -> Json:
    # Clean data needs room to make an outlier in.
    right, above = (0.16, 0.2) if data.dataset.about.suspects else (0.4, 1.15)
    views = extent(data.x).padded(0.08, right), extent(data.y).padded(0.25, above)
    far = Range(views[0].low, max(views[0].high, laplace_leverage_limit(data.x))).padded(0, 0.35)
    return bridge.describe_data(data, *views) | {
        "names": data.dataset.names,
        "selected": _first_selected(data),
        "far_x_view": far,
    }


def _shapes(noise: Noise) -> Json:
    shape = profile(noise, DISTANCES)
    return {name: getattr(shape, name).round(4) for name in ("log_density", "loss", "pull")}


def _describe_fit(line: Line, points: Points, rows: Ints, selected: int, is_favoured: bool) -> Json:
    shown = np.union1d(rows, np.flatnonzero(points.numbers == selected))
    pulls = np.zeros(len(points.x)) if line.pulls is None else line.pulls
    drawn = shown[np.abs(pulls[shown]) >= FAINTEST_PULL]
    return {
        "line": line.coef,
        "scale": line.scale,
        "loglik": line.loglik,
        "aic": line.aic,
        "favoured": is_favoured,
        "pulls": list(zip(points.numbers[drawn], pulls[drawn], strict=True)),
    }


def _ghost(point: Suspect, lines: list[Line]) -> Json:
    others, families = point.others, [line.noise for line in lines]
    # The yardstick is made anew only when the other points change.
    inputs = (point.yardstick, families)
    ghosts = latest("outlier-ghost", inputs, lambda: [fit(others.x, others.y, noise).coef for noise in families])
    chaser = follower(lines, ghosts, point.x, point.yardstick.sigma)
    return {
        "lines": ghosts,
        "follower": chaser and chaser.label,
        "left_out": point.left_out,
        "yardstick": point.yardstick,
        "distance": point.distance,
        "costs": [profile(noise, np.array([point.distance])).cost[0] for noise in families],
    }
