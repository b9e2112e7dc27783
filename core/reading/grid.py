"""A file's cells, before anything is known of their meaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa  # type: ignore[import-untyped]
from numpy.typing import NDArray
from pyarrow import compute

Cells: TypeAlias = "pd.Series[str]"  # by row number, "" where blank
Data = TypeVar("Data", pd.Series, pd.DataFrame)
SAMPLE_SIZE = 32


@dataclass(frozen=True)
class Grid:
    """Every row of a file or sheet as text, padded to one width and numbered from 1."""

    cells: pd.DataFrame
    widths: "pd.Series[int]"  # how many cells each row had before the padding
    separator: str = "\t"
    notes: Sequence[str] = ()
    stored: pd.DataFrame | None = None  # a workbook's own numbers, which need no interpreting; NaN elsewhere


def at(data: Data, rows: pd.Index) -> Data:
    """`data.loc[rows]` for ascending rows, without copying an unbroken run."""
    unbroken = len(rows) and rows[-1] - rows[0] + 1 == len(rows)
    return data.loc[rows[0] : rows[-1]] if unbroken else data.loc[rows]


def rows_where(wanted: "pd.Series[bool]") -> pd.Index:
    return wanted.index.take(np.flatnonzero(wanted.to_numpy()))


def containing(cells: Cells, pattern: str) -> NDArray[np.bool_]:
    """As `cells.str.contains`, which spends a millisecond on vetting a long pattern."""
    return np.asarray(compute.match_substring_regex(pa.array(cells), pattern))


def spread(count: int) -> NDArray[np.intp]:
    """Up to SAMPLE_SIZE positions across a range, at uneven steps so that no repeating layout can hide."""
    if count <= SAMPLE_SIZE:
        return np.arange(count)
    golden_ratio = (5**0.5 - 1) / 2
    return np.sort((np.arange(SAMPLE_SIZE) * golden_ratio % 1 * count).astype(np.intp))


def sample(cells: Cells) -> list[str]:
    return pa.array(cells).take(spread(len(cells))).to_pylist()


def visible(text: str) -> str:
    """The text without invisible characters, and with one kind of space."""
    for characters, replacement in (("\0\x1a\ufeff\u200b\u200e\u200f", ""), ("\u00a0\u2009\u202f", " ")):
        for character in characters:
            if character in text:  # far quicker than a `replace` that finds nothing
                text = text.replace(character, replacement)
    return text
