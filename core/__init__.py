"""Straight lines and planes by maximum likelihood, under a choice of noise."""

from typing import TYPE_CHECKING, Any

from .datasets import DATASETS, Dataset, generate, load
from .fitting import Line, fit, score
from .noise import FAMILIES, Noise, family
from .problem import DataProblem

if TYPE_CHECKING:
    from .reading import read_table

__all__ = [
    "DATASETS",
    "FAMILIES",
    "DataProblem",
    "Dataset",
    "Line",
    "Noise",
    "family",
    "fit",
    "generate",
    "load",
    "read_table",
    "score",
]


def __getattr__(name: str) -> Any:
    # The reader brings in pandas, which would add a third of a second to the first picture.
    if name == "read_table":
        from .reading import read_table

        return read_table
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
