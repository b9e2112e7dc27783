"""The way to a stage and back.

The browser owns whatever is being dragged. It sends its whole state as one numbered request, and Python
answers from that request alone, so a lost or repeated message does no harm.
"""

import json
import struct
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import streamlit as st

from core import Noise
from core.arrays import Floats
from core.framing import Range, middle
from core.points import Edits, Points

from .. import own_data
from ..components import component
from ..memo import latest
from ..palette import pen
from ..pickers import Scatter
from ..reruns import rerun_if_stale

Json = dict[str, Any]
MOST_ADDED = 1000


@dataclass(frozen=True)
class Request:
    serial: int = 0
    has_data: bool = False  # Does the browser hold the current data? If not, the rest is empty.
    edits: Edits = field(default_factory=dict)
    state: Json = field(default_factory=dict)  # The part that is the lesson's own.

    def number(self, name: str, default: float, least: float, most: float) -> float:
        """A number from the state, held within bounds, since a link can put anything there."""
        value = self.state.get(name)
        return min(max(value, least), most) if isinstance(value, int | float) else default


def read_request(stage: str, data: Scatter | None = None) -> Request:
    rerun_if_stale()
    sent = st.session_state.get(stage, {}).get("request") or {}
    if sent.get("data") != _fingerprint(data):
        return Request(sent.get("serial", 0))
    edits = {
        int(number): None if place is None else (float(place[0]), float(place[1]))
        for number, place in sent["edits"].items()
        if data and 0 <= int(number) < len(data.y) + MOST_ADDED
    }
    return Request(sent["serial"], True, edits, sent["state"])


def x_origin(data: Scatter) -> float:
    """On the stage x is measured from here, so a line's coefficients are its height here and its slope."""
    return latest("origin", data, lambda: middle(data.x))


def current_points(data: Scatter, edits: Edits) -> Points:
    points = Points.edited(data.x, data.y, edits)
    return Points(points.numbers, points.x - x_origin(data), points.y)


def describe_data(data: Scatter, x_view: Range, y_view: Range) -> Json:
    calendar = data.dataset.about.calendar(data.column)
    return {
        "x_label": data.x_label,
        "y_label": data.y_label,
        "x_ticks": calendar.ticks(x_view) if calendar else None,
        "x_view": x_view,
        "y_view": y_view,
        "x_origin": x_origin(data),
        "most_added": MOST_ADDED,
    }


def describe_noise(noise: Noise) -> Json:
    return {
        "name": noise.name,
        "label": noise.label,
        "symbol": noise.symbol,
        "log_density": noise.source.javascript,
        "follows_rss": noise.follows_rss,
        "line_depends_on_scale": noise.line_depends_on_scale,
        "pen": pen(noise),
    }


def show(stage: str, request: Request, answer: Json, data: Scatter | None = None, opening: Json | None = None) -> None:
    """Mount the stage in static/`stage`/. The points and `opening` travel only until the browser has them."""
    message: Json = {"serial": request.serial, "data": _fingerprint(data), "answer": answer}
    message["opening"] = None if request.has_data else opening or {}
    message["query"] = st.query_params.to_dict()
    message["data_is_missing"] = own_data.is_missing()
    message["private"] = bool(data and data.dataset.about.private)
    arrays = [data.x, data.y] if data and not request.has_data else []
    component(stage)(key=stage, data=pack(message, arrays), on_request_change=lambda: None)


def pack(message: Json, arrays: list[Floats]) -> bytes:
    """The length of a JSON text, the text, then raw floats, which are far quicker than JSON for many points."""
    text = json.dumps(message, default=_plain, allow_nan=False, separators=(",", ":")).encode()
    return struct.pack("<I", len(text)) + text + b"".join(array.astype("<f8").tobytes() for array in arrays)


def _fingerprint(data: Scatter | None) -> str:
    return data.fingerprint if data else "none"


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else asdict(value)
