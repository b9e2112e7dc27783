"""Predicting y at a new x, in the report of Your data."""

import pytest


def page(app):
    assert not app.exception
    return " ".join(element.proto.body for element in app.get("html"))


def type_x(app, text):
    return page(next(box for box in app.text_input if box.label.startswith("New value")).set_value(text).run())


def test_a_typed_x_gets_both_intervals_and_a_word_if_it_is_extrapolation(open_lesson):
    app = open_lesson("Your data", data="cars")
    shown = type_x(app, "21")
    # statsmodels: OLS(dist, speed).fit().get_prediction at 21, without and with obs=True.
    assert "58.6 to 71.41" in shown
    assert "33.42 to 96.58" in shown
    assert "extrapolation" not in shown
    assert "extrapolation" in type_x(app, "26")


@pytest.mark.parametrize("text", ["fast", "nan"])
def test_what_is_not_a_number_gets_a_sentence(open_lesson, text):
    shown = type_x(open_lesson("Your data", data="cars"), text)
    assert "Type a number, such as 15." in shown
    assert "One new point" not in shown
