import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.typed import TypedNumber, readings_in_column, spell, spell_plainly


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("3/4", [0.75]),
        ("50 %", [0.5]),
        ("− 2", [-2]),
        ("—2", [-2]),
        ("+.5", [0.5]),
        ("= 0.006.", [0.006]),
        ("16 per cent", [0.16]),
        ("0,125", [0.125]),
        ("1,500", [1500, 1.5]),
        ("1.500", [1.5, 1500]),
        ("1,234.5", [1234.5]),
        ("1.234,5", [1234.5]),
        ("1.234.567", [1234567]),
        ("1\u202f234,5", [1234.5]),
        ("1’234", [1234]),
        ("1,00,000", [100000]),
        ("0.000 02", [2e-5]),
        ("-10 1/2", [-10.5]),
        ("10½", [10.5]),
        ("½", [0.5]),
        ("1/-4", [-0.25]),
        ("59/1,250", [0.0472, 47.2]),
        ("2 × 10⁻³", [0.002]),
        ("2x10^3", [2000]),
        ("٣٫٥", [3.5]),
        ("７５％", [0.75]),
        ("\ufeff4\u2060", [4]),
        *((text, []) for text in ("", ".", "1/0", "10²", "1 2", "1,2,3", "--4", "3-4", "1/2/3", "9e999")),
    ],
)
def test_a_number_has_each_reading_that_a_person_could_mean(text, values):
    assert [typed.as_share.value for typed in TypedNumber.readings(text)] == pytest.approx(values, rel=1e-15, abs=0)


@given(st.text("0123456789 ,./%-+e½²'", max_size=12) | st.text(max_size=6))
def test_any_text_is_read_or_passed_over(text):
    for typed in TypedNumber.readings(text):
        assert math.isfinite(typed.value)
        assert TypedNumber.readings(spell(typed.value))[0].value == pytest.approx(typed.value, rel=0.006, abs=0)


@pytest.mark.parametrize(
    ("text", "column", "values"),
    [
        ("90%", [0, 2, 50, 100], [90]),
        ("90%", [10, 60], [90]),
        ("90%", [0.1, 0.5, 0.8], [0.9]),
        ("1%", [0.01, 0.5, 1], [1, 0.01]),
        ("1,250", [1.5, 2, 13], [1.25]),
        ("1,250", [0, 300, 900], [1250]),
        ("1.250", [300, 9000], [1250]),
        ("1,250", [0.5, 5000], [1250, 1.25]),
        ("21.5k", [900, 35_000], [21_500]),
        ("1,2 M", [9e5, 2e6], [1.2e6]),
        ("k", [1, 2], []),
        ("1e9", [1, 2], [1e9]),
        ("0%", [0.1, 0.2], [0]),
        ("1e200", [1, 2], []),
        ("many", [1, 2], []),
    ],
)
def test_a_new_value_is_read_as_its_column_suggests(text, column, values):
    assert readings_in_column(text, np.array(column, float)) == values


@pytest.mark.parametrize("value", [1.234, 1234.0, -12.345, 0.9, 1e-9])
def test_a_plain_spelling_has_one_reading(value):
    assert [number.value for number in TypedNumber.readings(spell_plainly(value))] == [value]
