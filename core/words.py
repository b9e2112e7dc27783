"""Numbers as they appear in sentences."""

import re

from .arrays import Floats

RAISED = str.maketrans("-.0123456789", "⁻·⁰¹²³⁴⁵⁶⁷⁸⁹")


def figure(value: float, digits: int = 3) -> str:
    """To that many significant digits, with a true minus sign and no exponent unless it is extreme."""
    text = f"{value:,.0f}" if 10**digits - 0.5 <= abs(value) < 1e9 else f"{value + 0.0:,.{digits}g}"
    mantissa, _, exponent = text.partition("e")
    power = f" × 10{str(int(exponent)).translate(RAISED)}" if exponent else ""
    return mantissa.replace("-", "−") + power


def equation(coef: Floats, left: str = "ŷ") -> str:
    intercept, slope = coef
    return f"{left} = {figure(intercept)} {'−' if slope < 0 else '+'} {figure(abs(slope))} x"


def verdict(favoured: list[str]) -> str:
    """On the families whose AIC is within 2 of the lowest."""
    if len(favoured) > 1:
        return f"No clear favourite: {', '.join(favoured[:-1])} and {favoured[-1]} are within 2 of the lowest AIC."
    return f"The data favour {favoured[0]} noise: it has the lowest AIC." if favoured else ""


def between(low: float, high: float) -> str:
    """A range, with digits enough to tell its ends apart."""
    digits = digits_apart(low, high)
    return f"{figure(low, digits)} to {figure(high, digits)}"


def digits_apart(low: float, high: float) -> int:
    return next((d for d in range(4, 17) if figure(low, d - 1) != figure(high, d - 1)), 17)


def parse_answer(text: str) -> list[float]:
    """What a typed answer may mean: 0.75, 3/4 or 75%, which could be a share or a percentage. Empty if not a number."""
    plain = text.replace("−", "-").replace(" ", "")
    plain = plain.replace(",", "" if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?%?", plain) else ".")
    top, _, bottom = plain.removesuffix("%").partition("/")
    try:
        value = float(top) / float(bottom or 1)
    except (ValueError, ZeroDivisionError):
        return []
    return [value, value / 100] if plain.endswith("%") else [value]
