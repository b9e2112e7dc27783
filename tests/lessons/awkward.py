"""Data that is hard to draw, and what can go wrong in a chart of it."""

import base64

import numpy as np
import pandas as pd

from core.selecting import Selection, select

MARK = "Zq"
MARKUP = "<b>Zq</b> $Zq$ **Zq** [Zq](Zq) %{y}Zq \\Zq"
LIVE_IN_PLOTLY = ("<b>Zq", "$Zq", "%{y}Zq")

X = np.arange(1.0, 13)
Y = np.array([2.0, 1, 4, 3, 7, 5, 6, 11, 8, 9, 13, 10])
AWKWARD = {
    "three points": {"x": X[:3], "y": Y[:3]},
    "on a line": {"x": X, "y": 0.1 + 0.3 * X},
    "constant y": {"x": X, "y": np.full(12, 0.7)},
    "nearly one x": {"x": np.append(np.full(11, 5.0), 5.000001), "y": Y},
    "x near 1e15": {"x": 1e15 + X, "y": Y},
    "y near 1e15": {"x": X, "y": 1e15 + Y},
    "tiny": {"x": 1e-9 * X, "y": 1e-9 * Y},
    "dates": {"day": pd.date_range("2024-01-30", periods=12), "y": Y},
    "three predictors": {"a": X, "b": X % 2, "c": X**2 % 7, "y": Y},
    "markup": {f"x {MARKUP}": X, f"w {MARKUP}": X % 5, f"y {MARKUP}": Y},
}


def own(name):
    frame = pd.DataFrame(AWKWARD[name])
    return select(frame, Selection(frame.columns[-1], tuple(frame.columns[:-1]))).dataset


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def chart_faults(figure):
    drawn = 0
    for trace in figure["data"]:
        axes = [numbers(trace[axis]) for axis in "xy"]
        places = np.reshape(np.meshgrid(*axes), (2, -1)) if trace.get("type") == "heatmap" else np.array(axes)
        whole = np.isfinite(places).all(axis=0)
        drawn += whole.sum()
        has_gaps = trace.get("mode") == "lines" and whole.sum() >= 2 and not np.isinf(places).any()
        if not (whole.all() or has_gaps):
            yield f"a chart's trace is not finite: {trace.get('name')}"
    if drawn < 2:
        yield "a chart is empty"
    traces = [{name: trace[name] for name in trace.keys() - {"x", "y"}} for trace in figure["data"]]
    for text in strings([traces, figure["layout"] | {"template": ""}]):
        if any(markup in text for markup in LIVE_IN_PLOTLY):
            yield f"a name is markup in a chart: {text[:200]}"


def numbers(values):
    if isinstance(values, dict):
        return np.frombuffer(base64.b64decode(values["bdata"]), values["dtype"]).astype(float)
    if values and isinstance(values[0], str):
        return (np.array(values, "M8[s]") - np.datetime64(0, "s")) / np.timedelta64(1, "s")
    return np.array(values, float)
