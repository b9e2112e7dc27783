"""For stages that are sent every step of a dial at once: which sample to show, and how to keep the answer small."""

from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from .bridge import Request

MOST_SAMPLES = 2**31


def sample_number(request: Request) -> int:
    return int(request.number("sample", 1, 0, MOST_SAMPLES))


def brief(value: Any) -> Any:
    """With every array rounded to what a picture can show, since an answer holds all the steps of its dial."""
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict):
        return {name: brief(part) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return [brief(part) for part in value]
    return value.round(3) if isinstance(value, np.ndarray) and value.dtype.kind == "f" else value
