"""Columns of cells to columns of numbers, dates or text."""

import re
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from typing import TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import compute

from .dates import DATE, TIME, customary_order, proven_order, read_dates, read_times
from .grid import SAMPLE_SIZE, Cells, sample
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
_MISSING_WORDS = (
    *("", "-", "--", "–", "—", "−", ".", "..", "...", "…", "?", "??", "*", ":", "\\N"),
    *("NA", "N/A", "N.A.", "<NA>", "NaN", "-NaN", "NaT", "null", "none", "nil", "missing", "(blank)"),
    *("no data", "not available", "unknown", "absent", "ND", "n.d.", "n/d", "k.A."),
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#NV", "#WERT!"),
)
MISSING = {case(word) for word in _MISSING_WORDS for case in (str, str.lower, str.upper, str.capitalize)}
_MISSING_CELLS = pa.array(MISSING, pa.large_string())


def is_missing(cells: Cells) -> np.ndarray:
    return np.asarray(compute.is_in(pa.array(cells), _MISSING_CELLS))


def kind_of(text: str) -> Kind:
    text = text.strip()
    if text in MISSING:
        return Kind.MISSING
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

    def __init__(self, name: str, cells: Cells, stored: "pd.Series[float] | None") -> None:
        self.name = name
        self.cells = self.present = cells  # `present` leaves out the spellings of "missing"
        self.plain = _plain_values(cells)
        if self.plain is None:
            self.cells = cells.str.strip()
            self.present = self.cells[~is_missing(self.cells)]
            self.plain = _plain_values(self.present)
        self.kind = usual_kind(sample(self.present))
        self.stored = stored
        self.typed = self.present if stored is None else self.present[stored.isna()]  # in need of interpreting
        self.values: pd.Series = self.cells
        self.words = self.present  # neither a value nor missing
        self.remarks: list[str] = []

    def fill(self, values: pd.Series, remarks: list[str]) -> None:
        self.values, self.remarks = values.reindex(self.cells.index), remarks
        if self.stored is not None and self.kind is Kind.NUMBER:
            self.values = self.values.fillna(self.stored)
        self.words = self.present.iloc[:0] if values is self.plain else self.present[self.values.isna()]


def read_columns(columns: list[Column], separator: str, decimal: str | None, day_first: bool | None) -> None:
    """Fill in the values. A column's own cells settle its notation, else the caller, the other columns or custom."""
    numbers = [column for column in columns if column.kind is Kind.NUMBER]
    points_may_group = separator == ";" or decimal == ","
    marks = [proven_mark(column.typed, search=column.plain is None or points_may_group) for column in numbers]
    for column, mark in zip(numbers, _shared(marks, decimal), strict=True):
        mark = mark or customary_mark(column.name, column.typed, separator)
        if column.plain is None or mark == ",":
            column.fill(*read_numbers(column.typed, mark))
        else:
            column.fill(column.plain, [])
        if mark == "." and separator != "," and _all_match(r"[1-9]\d{0,2}\.\d{3}", column.typed):
            column.remarks.append("points were read as decimal marks")
        if re.search("(?i)dat[eu]|day", column.name) and _all_match(r"[34]\d{4}(\.\d+)?|[12]\d{7}", column.present):
            column.remarks.append("the numbers look like codes for dates, and were kept as numbers")

    dates = [column for column in columns if column.kind is Kind.DATE]
    orders = [proven_order(column.present) if column.plain is None else None for column in dates]
    for column, order in zip(dates, _shared(orders, day_first), strict=True):
        if column.plain is None:
            order = customary_order(column.name, column.present) if order is None else order
            column.fill(*read_dates(column.present, order))
        else:
            column.fill(column.plain, [])

    for column in columns:
        if column.kind is Kind.TIME:
            column.fill(*read_times(column.present))
        elif column.kind is Kind.TEXT:
            texts = sample(column.present)
            if 4 * sum(bool(re.match(r"\W*\d", text)) for text in texts) > len(texts):
                column.remarks.append("too few cells are numbers or whole dates, so all were kept as text")


def _shared(proven: list[Choice | None], given: Choice | None) -> list[Choice | None]:
    """Each column's own choice, else the given one, else the one on which the others agree."""
    found = set(proven) - {None}
    fallback = found.pop() if given is None and len(found) == 1 else given
    return [fallback if choice is None else choice for choice in proven]


def _plain_values(cells: Cells) -> pd.Series | None:
    """The quick way for a column that holds nothing but bare numbers, or nothing but ISO dates."""
    array = pa.array(cells)
    for dtype in ("float64", "timestamp[us]"):
        with suppress(pa.ArrowInvalid):
            array[:SAMPLE_SIZE].cast(dtype)  # Failing on a whole column is slow.
            values = np.array(array.cast(dtype))
            return pd.Series(values, cells.index, copy=False) if np.isfinite(values).all() else None
    return None


def _all_match(pattern: str, cells: Cells) -> bool:
    return len(cells) > 0 and all(re.fullmatch(pattern, text) for text in sample(cells))
