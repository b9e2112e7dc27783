import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import words
from core.typed import TypedNumber
from core.words import between, figure

CASES = json.loads((Path(__file__).parent.parent / "number_cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("name", "case"), [(name, case) for name in CASES for case in CASES[name]], ids=str)
def test_the_cases_that_javascript_is_held_to(name, case):
    *arguments, wanted = case
    assert getattr(words, name)(*(float("nan") if value is None else value for value in arguments)) == wanted


@pytest.mark.parametrize(
    ("value", "text"),
    [(-0.0, "0"), (0.8, "0.8"), (100, "100"), (10.5, "10.5"), (90 / 8, "11.3"), (2e4, "20,000"), (2e-7, "2 × 10⁻⁷")],
)
def test_prose_drops_only_the_zeros_that_say_nothing(value, text):
    assert figure(value) == text


@given(st.floats(1e-4, 1e9), st.integers(1, 17))
def test_a_figure_reads_back_to_within_half_its_last_digit(value, digits):
    typed = TypedNumber.readings(figure(-value, digits))[0]
    assert typed.value == pytest.approx(-value, rel=5.0001 * 10.0**-digits)


def test_a_narrow_range_keeps_its_ends_apart():
    assert between(1900.01, 1900.02) == "1900.01 to 1900.02"
