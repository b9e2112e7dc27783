"""A grid of cells to a table, with an account of each row left out and each cell not read."""

import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pandas as pd
from pyarrow import compute  # type: ignore[import-untyped]

from .columns import Column, Kind, read_columns
from .grid import Grid, Mask, containing, only
from .header import Header, find_header
from .limits import check_table
from .rows import Rows, leave_out_text, sort_by_shape
from .summaries import find_summaries
from .table import NoData, Table, listed, quoted

NOTHING_LEFT_OUT = pd.DataFrame({"row": [0], "text": "", "reason": ""}).iloc[:0]
NOTHING_UNREAD = pd.DataFrame({"row": [0], "column": "", "text": "", "expected": ""}).iloc[:0]


def assemble(grid: Grid, decimal: str | None, day_first: bool | None, has_header: bool | None) -> Table:
    if not grid.columns:
        raise NoData
    header = find_header(grid, has_header)
    rows = sort_by_shape(grid, header)
    columns, notes = _named_columns(grid, header, rows.kept)
    read_columns(columns, grid.separator, decimal, day_first)

    short = (grid.widths < header.width) & (grid.separator != "\t")
    leave_out_text(rows, columns, short)
    summaries, doubtful = find_summaries(columns, rows.kept)
    rows.leave_out(summaries, "a total or other summary")

    notes += [f"Left out {_row_list(found)}: {reason}." for reason, found in rows.left_out.items()]
    if doubtful.any():
        notes.append(f"Kept {_row_list(doubtful)}: like a total or mean, but the numbers do not prove it.")
    if (short := short & rows.kept).any():
        notes.append(f"Too few cells in {_row_list(short)}: the last were taken as missing.")
    frame, unread, column_notes = _contents(columns, rows.kept)
    return Table(frame, (*grid.notes, *header.notes, *notes, *column_notes), _left_out(grid, rows), unread)


def _named_columns(grid: Grid, header: Header, rows: Mask) -> tuple[list[Column], list[str]]:
    """The columns that have a name or any content, under unique names, and a note on those that were made up."""
    given = {}
    for place, cells in enumerate(grid.columns):
        name = " ".join(header.names[place].split()) if place < len(header.names) else ""
        if name or containing(only(cells, rows), r"\S").any():
            given[place] = re.sub(r"^(?:# |// ?)(?!of )|^#(?=[a-z])", "", name) if place == 0 else name
    if not rows.any() or not given:
        raise NoData
    check_table(int(np.count_nonzero(rows)), len(given))

    names: list[str] = []
    for number, written in enumerate(given.values(), 1):
        name = stem = written or f"Column {number}"
        copy = 1
        while name in names or (name != written and name in given.values()):
            copy += 1
            name = f"{stem} ({copy})"
        names.append(name)
    with ThreadPoolExecutor(2) as pool:  # Arrow converts numbers without holding Python's lock.
        columns = list(pool.map(partial(Column, grid, rows), given, names))

    made_up = [quoted(name) for name in names if name not in given.values()]
    if header.place is None:
        return columns, ["No header was found, so the columns are numbered."]
    return columns, [f"Blank or repeated names became {listed(made_up)}."] if made_up else []


def _contents(columns: list[Column], rows: Mask) -> tuple[pd.DataFrame, pd.DataFrame, list[str]]:
    """The frame, the cells that could not be read, and notes on the columns."""
    contents: dict[str, object] = {}
    unread, notes, remarks = [], [], defaultdict(list)
    places = np.flatnonzero(rows)
    unbroken = len(places) and places[-1] - places[0] + 1 == len(places)
    kept = slice(places[0], places[-1] + 1) if unbroken else places  # A slice copies nothing.
    for column in columns:
        name, present = quoted(column.name), column.is_present[kept]
        if not present.any():
            remarks["there are no values, so nothing was kept"].append(name)
            continue
        for remark in column.remarks:
            remarks[remark].append(name)
        if column.kind is Kind.TEXT:
            contents[column.name] = pd.array(column.cells, "str")[kept]
            continue
        contents[column.name] = column.values[kept]
        if not present.all():
            remarks["some values are blank or marked as missing"].append(name)
        if (failed := column.is_word & rows).any():
            kind, texts = column.kind.value, column.cells.filter(failed).to_pandas()
            found = {"row": np.flatnonzero(failed) + 1, "column": column.name, "text": texts, "expected": kind}
            unread.append(pd.DataFrame(found))
            example = "first " * (len(texts) > 1) + quoted(texts[0])
            notes.append(f"In {name}, {_row_list(failed)} could not be read as {kind} and became missing: {example}.")
    if not contents:
        raise NoData
    notes += [f"In {listed(names)}, {remark}." for remark, names in remarks.items()]
    return pd.DataFrame(contents, places + 1, copy=False), _by_row(unread, NOTHING_UNREAD), notes


def _left_out(grid: Grid, rows: Rows) -> pd.DataFrame:
    parts = []
    for reason, found in rows.left_out.items():
        cells = [compute.utf8_trim_whitespace(column.filter(found)).cast("string") for column in grid.columns]
        text = compute.utf8_rtrim(compute.binary_join_element_wise(*cells, grid.separator), grid.separator)
        parts.append(pd.DataFrame({"row": np.flatnonzero(found) + 1, "text": text.to_pandas(), "reason": reason}))
    return _by_row(parts, NOTHING_LEFT_OUT)


def _row_list(rows: Mask) -> str:
    return f"row{'s' * int(rows.sum() > 1)} {listed(np.flatnonzero(rows) + 1)}"


def _by_row(parts: list[pd.DataFrame], nothing: pd.DataFrame) -> pd.DataFrame:
    return pd.concat(parts).sort_values("row", kind="stable", ignore_index=True) if parts else nothing.copy()
