"""Columns of cells to columns of numbers, dates or text."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import compute

from .dates import DATE, TIME, read_dates, read_times
from .grid import SAMPLE_SIZE, Cells, Grid, Mask, containing, only, sample, without
from .numbers import NUMBER, customary_mark, proven_mark, read_numbers, unit_of, usual_unit, written_in, written_out
from .table import Answers, quoted

BARE = re.compile(r"(?P<number>-?[0-9]+\.?[0-9]*)")  # the usual case, which needs no long pattern
VALUE = re.compile(f"(?P<date>{DATE})|(?P<time>{TIME})|(?P<number>{NUMBER})", re.ASCII)
LIKE_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
SEVERAL = r"^(?:[-+]?[\d.,]*\d(?:[eE][-+]?\d+)?(?:\s+|$)){2,}$"
DATE_CODE = re.compile(r"[34]\d{4}(\.\d+)?|[12]\d{7}")  # as a spreadsheet counts days, or 20240131
_MISSING_WORDS = (
    *("", "-", "--", "---", "–", "—", "−", ".", "..", "...", "…", "?", "??", "*", "***", ":", "\\N"),
    *("NA", "N/A", "N.A.", "<NA>", "NaN", "-NaN", "NaT", "null", "none", "nil", "missing", "(blank)"),
    *("no data", "not available", "unknown", "absent", "ND", "n.d.", "n/d", "k.A."),
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#NV", "#WERT!"),
    *(f": {flag}" for flag in ("b", "c", "d", "n", "u", "z", "m", "bu", "@C", "@N")),
)
MISSING = {case(word) for word in _MISSING_WORDS for case in (str, str.lower, str.upper, str.capitalize)}
MISSING_CELLS = pa.array(MISSING, pa.large_string())


def value_kind(text: str) -> str | None:
    """Whether a cell on its own is a "number", a "date" or a "time"."""
    match = BARE.fullmatch(text) or VALUE.fullmatch(text.strip()[:400])
    return match and match.lastgroup


def is_value(text: str) -> bool:
    return bool(value_kind(text))


class Form(NamedTuple):
    """The kind of value that a column holds, or None for text, and the unit that its numbers share."""

    kind: str | None
    unit: tuple[str, str] = ("", "")

    def fits(self, text: str) -> bool:
        if self.kind != "number" or BARE.fullmatch(text):
            return value_kind(text) == self.kind
        return any(written_in(self.unit, mark).fullmatch(text) for mark in ".,")


def usual_form(texts: list[str]) -> Form:
    """The kind of value in at least half of the cells, or numbers if all share what stands beside them."""
    cells = [text[:400] for text in map(str.strip, texts) if text not in MISSING]
    kinds = Counter(map(value_kind, cells))
    kind = max(("number", "date", "time"), key=kinds.__getitem__)
    if not cells or 2 * kinds[kind] < len(cells):
        form = Form("number", unit_of(cells[0] if cells else ""))
        is_shared = any(form.unit) and all(part in text and form.fits(text) for text in cells for part in form.unit)
        return form if is_shared and len(set(cells)) > 1 else Form(None)  # not "GDP in 2015 dollars" on every row
    numbers = [text for text in cells if value_kind(text) == kind == "number"]
    if all(map(BARE.fullmatch, numbers)):
        return Form(kind)
    form = Form(kind, usual_unit(numbers))
    are_names = any(form.unit) and 4 * sum(map(form.fits, numbers)) < 3 * len(numbers)  # 7A, 7B, 8C
    are_names |= len(numbers) < len(cells) and all(re.fullmatch(r"\d(?:st|nd|rd)", text) for text in numbers)  # Crew
    return Form(None) if are_names or all(text.endswith("-") for text in numbers) else form  # or classes: 1.50-


class Column:
    """One column's cells and, once `read_columns` has seen the whole table, their values."""

    def __init__(self, grid: Grid, rows: Mask, answers: Answers, place: int, name: str) -> None:
        self.name, self.cells, self.is_present = name, only(grid.columns[place], rows), rows
        self.values = _plain_values(self.cells, rows)
        if not len(self.values):
            self.cells = compute.utf8_trim_whitespace(self.cells)
            self.is_present = rows & ~np.asarray(compute.is_in(self.cells, MISSING_CELLS))
            if "number" in map(value_kind, sample(present := only(self.cells, self.is_present))):
                self.cells = written_out(name, present, answers.multiples).fill_null(self.cells)
        self.typed = only(self.cells, self.is_present)  # the cells in need of interpreting
        self.kind, self.unit = usual_form(sample(self.typed)[: 1 if len(self.values) else None])
        if self.kind and not len(self.values):
            bare = without(self.typed, f"^{re.escape(self.unit[0])} *") if self.unit[0] else self.typed
            self.values = _plain_values(bare, self.is_present)
        self.stored = grid.stored[:, place] if grid.stored is not None and self.kind == "number" else None
        if self.stored is not None:
            self.typed = only(self.cells, self.is_present & np.isnan(self.stored))
        self.sample, self.is_plain = sample(self.typed), bool(len(self.values))
        self.remarks: list[str] = []
        self.is_word = self.is_present & (not self.kind)  # neither a value nor missing

    def fill(self, values: np.ndarray, remarks: list[str]) -> None:
        self.values = values if self.stored is None else np.where(np.isnan(values), self.stored, values)
        self.remarks, self.is_word = remarks, self.is_present & np.isnan(self.values)


