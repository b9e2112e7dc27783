"""The three stages of Why squares."""

from dataclasses import asdict

import streamlit as st

from core import Noise
from core.framing import extent

from ..memo import latest
from ..pickers import Scatter
from . import bridge
from .line import line_answer


@st.fragment
def derivation_stage(data: Scatter, noise: Noise) -> None:
    request = bridge.read_request("derivation", data)
    opening, answer = line_answer(request, data, noise)
    answer["height"] = asdict(noise.notation.density) | {"unit_weight": noise.unit_weight}
    bridge.show("derivation", request, answer, data, opening | {"selected": _first_selected(data)})


def _first_selected(data: Scatter) -> int:
    """A point about a third of the way along, clear of the line's handles."""
    shown = extent(data.x)
    return latest("derivation-first", data, lambda: int(abs(data.x - (shown.low + 0.35 * shown.span)).argmin()))
