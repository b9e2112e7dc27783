"""The three stages of Why squares."""

from dataclasses import asdict

import streamlit as st

from core import Noise
from core.framing import Range, extent
from core.lessons.scale_profile import ScaleProfile, VarianceEstimates, scale_profile

from ..memo import latest
from ..pickers import Scatter
from . import bridge
from .bridge import Json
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


@st.fragment
def peak_stage(data: Scatter, noise: Noise) -> None:
    answer = latest(
        "peak", (data, noise), lambda: _describe_profile(data, scale_profile(bridge.current_points(data, {}), noise))
    )
    bridge.show("peak", bridge.read_request("peak"), answer)


def _describe_profile(data: Scatter, found: ScaleProfile) -> Json:
    points, best, origin = found.points, found.best, bridge.x_origin(data)
    heights = [peak.loglik for peak in found.fits]
    estimates = VarianceEstimates.of(best.rss, len(points.x))
    sampled = f"This uses a sample of {len(points.x):,} of the {len(data.x):,} points."
    return {
        "noise": bridge.describe_noise(best.noise),
        "data": bridge.describe_data(data, extent(data.x).padded(0.06, 0.06), extent(data.y).padded(0.3, 0.3)),
        "x": points.x + origin,
        "y": points.y,
        "peaks": [asdict(peak) | {"logliks": peak.logliks.round(3)} for peak in found.fits],
        "summit": found.likeliest,
        "loglik_view": Range(min(heights), max(heights)).padded(0.45, 0.16),
        "variance": estimates if best.noise.follows_rss and best.has_maximum else None,
        "note": f"{best.note} {sampled if len(points.x) < len(data.x) else ''}".strip(),
    }
