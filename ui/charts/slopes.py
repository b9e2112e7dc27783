"""Each family's slope as an outlier moves out, or as outliers multiply."""

import plotly.graph_objects as go
import streamlit as st

from core.outliers import Sweep

from ..palette import pen


def slopes_chart(sweep: Sweep, x_title: str, x_format: str, marker: float | None = None) -> go.Figure:
    dark = st.context.theme.type == "dark"
    figure = go.Figure()
    for noise, slopes in sweep.slopes.items():
        style = pen(noise)
        dash = ",".join(f"{length}px" for length in style.dash) or "solid"
        line = {"color": style.dark if dark else style.light, "dash": dash, "width": 3}
        figure.add_scatter(
            x=sweep.damage, y=slopes, name=noise.label, mode="lines", line=line, hovertemplate="%{y:.4~g}"
        )
    if marker is not None:
        figure.add_vline(marker, line={"width": 1.5, "color": "#7d8694"}, annotation_text="your point")
    text = {"color": "#d5dae2" if dark else "#39424f", "size": 14}
    axis = {"fixedrange": True, "zeroline": False, "tickfont": text, "title_font": text}
    figure.update_xaxes(title_text=x_title, tickformat=x_format, **axis)
    figure.update_yaxes(title_text="Fitted slope", **axis)
    return figure.update_layout(
        height=310,
        margin={"l": 0, "r": 10, "t": 30, "b": 0},
        hovermode="x unified",
        legend={"orientation": "h", "y": 1.02, "yanchor": "bottom", "itemwidth": 45, "font": text},
    )
