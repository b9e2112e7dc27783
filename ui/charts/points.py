"""Points, with any lines or curves over them: for data and residual plots alike."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import plotly.graph_objects as go
from numpy.typing import ArrayLike

from core import Noise
from core.arrays import Floats, Ints
from core.draws import Draws

from .style import colour, plain, stroke

MOST_DRAWN = 2000  # SVG stays quick up to here, and a classroom's machine may have no WebGL.
HOVER = "%{x:.5~g}, %{y:.5~g}<extra></extra>"


@dataclass(frozen=True, eq=False)
class Curve:
    """A line through the given places. With a name, it is in the legend. A NaN breaks it."""

    x: ArrayLike
    y: ArrayLike
    meaning: str | Noise
    name: str = ""
    width: float = 3
    opacity: float = 1.0


def points_chart(
    x: Floats,
    y: Floats,
    x_title: str,
    y_title: str,
    curves: Sequence[Curve] = (),
    *,
    level: float | None = None,
    ringed: Sequence[int] | Ints = (),
    ring_name: str = "",
    name: str = "",
    height: int = 310,
) -> go.Figure:
    """Titles and names may be a user's text. `level` rules a line across, such as zero for residuals.

    Of many points it draws a sample, and says so. The `ringed` rows stand out, and are always drawn.
    """
    rows = drawn_rows(x, y)
    figure = go.Figure(layout={"height": height, "showlegend": True, "hovermode": "closest"})
    if len(rows) < len(x):
        name = f"{name or 'Points'}: a sample of the {len(x):,}"
    add_points(figure, x[rows], y[rows], name=name)
    if len(ringed):
        marked = np.asarray(ringed)[:MOST_DRAWN]
        add_points(figure, x[marked], y[marked], "wrong", ring_name, symbol="circle-open-dot", size=16)
    for curve in curves:
        add_curve(figure, curve)
    if level is not None:
        figure.add_shape(type="line", xref="paper", x0=0, x1=1, y0=level, y1=level, line=stroke("muted", 1.5))
    return figure.update_layout(xaxis_title_text=plain(x_title), yaxis_title_text=plain(y_title))


def drawn_rows(x: Floats, y: Floats) -> Ints:
    """All of them, or a seeded sample together with the outermost, so that the axes span all the data."""
    return np.union1d(Draws(0).subset(len(x), MOST_DRAWN), [x.argmin(), x.argmax(), y.argmin(), y.argmax()])


def add_points(
    figure: go.Figure,
    x: Floats,
    y: Floats,
    meaning: str | Noise = "data",
    name: str = "",
    symbol: str = "circle",
    size: float | None = None,
) -> None:
    crowded = len(x) > 300
    marker = {
        "color": colour(meaning, 0.55 if crowded else 0.9),
        "size": size or (4 if crowded else 7 if len(x) > 40 else 9),
        "symbol": symbol,
        "line": {"width": 2 if "open" in symbol else 0},
    }
    figure.add_scatter(
        x=x, y=y, mode="markers", marker=marker, name=plain(name), showlegend=bool(name), hovertemplate=HOVER
    )


def add_curve(figure: go.Figure, curve: Curve) -> None:
    figure.add_scatter(
        x=curve.x,
        y=curve.y,
        mode="lines",
        line=stroke(curve.meaning, curve.width, curve.opacity),
        name=plain(curve.name),
        showlegend=bool(curve.name),
        hoverinfo="skip",
    )
