"""Several charts in one figure, so that they can stand side by side in a workbench."""

from collections.abc import Mapping

import plotly.graph_objects as go
from plotly.subplots import make_subplots


def panels_chart(charts: Mapping[str, go.Figure], columns: int) -> go.Figure:
    """Each chart under its title. They share their axes, so only the outer ones are labelled."""
    rows = -(-len(charts) // columns)
    figure = make_subplots(
        rows, columns, shared_xaxes="all", shared_yaxes="all", horizontal_spacing=0.04, vertical_spacing=0.05
    )
    named: set[str] = set()
    for place, (title, chart) in enumerate(charts.items()):
        row, column = place // columns + 1, place % columns + 1
        for trace in chart.data:
            trace.showlegend = trace.showlegend and trace.name not in named
            named.add(trace.name)
        figure.add_traces(chart.data, row, column)
        top = {"xref": "x domain", "yref": "y domain", "x": 0.5, "y": 1, "showarrow": False}
        figure.add_annotation(text=f"<b>{title}</b>", row=row, col=column, **top)
        if row == rows:
            figure.update_xaxes(chart.layout.xaxis, row=row, col=column)
        if column == 1:
            figure.update_yaxes(chart.layout.yaxis, row=row, col=column)
    return figure.update_layout(showlegend=True)
