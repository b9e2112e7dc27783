"""The scatter chart that several lessons share."""

import numpy as np

from core import generate
from ui.charts.points import MOST_DRAWN, Curve, points_chart


def test_many_points_are_sampled_but_keep_their_extremes_and_rings():
    data = generate(50_000)
    drawn, ringed = points_chart(data.x[:, 0], data.y, "x", "y", ringed=[7]).data
    assert len(drawn.y) <= MOST_DRAWN + 4
    assert "a sample of the 50,000" in drawn.name
    assert (min(drawn.y), max(drawn.y), *ringed.y) == (data.y.min(), data.y.max(), data.y[7])


def test_a_chart_counts_far_values_from_a_round_number():
    steps = np.arange(1.0, 13)
    figure = points_chart(1e15 + steps, steps - 1_700_123_000, "x", "y", [Curve([1e15], [-1_700_123_000], "ink")])
    assert (figure.layout.xaxis.title.text, figure.layout.yaxis.title.text) == ("x − 10¹⁵", "y + 1,700,123,000")
    dots, curve = figure.data
    assert list(dots.x) == list(dots.y) == list(steps)
    assert (*curve.x, *curve.y) == (0, 0)
    assert points_chart(2000 + steps, steps, "Year", "y").layout.xaxis.title.text == "Year"
