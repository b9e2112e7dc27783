"""The stages of Testing a slope."""

from dataclasses import replace

import numpy as np
import streamlit as st

from core.framing import Range, extent
from core.lessons.gaussian import GAUSSIAN, Z_CRITICAL, bell
from core.lessons.sampling import FEWEST_POINTS, MOST_POINTS, slope_se
from core.lessons.slope_tests import Profile, exact_cut, power

from ..charts.points import drawn_rows
from ..memo import latest
from ..palette import pen
from ..pickers import Scatter
from . import bridge
from .bridge import Json

FIRST = {"n": 20, "effect": 0.3, "threshold": 1.2}  # The threshold is in standard errors.
LIMITS = {"n": (FEWEST_POINTS, MOST_POINTS), "effect": (0.02, 1.0), "threshold": (0.0, 4.0)}
SIZES = np.arange(FEWEST_POINTS, MOST_POINTS + 1)
ERRORS = np.array([slope_se(n) for n in SIZES.tolist()])
EFFECTS = np.linspace(0, 1, 101)
THRESHOLDS = np.linspace(4, 0, 201)  # Fine enough for a typed α to be read off between them.
Z = np.linspace(-4.5, 4.5, 181)


@st.fragment
def power_stage() -> None:
    request = bridge.read_request("power")
    n, effect, threshold = (request.number(name, FIRST[name], *LIMITS[name]) for name in FIRST)
    se = slope_se(int(n))
    answer = {
        "n": int(n),
        "effect": effect,
        "alpha": power(threshold, 0.0, se),
        "power": power(threshold, effect, se),
        "by_n": np.column_stack([SIZES, power(threshold, effect, ERRORS)]).round(4),
        "by_effect": np.column_stack([EFFECTS, power(threshold, EFFECTS, se)]).round(4),
    }
    opening = {
        "first": FIRST,
        "limits": LIMITS,
        "errors": dict(zip(SIZES.tolist(), ERRORS, strict=True)),
        "bell": np.column_stack([Z, bell(Z)]),
        "thresholds": np.column_stack([np.log(power(THRESHOLDS, 0.0, 1.0)), THRESHOLDS]),
        "usual": Z_CRITICAL,
        "pen": pen(GAUSSIAN),
    }
    bridge.show("power", request, answer, opening=opening)


def ratio_stage(data: Scatter) -> None:
    # Fitted outside the fragment, so that a DataProblem reaches the page's frame.
    _ratio(*latest("ratio", data, lambda: (Profile.of(data.x, data.y), _thinned(data))))


@st.fragment
def _ratio(profile: Profile, shown: Scatter) -> None:
    request = bridge.read_request("ratio", shown)
    cut = exact_cut(profile.n)
    near = Range(*profile.interval(cut)).padded(0.5, 0.5)
    whole = Range(min(near.low, 0), max(near.high, 0)).padded(0.08, 0.08)
    answer = {
        "profile": profile,
        "verdict": profile.test(request.number("slope", 0.0, whole.low, whole.high)),
        "cut": {"drop": cut, "interval": profile.interval(cut)},
        "views": {"whole": _view(profile, whole), "near": _view(profile, near)},
        "note": f"{len(shown.y):,} of the {profile.n:,} points are drawn. All count."
        if len(shown.y) < profile.n
        else "",
    }
    opening = bridge.describe_data(shown, extent(shown.x).padded(0.06, 0.06), extent(shown.y).padded(0.12, 0.12))
    bridge.show("ratio", request, answer, shown, opening | {"pen": pen(GAUSSIAN)})


def _thinned(data: Scatter) -> Scatter:
    rows = drawn_rows(data.x, data.y)
    if len(rows) == len(data.y):
        return data
    return replace(data, dataset=replace(data.dataset, x=data.dataset.x[rows], y=data.y[rows]))


def _view(profile: Profile, slopes: Range) -> Json:
    """The profile, sampled most finely at its peak, which can be sharp."""
    ends = np.arcsinh((np.array([slopes.low, slopes.high]) - profile.slope) / profile.se)
    at = profile.slope + profile.se * np.sinh(np.linspace(ends[0], ends[1], 161))
    drops = profile.drop(at)
    curve = np.column_stack([at, profile.loglik - drops])
    return {"x": slopes, "y": Range(profile.loglik - drops.max(), profile.loglik).padded(0.14, 0.14), "curve": curve}
