"""A strip of errors for each source, with the counts beyond 2, 3 and 4σ."""

from collections.abc import Mapping

import numpy as np
import plotly.graph_objects as go

from core import Noise
from core.draws import Draws
from core.lessons.tails import LIMITS, Tally
from core.words import figure as number

from .style import colour, stroke

EDGE = 5.2  # Anything further out is drawn here.
MOST_DRAWN = 1000


def tails_chart(strips: Mapping[str, tuple[Tally, str | Noise]]) -> go.Figure:
    """Each strip has a name, and a meaning that picks its colour."""
    traces, notes, rules = [], [], []
    for row, (name, (tally, meaning)) in enumerate(strips.items()):
        traces += _dots(tally, meaning, row)
        heading = {"y": row, "xanchor": "left", "yanchor": "top", "showarrow": False, "font_color": colour(meaning)}
        notes.append(go.layout.Annotation(x=0, text=f"<b>{name}</b>", **heading))
        for limit, seen, expected in zip(LIMITS, tally.seen, tally.expected, strict=True):
            gap = "<br>" if seen >= 1000 else " "
            text = f"<b>{seen:,}</b>{gap}({number(expected, 2)})"
            notes.append(go.layout.Annotation(x=limit, text=text, align="left", **heading))
    for limit in LIMITS:
        rules.append({"type": "line", "x0": limit, "x1": limit, "y0": 0, "y1": len(strips), "line": stroke("muted", 1)})

    figure = go.Figure(traces, {"annotations": notes, "shapes": rules, "showlegend": False, "hovermode": False})
    figure.update_yaxes(range=[len(strips), 0], visible=False)
    return figure.update_xaxes(
        range=[-0.03, EDGE + 0.2],
        tickvals=[0, 1, *LIMITS, EDGE],
        ticktext=["0", "1σ", *(f"{limit:g}σ" for limit in LIMITS), "more"],
        title_text="Size of error. Beyond each line: <b>seen</b> (expected)",
        showgrid=False,
    )


def _dots(tally: Tally, meaning: str | Noise, row: int) -> list[go.Scatter]:
    distances = tally.distances[Draws(0).subset(len(tally.distances), MOST_DRAWN)]
    heights = row + 0.38 + 0.48 * Draws(row).uniform(len(distances))
    near, off = distances <= LIMITS[0], distances > EDGE
    few = len(distances) < 300
    looks = (
        (near, {"size": 7 if few else 3, "color": colour(meaning, 0.7 if few else 0.45)}),
        (~near & ~off, {"size": 7 if few else 6, "color": colour(meaning)}),
        (off, {"size": 9, "color": colour(meaning, 0.7), "symbol": "triangle-right"}),
    )
    places = np.minimum(distances, EDGE)
    return [go.Scatter(x=places[rows], y=heights[rows], mode="markers", marker=marker) for rows, marker in looks]
