import pytest

from core.words import between, figure, parse_answer


@pytest.mark.parametrize(
    ("value", "text"),
    [(-0.0, "0"), (-1.2345, "−1.23"), (999.6, "1,000"), (123456.7, "123,457"), (2.5e-7, "2.5 × 10⁻⁷")],
)
def test_figures(value, text):
    assert figure(value) == text


def test_a_narrow_range_keeps_its_ends_apart():
    assert between(1900.01, 1900.02) == "1,900.01 to 1,900.02"


@pytest.mark.parametrize(
    ("text", "meanings"),
    [("3/4", [0.75]), ("50 %", [50, 0.5]), ("−2", [-2]), ("1,500", [1500]), ("0,125", [0.125]), ("1/0", []), ("", [])],
)
def test_typed_answers(text, meanings):
    assert parse_answer(text) == meanings
