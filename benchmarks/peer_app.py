"""The usual way to build these two pictures in Streamlit, as a yardstick: a slider and a Plotly chart."""

import plotly.graph_objects as go
import streamlit as st

from core import fit, generate

data = st.cache_resource(generate)(int(st.query_params["n"]), seed=7)
x, y = data.x[:, 0], data.y.copy()
value = st.slider("Value", 0.0, 20.0, 1.0, 0.01)
if "outlier" in st.query_params:
    y[0] = value
    lines = [fit(x, y, noise).coef.tolist() for noise in ("gaussian", "laplace", "cauchy")]
else:
    lines = [[1.0, value / 10]]

figure = go.Figure((go.Scattergl if len(x) > 1000 else go.Scatter)(x=x, y=y, mode="markers"))
for intercept, slope in lines:
    figure.add_scatter(x=[0, 10], y=[intercept, intercept + 10 * slope], mode="lines")
st.plotly_chart(figure.update_layout(title_text=str(value)), key="chart")
