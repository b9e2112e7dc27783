"""Columns of cells to columns of numbers, dates or text."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import compute

from .dates import DATE, TIME, read_dates, read_times
from .grid import SAMPLE_SIZE, Cells, Grid, Mask, only, sample
from .numbers import BARE, FLAG, NUMBER, customary_mark, proven_mark, read_numbers, unit_of, usual_unit
from .table import Answers, quoted


class Kind(Enum):
    NUMBER = "a number"
    DATE = "a date"
    TIME = "a time"
    TEXT = "text"
    MISSING = "missing"


VALUE_KINDS = (Kind.NUMBER, Kind.DATE, Kind.TIME)
VALUE = re.compile(f"(?P<DATE>{DATE})|(?P<TIME>{TIME})|(?P<NUMBER>{NUMBER})", re.ASCII)
WORD_BEFORE = re.compile(r"\D+ (?=\d)|\D+(?=\d+\.\d)")  # as in "Week 3" and "T21.5", but not the name "S3"
LIKE_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
DATE_CODE = re.compile(r"[34]\d{4}(\.\d+)?|[12]\d{7}")  # as a spreadsheet counts days, or 20240131
_MISSING_WORDS = (
    *("", "-", "--", "---", "–", "—", "−", ".", "..", "...", "…", "?", "??", "*", "***", ":", "\\N"),
    *("NA", "N/A", "N.A.", "<NA>", "NaN", "-NaN", "NaT", "null", "none", "nil", "missing", "(blank)"),
    *("no data", "not available", "unknown", "absent", "ND", "n.d.", "n/d", "k.A."),
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#NV", "#WERT!"),
    *(f": {flag}" for flag in ("b", "c", "d", "n", "u", "z", "m", "bu", "@C", "@N")),
)
MISSING = {case(word) for word in _MISSING_WORDS for case in (str, str.lower, str.upper, str.capitalize)}
_MISSING_CELLS = pa.array(MISSING, pa.large_string())


def is_missing(cells: Cells) -> Mask:
    return np.asarray(compute.is_in(cells, _MISSING_CELLS))


def kind_of(text: str) -> Kind:
    text = text.strip()
    if BARE.fullmatch(text):  # the usual case, without the long pattern
        return Kind.NUMBER
    match = VALUE.fullmatch(text) if len(text) < 400 else None
    return Kind.MISSING if text in MISSING else Kind[str(match.lastgroup)] if match else Kind.TEXT


def is_value(text: str) -> bool:
    return kind_of(text) in VALUE_KINDS


class Form(NamedTuple):
    """The kind of value that a column holds, and the unit that its numbers share."""

    kind: Kind
    unit: str = ""

    def fits(self, text: str) -> bool:
        unit = unit_of(text) if self.kind is Kind.NUMBER else ""
        return kind_of(text) is self.kind and (unit in ("", self.unit) or bool(FLAG.fullmatch(unit)))


def usual_form(texts: Iterable[str]) -> Form:
    """The kind of value in at least half of the cells that are not missing, or else text."""
    cells = [(text, kind) for text in map(str.strip, texts) if (kind := kind_of(text)) is not Kind.MISSING]
    kinds = Counter[Kind](kind for _, kind in cells)
    usual = max(VALUE_KINDS, key=kinds.__getitem__)
    uses = Counter(unit_of(text) for text, kind in cells if kind is usual is Kind.NUMBER)
    unit, allowed = usual_unit(uses)
    # Unless most share their unit, cells such as 7A, 7B and 8C are names.
    is_shared = not unit or 4 * sum(uses[other] for other in allowed) >= 3 * kinds[usual]
    return Form(usual, unit) if cells and is_shared and 2 * kinds[usual] >= len(cells) else Form(Kind.TEXT)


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
        self.kind = usual_form(self.sample if self.plain is None else self.sample[:1]).kind
        self.remarks: list[str] = []
        if self.kind is Kind.TEXT and self.sample and (word := WORD_BEFORE.match(self.sample[0])):
            rest = compute.replace_substring(self.present, word[0], "", max_replacements=1)
            shared = all(text.startswith(word[0]) for text in self.sample)
            if shared and (plain := _plain_values(rest, self.is_present)) is not None and plain.dtype.kind == "f":
                self.kind, self.plain, self.typed, self.sample = Kind.NUMBER, plain, rest, sample(rest)
                self.remarks.append(f"{quoted(word[0])} was dropped and the numbers kept as written")
        elif self.stored is not None:
            self.typed = only(self.cells, self.is_present & np.isnan(self.stored))
            self.sample = sample(self.typed)
        self.values: np.ndarray = np.empty(0) if self.plain is None else self.plain
        self.is_word = self.is_present & (self.kind is Kind.TEXT)  # neither a value nor missing

    def fill(self, values: np.ndarray, remarks: list[str]) -> None:
        if self.stored is not None and self.kind is Kind.NUMBER:
            values = np.where(np.isnan(values), self.stored, values)
        self.values, self.remarks = values, remarks
        self.is_word = self.is_present & np.isnan(values)

    def word(self, row: int) -> str:
        return self.cells[row].as_py() if self.is_word[row] else ""


def read_columns(columns: list[Column], separator: str, answers: Answers) -> None:
    """Fill in the values. A column's own cells settle its notation, else the caller, the other columns or custom."""
    numbers = [column for column in columns if column.kind is Kind.NUMBER]
    points_may_group = separator == ";" or answers.decimal == ","
    marks = [proven_mark(column.typed, column.sample, column.plain is None or points_may_group) for column in numbers]
    agreed = found.pop() if len(found := set(marks) - {None}) == 1 else None
    for column, mark in zip(numbers, marks, strict=True):
        mark = mark or answers.decimal or agreed or customary_mark(column.name, column.typed, column.sample, separator)
        if column.plain is None or mark == ",":
            column.fill(*read_numbers(column.typed, mark))
        if mark == "." and separator != "," and column.sample and all(map(LIKE_THOUSANDS.fullmatch, column.sample)):
            column.remarks.append("points were read as decimal marks")
        if re.search("(?i)dat[eu]|day", column.name) and all(map(DATE_CODE.fullmatch, sample(column.present))):
            column.remarks.append("the numbers look like codes for dates, and were kept as numbers")

    for column in columns:
        if column.kind is Kind.TIME:
            column.fill(*read_times(column.present))
        elif column.kind is Kind.DATE and column.plain is None:
            if dates := read_dates(column.name, column.present, answers):
                column.fill(*dates)
            else:
                column.kind, column.is_word = Kind.TEXT, column.is_present


def _plain_values(cells: Cells, rows: Mask) -> np.ndarray | None:
    """The quick way for a column that holds nothing but bare numbers, or nothing but ISO dates."""
    for dtype in map(np.dtype, ("float64", "datetime64[us]")):
        with suppress(pa.ArrowInvalid):
            cells[:SAMPLE_SIZE].cast(pa.from_numpy_dtype(dtype))  # Failing on a whole column is slow.
            values = np.frombuffer(cells.cast(pa.from_numpy_dtype(dtype)).buffers()[1], dtype, len(cells))
            values[~rows] = None
            return values if np.array_equal(np.isfinite(values), rows) else None
    return None
