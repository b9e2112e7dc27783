"""Dates as a predictor: a count of days or years, and the way back to a calendar."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .arrays import Floats
from .framing import Range

Moments = NDArray[np.datetime64]
SECONDS = {"day": 86_400, "year": 365.25 * 86_400}
TICK_STEPS = [
    (unit, step)
    for unit, steps in {
        "m": (1, 5, 15, 30),
        "h": (1, 3, 6, 12),
        "D": (1, 2, 7, 14),
        "M": (1, 2, 3, 6),
        "Y": (1, 2, 5, 10, 20, 50, 100, 500, 2000),
    }.items()
    for step in steps
]


@dataclass(frozen=True)
class Calendar:
    first_day: str  # Where x is zero, in ISO form.
    unit: str  # "day" or "year".

    @classmethod
    def of(cls, moments: Moments) -> "Calendar":
        long = (moments.max() - moments.min()) / np.timedelta64(1, "s") > 3 * SECONDS["year"]
        return cls(str(moments.min().astype("datetime64[D]")), "year" if long else "day")

    @property
    def meaning(self) -> str:
        return f"{self.unit}s since {self.first_day}"

    def count(self, moments: Moments) -> Floats:
        return (moments - np.datetime64(self.first_day)) / np.timedelta64(1, "s") / SECONDS[self.unit]

    def moments(self, x: Floats) -> Moments:
        return np.datetime64(self.first_day) + np.rint(1000 * x * SECONDS[self.unit]).astype("timedelta64[ms]")

    def ticks(self, shown: Range, most: int = 5) -> list[tuple[float, str]]:
        """Round dates within a range of x, each with its text."""
        ends = self.moments(np.array([shown.low, shown.high]))
        for unit, step in TICK_STEPS:
            offset = 1970 if unit == "Y" else 0  # NumPy counts from 1970, and round years do not.
            first, last = (ends.astype(f"datetime64[{unit}]").astype(np.int64) + offset) // step
            if last - first <= most:
                break
        marks = (np.arange(first + 1, last + 1) * step - offset).astype(f"datetime64[{unit}]")
        texts = [text[5:].replace("T", " ") if "T" in text else text for text in _iso(marks, unit)]
        return list(zip(self.count(marks.astype("datetime64[ms]")).tolist(), texts, strict=True))


def _iso(marks: Moments, unit: str) -> list[str]:
    return np.datetime_as_string(marks.astype("datetime64[m]") if unit == "h" else marks).tolist()
