"""A column of text cells, held by Arrow so that a million of them cost no Python objects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa  # type: ignore[import-untyped]
import pyarrow.compute as pc  # type: ignore[import-untyped]
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
Positions = NDArray[np.intp]

SAMPLE_SIZE = 32


def spread(count: int) -> Positions:
    """Up to SAMPLE_SIZE positions across a range, at uneven steps so that no repeating layout can hide."""
    if count <= SAMPLE_SIZE:
        return np.arange(count)
    golden_ratio = (5**0.5 - 1) / 2
    return np.sort((np.arange(SAMPLE_SIZE) * golden_ratio % 1 * count).astype(np.intp))


@dataclass(frozen=True)
class Cells:
    """Cells as text, "" where blank. Patterns keep to the syntax that RE2 and Python's `re` share."""

    array: pa.StringArray
    stored: Floats | None = None  # a workbook's own numbers, which need no interpreting; NaN elsewhere

    @classmethod
    def of(cls, texts: Sequence[str], stored: Floats | None = None) -> Self:
        return cls(pa.array(texts, pa.string()), stored).trimmed()

    @classmethod
    def joined(cls, columns: Sequence[Self], separator: str = "") -> Self:
        whole = pc.binary_join_element_wise(*(cells.array for cells in columns), separator)
        return cls(pc.utf8_rtrim(whole, separator))

    def __len__(self) -> int:
        return len(self.array)

    def at(self, rows: Positions) -> Self:
        """The cells at ascending positions. An unbroken run is not copied."""
        unbroken = len(rows) > SAMPLE_SIZE and rows[-1] - rows[0] + 1 == len(rows)
        array = self.array.slice(rows[0], len(rows)) if unbroken else self.array.take(rows)
        return type(self)(array, None if self.stored is None else self.stored[rows])

    def picked(self, choices: NDArray[np.integer]) -> Self:
        """One of these cells for each choice, in any order and with repeats."""
        return type(self)(self.array.take(choices))

    def where(self, wanted: Mask) -> Self:
        return self if wanted.all() else self.at(np.flatnonzero(wanted))

    def sample(self) -> Self:
        return self.at(spread(len(self)))

    def texts(self) -> list[str]:
        return list(self.array.to_pylist())

    def text(self, row: int | np.intp) -> str:
        return str(self.array[row].as_py())

    def series(self) -> "pd.Series[str]":
        return pd.Series(pd.array(self.array, dtype="str"))

    def distinct(self) -> tuple[list[str], Positions]:
        """The different texts, and which of them each cell holds."""
        encoded = self.array.dictionary_encode()
        return encoded.dictionary.to_pylist(), encoded.indices.to_numpy()

    def filled(self) -> Mask:
        return np.asarray(pc.binary_length(self.array)) > 0

    def among(self, others: Self) -> Mask:
        return np.asarray(pc.is_in(self.array, others.array))

    def containing(self, pattern: str) -> Mask:
        return np.asarray(pc.match_substring_regex(self.array, pattern))

    def matching(self, pattern: str) -> Mask:
        return self.containing(f"^(?:{pattern})$")

    def holds(self, characters: str) -> bool:
        """Whether any cell has one of these ASCII characters, at the speed of a memory scan."""
        content, ends = self._bytes()
        return any((content[ends[0] : ends[-1]] == byte).any() for byte in characters.encode())

    def ending_in_digit(self) -> Mask:
        content, ends = self._bytes()
        last = content.take(ends[1:] - 1) if len(content) else np.zeros(len(self), np.uint8)
        return (last >= ord("0")) & (last <= ord("9")) & (ends[1:] > ends[:-1])

    def _bytes(self) -> tuple[NDArray[np.uint8], NDArray[np.int32]]:
        """Arrow's own buffer of UTF-8, and the boundaries of the cells in it."""
        _, offsets, data = self.array.buffers()
        ends = np.frombuffer(offsets, np.int32, len(self) + 1, 4 * self.array.offset)
        return np.frombuffer(data, np.uint8), ends

    def trimmed(self) -> Self:
        content, _ = self._bytes()
        spaceless = content.view(np.int8).min(initial=127) > ord(" ")  # Bytes past ASCII count as negative.
        return self if spaceless else type(self)(pc.utf8_trim_whitespace(self.array), self.stored)

    def replace(self, old: str, new: str) -> Self:
        return type(self)(pc.replace_substring(self.array, old, new))

    def without(self, pattern: str) -> Self:
        return type(self)(pc.replace_substring_regex(self.array, pattern, ""))

    def parts(self, pattern: str) -> dict[str, Self]:
        """The named groups of a pattern, blank for a cell that does not match as a whole."""
        found = pc.extract_regex(self.array, f"^(?:{pattern})$")
        groups = zip(found.type, found.flatten(), strict=True)
        return {field.name: type(self)(group.fill_null("")) for field, group in groups}

    def cast(self, kind: str) -> NDArray[Any] | None:
        """Every cell as an Arrow type such as "float64", or None unless all are written in its plain form."""
        try:
            self.array.slice(0, SAMPLE_SIZE).cast(kind)  # Failing on a whole column is slow.
            return np.asarray(self.array.cast(kind))
        except pa.ArrowInvalid:
            return None

    def floats(self) -> Floats:
        """Cells known to be plain numbers or blank, with NaN for the blanks."""
        return np.asarray(pc.if_else(self.filled(), self.array, "nan").cast("float64"))
