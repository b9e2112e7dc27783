"""A number as a person types it."""

import math
import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from .arrays import LARGEST, Floats
from .words import figure

# The decimal mark, and the mark between thousands, in the two ways that the world writes them.
CONVENTIONS = ((".", ","), (",", "."))
LOOKALIKES = str.maketrans({"−": "-", "⁄": "/", "∕": "/", "٫": ".", "·": ".", "。": ".", "٬": "'", "’": "'", "٪": "%"})
MULTIPLES = {"k": "e3", "M": "e6"}  # as the charts' axes write them
# A sign, the whole part of a mixed number, a number, what it is divided by, and a per cent sign.
PARTS = re.compile(r"([-+]?)(?:(\d{1,9}) (?=\d+/\d+%?$))?([^-/%][^/%]*)(?:/([^/%]+))?(%?)")


@dataclass(frozen=True)
class TypedNumber:
    value: float
    last_place: float = 0  # What its last digit is worth. Zero for a fraction, which is exact.
    has_percent_sign: bool = False  # The value is then still out of 100.

    @classmethod
    def readings(cls, text: str) -> list["TypedNumber"]:
        """Of such as 0.75, 0,75, 3/4, 10 1/2, 75% or 2 × 10⁻³. There are two of 1,386, the commoner first."""
        found = PARTS.fullmatch(_plain(text))
        if not found:
            return []
        sign, whole, above, below, percent = found.groups()
        numbers = []
        for marks in CONVENTIONS:
            top, bottom = _decimal(above, *marks), _decimal(below or "1", *marks)
            if top is None or not bottom:
                continue
            size = int(whole or 0) + top / bottom
            last_place = 0 if below else float(Decimal(1).scaleb(int(top.as_tuple().exponent)))
            if math.isfinite(size) and math.isfinite(last_place):
                numbers.append(cls(float(-size if sign == "-" else size), last_place, bool(percent)))
        return list(dict.fromkeys(numbers))

    @property
    def as_share(self) -> "TypedNumber":
        """With 75% as 0.75."""
        return TypedNumber(self.value / 100, self.last_place / 100) if self.has_percent_sign else self

    def times(self, factor: float) -> "TypedNumber":
        return replace(self, value=factor * self.value, last_place=factor * self.last_place)

    def rounds(self, exact: float) -> bool:
        """Is it that number, rounded to its last digit?"""
        return abs(self.value - exact) <= self.last_place / 2 + 1e-9 * abs(exact)

    def rounds_well(self, exact: float) -> bool:
        """To two figures or more."""
        return self.rounds(exact) and abs(self.value) >= 9.5 * self.last_place

    def rounds_to_its_zeros(self, exact: float) -> bool:
        """The zeros that end a whole number may only be holding places, as in 2400 for 2396."""
        coarser = replace(self, last_place=10 * self.last_place)
        if self.last_place < 1 or self.value % coarser.last_place or abs(exact) < 9.95 * coarser.last_place:
            return False
        return coarser.rounds_well(exact) or coarser.rounds_to_its_zeros(exact)


def spell(value: float) -> str:
    """In full, unless it is a fraction whose digits never end. It has no commas, which could be read in two ways."""
    return figure(value, 12 if math.isclose(float(f"{value:.12g}"), value, rel_tol=1e-15) else 3).replace(",", "")


def spell_plainly(value: float) -> str:
    """So that it has one reading: 1.234 might be a thousand and more, but not 1.2340."""
    text = repr(value).removesuffix(".0")
    return text + "0" * (len(TypedNumber.readings(text)) > 1)


def readings_in_column(text: str, column: Floats) -> list[float]:
    """What it may mean as one more of these values. 90% is 90 or 0.9, and 1,250 is 1250 or 1.25.

    A reading is dropped if its size is ten times as far from the column's sizes as another's is.
    """
    numbers = TypedNumber.readings(re.sub(r"[kM]$", lambda end: MULTIPLES[end[0]], text.strip()))
    if np.median(np.abs(column)) < 2:  # Only then may it hold shares. A table's own 90% is read as 90.
        numbers += [number.as_share for number in numbers]
    values = list(dict.fromkeys(number.value for number in numbers if abs(number.value) <= LARGEST))
    if len(values) < 2:
        return values
    sizes, own = np.abs(column[column != 0]), np.abs(values)
    with np.errstate(divide="ignore", over="ignore"):
        distances = np.maximum(1, np.maximum(sizes.min() / own, own / sizes.max()))
    return [value for value, distance in zip(values, distances, strict=True) if distance / 10 < distances.min()]


def _plain(text: str) -> str:
    """With a keyboard's own signs, one space between digits at most, and none elsewhere."""
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)  # Or NFKC would make 101/2 of 10½,
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", text)  # and 102 of 10².
    text = unicodedata.normalize("NFKC", text).translate(LOOKALIKES).lower()
    kinds = {"Cf": "", "Pd": "-"}  # Invisible marks, and dashes.
    text = " ".join("".join(kinds.get(unicodedata.category(sign), sign) for sign in text).split())
    text = re.sub(r"(?<!\d) | (?!\d)", "", text).removeprefix("=").removesuffix(".").replace("percent", "%")
    return re.sub(r"[x×*]10\^", "e", text)


def _decimal(text: str, point: str, separator: str) -> Decimal | None:
    between = f"[ '{separator}]"
    grouped = rf"(?!0)\d{{1,3}}(?:{between}\d{{2,3}})*{between}\d{{3}}"  # Some are of two, in India.
    fraction = rf"[{point}](?:\d{{3}} )*\d*"
    if not re.fullmatch(rf"-?(?=[{point}]?\d)(?:{grouped}|\d*)(?:{fraction})?(?:e[-+]?\d{{1,3}})?", text):
        return None
    return Decimal(re.sub(between, "", text).replace(point, "."))