def read_columns(grid: Grid, rows: Mask, names: dict[int, str], answers: Answers) -> list[Column]:
    """A column's own cells settle its notation, else the caller, the other columns or custom."""
    columns = [Column(grid, rows, answers, place, name) for place, name in names.items()]
    numbers, separator = [column for column in columns if column.kind == "number"], grid.separator
    points_may_group = separator == ";" or answers.decimal == ","
    marks = [proven_mark(own.typed, own.sample, own.unit, points_may_group or not own.is_plain) for own in numbers]
    agreed = found.pop() if len(found := set(marks) - {None}) == 1 else None
    for column, mark in zip(numbers, marks, strict=True):
        mark = mark or answers.decimal or agreed or customary_mark(column.name, column.typed, column.sample, separator)
        if not column.is_plain or mark == ",":
            column.fill(*read_numbers(column.typed, column.unit, mark))
        if any(column.unit):
            column.remarks.append(f"{quoted(' '.join(column.unit))} was dropped and the numbers kept as written")
        if mark == "." and separator != "," and column.sample and all(map(LIKE_THOUSANDS.fullmatch, column.sample)):
            column.remarks.append("points were read as decimal marks")
        if re.search("(?i)dat[eu]|day", column.name) and all(map(DATE_CODE.fullmatch, sample(column.cells))):
            column.remarks.append("the numbers look like codes for dates, and were kept as numbers")

    for column in columns:
        if column.kind == "time":
            column.fill(*read_times(column.typed))
        elif column.kind == "date" and not column.is_plain:
            if dates := read_dates(column.name, column.typed, answers):
                column.fill(*dates)
            else:
                column.kind, column.is_word = None, column.is_present
        if column.is_word.any() and containing(only(column.cells, column.is_word)[:1000], SEVERAL).any():
            column.remarks.append("spaces part several numbers in a cell: put one separator between all the columns")
    return columns


def _plain_values(cells: Cells, rows: Mask) -> np.ndarray:
    """The quick way for a column of nothing but bare numbers, or nothing but ISO dates. Empty for any other."""
    for dtype in map(np.dtype, ("float64", "datetime64[us]")):
        with suppress(pa.ArrowInvalid):
            cells[:SAMPLE_SIZE].cast(pa.from_numpy_dtype(dtype))  # Failing on a whole column is slow.
            values = np.frombuffer(cells.cast(pa.from_numpy_dtype(dtype)).buffers()[1], dtype, len(cells))
            values[~rows] = None
            if np.array_equal(np.isfinite(values), rows):
                return values
    return np.empty(0)
