import numpy as np
import pytest

from core import generate, load
from core.lessons.assumptions.checks import CHECKS, check_up
from ui.charts.checks import fit_chart, residual_chart
from ui.charts.points import MOST_DRAWN, Curve, points_chart
from ui.parts.broken_assumptions.verdicts import reading


def words(app):
    return " ".join(element.proto.body for element in app.get("html") if "<style" not in element.proto.body)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ({"data": "anscombe2", "check": "linear"}, "The points bend"),
        ({"data": "anscombe4", "check": "linear"}, "too few different values"),
        ({"data": "anscombe4", "check": "influence"}, "undefined"),
        ({"data": "phones", "check": "independent"}, "resemble each other"),
        ({"data": "engel", "check": "even"}, "HC3 errors for an honest interval"),
        ({"data": "phones", "check": "influence"}, "drag the fit together"),
        ({"data": "cars", "check": "even"}, "does not prove"),
        ({"data": "generated", "n": 3, "check": "linear"}, "too few to show"),
        ({"data": "generated", "n": 100_000, "check": "normal"}, "on 5,000 of the points"),
    ],
)
def test_the_checks_speak_of_the_current_data(open_lesson, link, said):
    assert said in words(open_lesson("Broken assumptions", part="checks", **link))


def test_no_verdict_comes_before_the_prediction(open_lesson):
    said = words(open_lesson("Broken assumptions", part="checks", data="engel"))
    assert "Predict first" in said
    assert "Warning" not in said


@pytest.mark.parametrize(("view", "said"), [("linear", "Set 2 bends"), ("influence", "1.39")])
def test_anscombes_other_views(open_lesson, view, said):
    assert said in words(open_lesson("Broken assumptions", part="anscombe", view=view))


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ({"data": "cars"}, "Variance explained: 65%"),
        ({"data": "anscombe2", "degree": 6}, "Left over: 0%"),
        ({"data": "anscombe4", "degree": 2}, "Try a lower degree"),
    ],
)
def test_r2_on_the_current_data(open_lesson, link, said):
    assert said in words(open_lesson("Bigger models", part="explained", **link))


def test_an_influential_point_is_named_by_its_row_in_the_file():
    data = load("far_x")
    assert "Row 120 " in reading(check_up(data.x[:, 0], data.y), "influence", data.row_numbers + 100).finding


def test_many_points_are_sampled_but_keep_their_extremes_and_rings():
    data = generate(50_000)
    drawn, ringed = points_chart(data.x[:, 0], data.y, "x", "y", ringed=[7]).data
    assert len(drawn.y) <= MOST_DRAWN + 4
    assert "a sample of the 50,000" in drawn.name
    assert (min(drawn.y), max(drawn.y), *ringed.y) == (data.y.min(), data.y.max(), data.y[7])


def test_a_chart_counts_far_values_from_a_round_number():
    steps = np.arange(1.0, 13)
    figure = points_chart(1e15 + steps, steps - 1_700_123_000, "x", "y", [Curve([1e15], [-1_700_123_000], "ink")])
    assert (figure.layout.xaxis.title.text, figure.layout.yaxis.title.text) == ("x − 10¹⁵", "y + 1.700123 × 10⁹")
    dots, curve = figure.data
    assert list(dots.x) == list(dots.y) == list(steps)
    assert (*curve.x, *curve.y) == (0, 0)
    assert points_chart(2000 + steps, steps, "Year", "y").layout.xaxis.title.text == "Year"


def test_names_stay_text_and_a_perfect_fit_has_no_residual_plot():
    x = np.arange(9.0)
    checkup = check_up(x, 2 * x)
    layout = fit_chart(x, checkup, "<b>x</b>", "<i>y</i>").layout
    assert "<" not in layout.xaxis.title.text + layout.yaxis.title.text
    assert not any(residual_chart(checkup, check) for check in CHECKS)
