"""Each family's slope as an outlier moves out, or as outliers multiply."""

import plotly.graph_objects as go

from core.outliers import Sweep

from .style import stroke


def slopes_chart(sweep: Sweep, x_title: str, x_format: str = "", marker: float | None = None) -> go.Figure:
    figure = go.Figure(layout={"height": 310, "hovermode": "x unified"})
    for noise, slopes in sweep.slopes.items():
        figure.add_scatter(
            x=sweep.damage, y=slopes, name=noise.label, mode="lines", line=stroke(noise), hovertemplate="%{y:.4~g}"
        )
    if marker is not None:
        figure.add_vline(marker, line=stroke("ink", 1.5), annotation_text="your point")
    return figure.update_xaxes(title_text=x_title, tickformat=x_format).update_yaxes(title_text="Fitted slope")
