"""Python's side of the stages in Bigger models. Each answer holds every step of its dial."""

from functools import cache

import streamlit as st

from core.framing import extent
from core.lessons.gaussian import GAUSSIAN
from core.lessons.models import collinear, hidden_cause, polynomials, transforms
from core.words import RAISED, equation

from ..palette import pen
from . import bridge
from .bridge import Json
from .dials import brief, sample_number

REFITS_SHOWN = 12
SAMPLES_PLAYED = 20
POWER_NAMES = {-2: "1/x²", -1: "1/x", -0.5: "1/√x", 0: "log x", 0.5: "√x", 1: "x", 2: "x²", 3: "x³"}


@st.fragment
def overfit_stage() -> None:
    request = bridge.read_request("overfit")
    found = polynomials.compare_degrees(sample_number(request))
    scores = ("curve", "training", "held_out", "aic", "bic", "wildness")
    answer = {
        "grid": polynomials.GRID,
        "truth": polynomials.true_curve(polynomials.GRID),
        "training": (polynomials.TRAINING_X, found.y),
        "held_out": (found.held_out_x, found.held_out_y),
        "degrees": [{name: getattr(degree, name) for name in scores} for degree in found.degrees],
        "refits": [degree.refits[:REFITS_SHOWN] for degree in found.degrees if request.state.get("refits")],
        "best": {score: found.best_by(score) for score in ("held_out", "aic", "bic")},
        "pen": pen(GAUSSIAN),
    }
    bridge.show("overfit", request, brief(answer))


@st.fragment
def straighten_stage() -> None:
    request = bridge.read_request("straighten")
    law = transforms.LAWS.get(str(request.state.get("law")), next(iter(transforms.LAWS.values())))
    bridge.show("straighten", request, _straightened(law))


@cache
def _straightened(law: transforms.Law) -> Json:
    x, y = law.measure()
    rungs = transforms.power_fits(law)

    def describe(rung: transforms.PowerFit) -> Json:
        name = POWER_NAMES.get(rung.power, "x" + f"{rung.power:g}".translate(RAISED))
        term = f" / {name[2:]}" if name.startswith("1/") else f" {name}"
        view = extent(rung.feature).padded(0.06, 0.06)
        return vars(rung) | {"name": name, "equation": equation(rung.coef).removesuffix(" x") + term, "view": view}

    views = {"x": extent(x).padded(0.06, 0.06), "y": extent(y).padded(0.2, 0.12)}
    return {
        "axes": views | {"xLabel": f"x: {law.x_label}", "yLabel": f"y: {law.y_label}"},
        "x": x,
        "y": y,
        "grid": law.grid(),
        "rungs": [describe(rung) for rung in rungs],
        "best": rungs.index(min(rungs, key=lambda rung: rung.rss)),
        "pen": pen(GAUSSIAN),
    }


@st.fragment
def ridge_stage() -> None:
    bridge.show("ridge", bridge.read_request("ridge"), _ridges())


@cache
def _ridges() -> Json:
    def describe(correlation: float) -> Json:
        found = collinear.planes(correlation)
        return vars(found) | {"correlation": correlation, "responses": found.responses[:SAMPLES_PLAYED]}

    steps = [describe(correlation) for correlation in collinear.CORRELATIONS]
    return brief({"steps": steps, "truth": collinear.TRUTH, "pen": pen(GAUSSIAN)})


@st.fragment
def hidden_cause_stage() -> None:
    request = bridge.read_request("hidden-cause")
    days = hidden_cause.summer(sample_number(request))
    answer = {
        "heat": days.heat,
        "steps": [vars(step) | {"coef": step.coef.tolist()} for step in hidden_cause.partial_out_heat(days)],
        "models": [hidden_cause.ice_cream_slope(days, with_heat) for with_heat in (False, True)],
        "misses": hidden_cause.ice_cream_slope(days, with_heat=True).excludes_zero,
        "pen": pen(GAUSSIAN),
    }
    bridge.show("hidden-cause", request, brief(answer))
