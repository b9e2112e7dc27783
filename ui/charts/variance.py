"""R², drawn: the residuals from the mean beside those from the fit, and the share of variance that has gone."""

import numpy as np
import plotly.graph_objects as go

from core.arrays import Floats
from core.draws import Draws
from core.framing import Range
from core.lessons.gaussian import GAUSSIAN
from core.lessons.models.polynomials import VarianceSplit

from .panels import panels_chart
from .points import Curve, base_of, points_chart
from .style import colour

MOST_RESIDUALS = 100


def residuals_chart(x: Floats, y: Floats, split: VarianceSplit, x_title: str, y_title: str) -> go.Figure:
    rows = Draws(0).subset(len(x), MOST_RESIDUALS)
    gaps = np.full(len(rows), np.nan)

    def panel(guesses: Floats, guess: Curve) -> go.Figure:
        ends = np.column_stack([y[rows], guesses, gaps])
        name = f"Residuals of {len(rows)} points" if len(rows) < len(x) else ""
        residuals = Curve(x[rows].repeat(3), ends.ravel(), "squares", name, width=2)
        chart = points_chart(x, y, x_title, y_title, [guess, residuals])
        chart.data = (chart.data[-1], *chart.data[:-1])  # The residuals go underneath.
        return chart

    flat = Curve([x.min(), x.max()], [split.mean] * 2, "ink")
    charts = {
        "Guessing the mean": panel(np.full(len(rows), split.mean), flat),
        "Using x": panel(split.fitted[rows], Curve(*split.curve, GAUSSIAN)),
    }
    shown = Range(y.min(), y.max()).padded(0.12, 0.15)  # A high degree may shoot far off between the points.
    return panels_chart(charts, columns=2).update_yaxes(range=np.array([shown.low, shown.high]) - base_of(y))


def share_bar(r2: float) -> str:
    """As HTML, since a bar needs far less height than a chart takes."""
    parts = ((r2, colour(GAUSSIAN)), (1 - r2, colour("squares", 0.55)))
    bar = "".join(f'<span style="width:{share:.2%};background:{fill}"></span>' for share, fill in parts)
    return (
        '<p style="display:flex;justify-content:space-between;gap:1rem;margin:0 0 0.2rem">'
        f"<b>Variance explained: {r2:.0%}</b><b>Left over: {1 - r2:.0%}</b></p>"
        f'<div style="display:flex;gap:2px;height:1.6rem">{bar}</div>'
    )
