import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.typed import TypedNumber, spell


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
