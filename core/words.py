"""Numbers as they appear in sentences."""

from .arrays import Floats


def figure(value: float, digits: int = 3) -> str:
    """To that many significant digits, with a true minus sign and no exponent unless it is extreme."""
    text = f"{value:,.0f}" if 10**digits - 0.5 <= abs(value) < 1e9 else f"{value + 0.0:,.{digits}g}"
    return text.replace("-", "−")


def equation(coef: Floats, left: str = "ŷ") -> str:
    intercept, slope = coef
    return f"{left} = {figure(intercept)} {'−' if slope < 0 else '+'} {figure(abs(slope))} x"
