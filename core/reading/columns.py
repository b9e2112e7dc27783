"""Columns of cells to columns of numbers, dates or text."""

import re
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from typing import TypeVar

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import compute

from .dates import DATE, TIME, customary_order, proven_order, read_dates, read_times
from .grid import SAMPLE_SIZE, Cells, Grid, Mask, only, sample
from .numbers import NUMBER, customary_mark, proven_mark, read_numbers

Choice = TypeVar("Choice")


class Kind(Enum):
    NUMBER = "a number"
    DATE = "a date"
    TIME = "a time"
    TEXT = "text"
    MISSING = "missing"


VALUE_KINDS = (Kind.NUMBER, Kind.DATE, Kind.TIME)
VALUE = re.compile(f"(?P<NUMBER>{NUMBER})|(?P<DATE>{DATE})|(?P<TIME>{TIME})", re.ASCII)
NUMERAL = re.compile(r"\W*\d")
LIKE_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
DATE_CODE = re.compile(r"[34]\d{4}(\.\d+)?|[12]\d{7}")  # as a spreadsheet counts days, or 20240131
_MISSING_WORDS = (
    *("", "-", "--", "–", "—", "−", ".", "..", "...", "…", "?", "??", "*", ":", "\\N"),
    *("NA", "N/A", "N.A.", "<NA>", "NaN", "-NaN", "NaT", "null", "none", "nil", "missing", "(blank)"),
    *("no data", "not available", "unknown", "absent", "ND", "n.d.", "n/d", "k.A."),
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#NV", "#WERT!"),
)
MISSING = {case(word) for word in _MISSING_WORDS for case in (str, str.lower, str.upper, str.capitalize)}
_MISSING_CELLS = pa.array(MISSING, pa.large_string())


def is_missing(cells: Cells) -> Mask:
    return np.asarray(compute.is_in(cells, _MISSING_CELLS))


def kind_of(text: str) -> Kind:
    text = text.strip()
    if text in MISSING:
        return Kind.MISSING
    if text.replace(".", "", 1).isdecimal() and text.isascii():  # the usual case, without the long pattern
        return Kind.NUMBER
    match = VALUE.fullmatch(text) if len(text) < 400 else None
    return Kind[str(match.lastgroup)] if match else Kind.TEXT


def is_value(text: str) -> bool:
    return kind_of(text) in VALUE_KINDS


def usual_kind(texts: Iterable[str]) -> Kind:
    """The kind of value in at least half of the cells that are not missing, or else text."""
    kinds: list[Kind] = [kind for kind in map(kind_of, texts) if kind is not Kind.MISSING]
    usual = max(VALUE_KINDS, key=kinds.count)
    return usual if kinds and 2 * kinds.count(usual) >= len(kinds) else Kind.TEXT


class Column:
    """One column's cells and, once `read_columns` has seen the whole table, their values."""

    def __init__(self, grid: Grid, rows: Mask, place: int, name: str) -> None:
        self.name, self.stored = name, None if grid.stored is None else grid.stored[:, place]
        self.cells = self.present = only(grid.columns[place], rows)  # `present` sets aside the spellings of "missing"
        self.is_present, self.plain = rows, _plain_values(self.cells, rows)
        if self.plain is None:
            self.cells = compute.utf8_trim_whitespace(self.cells)
            self.is_present = rows & ~is_missing(self.cells)
            self.present = only(self.cells, self.is_present)
            self.plain = _plain_values(self.present, self.is_present)
        self.typed, self.sample = self.present, sample(self.present)  # in need of interpreting
        self.kind = usual_kind(self.sample if self.plain is None else self.sample[:1])
        if self.stored is not None:
            self.typed = only(self.cells, self.is_present & np.isnan(self.stored))
            self.sample = sample(self.typed)
        self.values: np.ndarray = np.empty(0) if self.plain is None else self.plain
        self.is_word = self.is_present & (self.kind is Kind.TEXT)  # neither a value nor missing
        self.remarks: list[str] = []

    def fill(self, values: np.ndarray, remarks: list[str]) -> None:
        if self.stored is not None and self.kind is Kind.NUMBER:
            values = np.where(np.isnan(values), self.stored, values)
        self.values, self.remarks = values, remarks
        self.is_word = self.is_present & np.isnan(values)

    def word(self, row: int) -> str:
        return self.cells[row].as_py() if self.is_word[row] else ""


def read_columns(columns: list[Column], separator: str, decimal: str | None, day_first: bool | None) -> None:
    """Fill in the values. A column's own cells settle its notation, else the caller, the other columns or custom."""
    numbers = [column for column in columns if column.kind is Kind.NUMBER]
    points_may_group = separator == ";" or decimal == ","
    marks = [proven_mark(column.typed, column.sample, column.plain is None or points_may_group) for column in numbers]
    for column, mark in zip(numbers, _shared(marks, decimal), strict=True):
        mark = mark or customary_mark(column.name, column.typed, column.sample, separator)
        if column.plain is None or mark == ",":
            column.fill(*read_numbers(column.typed, mark))
        if mark == "." and separator != "," and column.sample and all(map(LIKE_THOUSANDS.fullmatch, column.sample)):
            column.remarks.append("points were read as decimal marks")
        if re.search("(?i)dat[eu]|day", column.name) and all(map(DATE_CODE.fullmatch, sample(column.present))):
            column.remarks.append("the numbers look like codes for dates, and were kept as numbers")

    dates = [column for column in columns if column.kind is Kind.DATE and column.plain is None]
    for column, order in zip(dates, _shared([proven_order(date.present) for date in dates], day_first), strict=True):
        order = customary_order(column.name, column.present) if order is None else order
        column.fill(*read_dates(column.present, order))

    for column in columns:
        if column.kind is Kind.TIME:
            column.fill(*read_times(column.present))
        elif column.kind is Kind.TEXT and 4 * sum(map(bool, map(NUMERAL.match, column.sample))) > len(column.sample):
            column.remarks.append("too few cells are numbers or whole dates, so all were kept as text")


def _shared(proven: list[Choice | None], given: Choice | None) -> list[Choice | None]:
    """Each column's own choice, else the given one, else the one on which the others agree."""
    found = set(proven) - {None}
    fallback = found.pop() if given is None and len(found) == 1 else given
    return [fallback if choice is None else choice for choice in proven]


def _plain_values(cells: Cells, rows: Mask) -> np.ndarray | None:
    """The quick way for a column that holds nothing but bare numbers, or nothing but ISO dates."""
    for dtype in map(np.dtype, ("float64", "datetime64[us]")):
        with suppress(pa.ArrowInvalid):
            cells[:SAMPLE_SIZE].cast(pa.from_numpy_dtype(dtype))  # Failing on a whole column is slow.
            values = np.frombuffer(cells.cast(pa.from_numpy_dtype(dtype)).buffers()[1], dtype, len(cells))
            values[~rows] = None
            return values if np.array_equal(np.isfinite(values), rows) else None
    return None
