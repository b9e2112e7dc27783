"""A file's cells, and how many there may be. Every column and mask has a place for each row."""

from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from numpy.typing import NDArray
from pyarrow import compute

from ..problem import DataProblem

MEGABYTE = 2**20
MAX_BYTES, MAX_UNPACKED_BYTES = 50 * MEGABYTE, 200 * MEGABYTE
MAX_ROWS, MAX_COLUMNS = 1_000_000, 500

Cells: TypeAlias = pa.Array  # "" where blank, and null where set aside. A Series costs far more for each step.
Mask: TypeAlias = NDArray[np.bool_]
Places: TypeAlias = NDArray[np.intp]  # a row's place is one less than its number
Floats: TypeAlias = NDArray[np.float64]
SAMPLE_SIZE = 32
_INVISIBLE = dict.fromkeys("\0\x1a\ufeff\u200b\u200e\u200f", "")
_PLAIN = _INVISIBLE | dict(zip("\u00a0\u2009\u202f０１２３４５６７８９．－", "   0123456789.-", strict=True))
_PLAIN |= dict.fromkeys(["\r\r\n", "\r\n", "\r"], "\n")
_SPREAD = np.sort(np.arange(SAMPLE_SIZE) * (5**0.5 - 1) / 2 % 1)  # by the golden ratio
without = partial(compute.replace_substring_regex, replacement="")


@dataclass(frozen=True)
class Grid:
    """Every row of a file or sheet as text, padded to one width."""

    columns: list[Cells]
    widths: NDArray[np.integer]  # how many cells each row had before the padding
    separator: str = "\t"
    notes: list[str] = field(default_factory=list)
    stored: Floats | None = None  # a workbook's own numbers, which need no interpreting; NaN elsewhere
    hidden: Mask | bool = False  # the rows that a workbook hides

    def rows(self, places: Places) -> list[tuple[str, ...]]:
        taken = pa.record_batch(self.columns, [""] * len(self.columns)).take(places)
        return list(zip(*(column.to_pylist() for column in taken.columns), strict=True))


def check_size(rows: int, columns: int, max_cells: float = np.inf, spare_columns: int = 10) -> None:
    """Refuse a rectangle of cells before memory is spent on it: one far-away cell can ask for billions."""
    if rows > MAX_ROWS:
        raise DataProblem(f"The file has more than {MAX_ROWS:,} rows, which is the limit.")
    if columns > MAX_COLUMNS + spare_columns:  # Some may be margins.
        raise DataProblem(f"The file has more than {MAX_COLUMNS:,} columns, which is the limit.")
    if rows * columns > max_cells:
        raise DataProblem(f"The file spans more than {max_cells:,} cells. Look for a stray cell far from the table.")


def only(cells: Cells, wanted: Mask) -> Cells:
    """The cells with all but the wanted ones set aside. No text is copied."""
    validity = pa.py_buffer(np.packbits(wanted, bitorder="little"))
    return pa.Array.from_buffers(cells.type, len(cells), [validity, *cells.buffers()[1:]])


def containing(cells: Cells, pattern: str) -> Mask:
    found = np.array(cells.is_valid())
    found[found] = compute.match_substring_regex(cells.drop_null(), pattern)  # It would search the nulls too.
    return found


def spread(count: int) -> Places:
    """Up to SAMPLE_SIZE places across a range, at uneven steps so that no repeating layout can hide."""
    return np.arange(count) if count <= SAMPLE_SIZE else (_SPREAD * count).astype(np.intp)


def sample(cells: Cells) -> list[str]:
    cells = cells.drop_null() if 4 * cells.null_count > len(cells) else cells
    return cells.take(spread(len(cells))).drop_null().to_pylist()


def plain(text: str) -> str:
    """The text without invisible characters, and with one kind of space, digit and line end."""
    for written, replacement in _PLAIN.items():
        if written[0] in text:  # far quicker than `translate`, or a `replace` that finds nothing
            text = text.replace(written, replacement)
    return text
