"""How often each cut-off rejects a true slope, against the number of points."""

from collections.abc import Sequence

import plotly.graph_objects as go

from core.lessons.gaussian import GAUSSIAN

from .style import colour, stroke


def false_alarms_chart(
    sizes: Sequence[int], chi: Sequence[float], exact: Sequence[float], n: int, seen: Sequence[float]
) -> go.Figure:
    """`seen` holds the two shares that a simulation found with n points."""
    figure = go.Figure()
    figure.add_scatter(x=list(sizes), y=chi, name="χ² cut-off", mode="lines", line=stroke("wrong") | {"dash": "dot"})
    figure.add_scatter(x=list(sizes), y=exact, name="Exact: t or F", mode="lines", line=stroke(GAUSSIAN))
    marker = {"size": 13, "color": [colour("wrong"), colour(GAUSSIAN)], "symbol": "diamond"}
    figure.add_scatter(x=[n, n], y=seen, name="Simulated", mode="markers", marker=marker)
    figure.update_traces(hovertemplate="%{y:.1%} with %{x} points<extra></extra>")
    figure.update_xaxes(
        title_text="Points, n", type="log", range=[0.57, 2.04], tickvals=[4, 5, 7, 10, 15, 20, 30, 50, 100]
    )
    return figure.update_yaxes(title_text="True slopes rejected", tickformat=".0%", range=[0, 0.23])
