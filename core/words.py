"""Numbers as they appear in sentences."""

from .arrays import Floats

RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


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
