"""A number as a person types it."""

import math
import re
from dataclasses import dataclass
from decimal import Decimal

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?"


@dataclass(frozen=True)
class TypedNumber:
    value: float
    last_place: float = 0  # What its last digit is worth. Zero for a fraction, which is exact.

    @classmethod
    def read(cls, text: str, in_percent: bool = False) -> "TypedNumber | None":
        """Such as 0.75, 0,75, 3/4, 75% or 1,400."""
        plain = re.sub(r"\s", "", text).replace("−", "-").lower()
        plain = plain.replace(",", "" if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?%?", plain) else ".")
        found = re.fullmatch(rf"({NUMBER})(?:/({NUMBER}))?(%?)", plain)
        if not found or float(found[2] or 1) == 0:
            return None
        unit = 0.01 if found[3] and not in_percent else 1
        value = unit * float(found[1]) / float(found[2] or 1)
        last_place = 0 if found[2] else float(Decimal(1).scaleb(int(Decimal(found[1]).as_tuple().exponent)))
        return cls(value, unit * last_place) if math.isfinite(value) else None
