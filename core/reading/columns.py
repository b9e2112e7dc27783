"""Columns of cells to columns of numbers, dates or text."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .cells import Cells, Mask
from .dates import day_orders, read_dates
from .kinds import VALUE_KINDS, Kind, is_missing, is_value, kind_of, usual_kind
from .numbers import decimal_marks, read_numbers
from .times import read_times

THREE_DECIMALS = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # or thousands, in much of Europe
SERIAL_DATE = re.compile(r"[34]\d{4}(?:\.\d+)?")  # 1982 to 2036


@dataclass(frozen=True)
class Column:
    name: str
    cells: Cells
    kind: Kind
    values: NDArray[Any] | None  # floats or dates; None for text
    known: Mask  # holds a value
    words: Mask  # holds something that is neither a value nor a spelling of "missing"
    remarks: list[str]


def read_columns(
    columns: dict[str, Cells], separator: str, decimal: str | None, day_first: bool | None
) -> list[Column]:
    present = {name: ~is_missing(cells) for name, cells in columns.items()}
    samples, kinds, pending, written = {}, {}, {}, {}
    for name, cells in columns.items():
        found = cells.where(present[name])
        samples[name] = found.sample().texts()
        kinds[name] = usual_kind(map(kind_of, samples[name]))
        pending[name] = present[name] if cells.stored is None else present[name] & np.isnan(cells.stored)
        written[name] = found if cells.stored is None else cells.where(pending[name])

    def of_kind(kind: Kind) -> dict[str, Cells]:
        return {name: cells for name, cells in written.items() if kinds[name] is kind}

    marks = decimal_marks(of_kind(Kind.NUMBER), separator, decimal)
    orders = day_orders(of_kind(Kind.DATE), day_first)

    def read(name: str, cells: Cells) -> Column:
        kind = kinds[name]
        if kind not in VALUE_KINDS:
            mixed = 4 * sum(map(is_value, samples[name])) > len(samples[name])
            remarks = ["too few cells are numbers or dates, so all were kept as text"] if mixed else []
            return Column(name, cells, kind, None, np.zeros(len(cells), bool), cells.filled(), remarks)
        values: NDArray[Any]
        if kind is Kind.NUMBER:
            values, remarks = read_numbers(written[name], marks[name])
            if marks[name] == "." and separator != "," and len(written[name]) and _all(THREE_DECIMALS, samples[name]):
                remarks.append("points were read as decimal marks")
            if re.search("(?i)dat[eu]|day", name) and _all(SERIAL_DATE, samples[name]):
                remarks.append("the numbers look like a spreadsheet's count of days, and were kept as numbers")
        elif kind is Kind.DATE:
            values, remarks = read_dates(written[name], orders.get(name, day_first))
        else:
            values, remarks = read_times(written[name])
        if len(values) < len(cells):
            stored = cells.stored if kind is Kind.NUMBER else None
            whole = np.full(len(cells), None, values.dtype) if stored is None else stored.copy()
            whole[pending[name]] = values
            values = whole
        known = np.isfinite(values)
        return Column(name, cells, kind, values, known, present[name] & ~known, remarks)

    return [read(name, cells) for name, cells in columns.items()]


def _all(pattern: re.Pattern[str], texts: list[str]) -> bool:
    return all(map(pattern.fullmatch, texts))
