"""A grid of cells to a table, with an account of each row left out and each cell not read."""

import re
from collections import defaultdict

import pandas as pd

from .columns import Column, Kind, read_columns
from .grid import Grid, at, rows_where
from .header import Header, find_header
from .limits import check_table
from .rows import Rows, leave_out_text, sort_by_shape
from .summaries import find_summaries
from .table import NoData, Table, listed, quoted

NOTHING_LEFT_OUT = pd.DataFrame({"row": [0], "text": "", "reason": ""}).iloc[:0]
NOTHING_UNREAD = pd.DataFrame({"row": [0], "column": "", "text": "", "expected": ""}).iloc[:0]


def assemble(grid: Grid, decimal: str | None, day_first: bool | None) -> Table:
    if grid.cells.empty:
        raise NoData
    header = find_header(grid)
    rows = sort_by_shape(grid, header)
    columns, notes = _named_columns(grid, header, rows.kept)
    read_columns(columns, grid.separator, decimal, day_first)

    short = rows_where(grid.widths < header.width) if grid.separator != "\t" else rows.kept[:0]
    leave_out_text(rows, columns, short)
    summaries, doubtful = find_summaries(columns, rows.kept)
    rows.leave_out(summaries, "a total or other summary")

    notes += [f"Left out {_row_list(found)}: {reason}." for reason, found in rows.left_out.items()]
    if len(doubtful):
        notes.append(f"Kept {_row_list(doubtful)}: named like a total or mean, but not adding up.")
    if len(short) and len(short := short.intersection(rows.kept)):
        notes.append(f"Too few cells in {_row_list(short)}: the last were taken as missing.")
    frame, unread, column_notes = _contents(columns, rows.kept)
    return Table(frame, (*grid.notes, *header.notes, *notes, *column_notes), _left_out(grid, rows), unread)


def _named_columns(grid: Grid, header: Header, rows: pd.Index) -> tuple[list[Column], list[str]]:
    """The columns that have a name or any content, under unique names, and a note on those that were made up."""
    given = {}
    body = at(grid.cells, rows)
    for place in range(body.shape[1]):
        name = " ".join(header.names[place].split()) if place < len(header.names) else ""
        if name or (body.iloc[:, place].str.strip() != "").any():
            given[place] = re.sub(r"^(?:# |// ?)(?!of )|^#(?=[a-z])", "", name) if place == 0 else name
    if rows.empty or not given:
        raise NoData
    check_table(len(rows), len(given))

    columns: dict[str, Column] = {}
    for number, (place, written) in enumerate(given.items(), 1):
        name = stem = written or f"Column {number}"
        copy = 1
        while name in columns or (name != written and name in given.values()):
            copy += 1
            name = f"{stem} ({copy})"
        stored = None if grid.stored is None else at(grid.stored.iloc[:, place], rows)
        columns[name] = Column(name, body.iloc[:, place], stored)

    made_up = [quoted(name) for name in columns if name not in given.values()]
    if header.row is None:
        return list(columns.values()), ["No header was found, so the columns are numbered."]
    return list(columns.values()), [f"Blank or repeated names became {listed(made_up)}."] if made_up else []


def _contents(columns: list[Column], rows: pd.Index) -> tuple[pd.DataFrame, pd.DataFrame, list[str]]:
    """The frame, the cells that could not be read, and notes on the columns."""
    contents, unread, notes = {}, [], []
    remarks = defaultdict(list)
    for column in columns:
        name, present = quoted(column.name), len(column.present.index.intersection(rows))
        if not present:
            remarks["there are no values, so nothing was kept"].append(name)
            continue
        contents[column.name] = at(column.values, rows)
        for remark in column.remarks:
            remarks[remark].append(name)
        if column.kind is Kind.TEXT:
            continue
        if present < len(rows):
            remarks["some values are blank or marked as missing"].append(name)
        if len(column.words) and len(cells := column.words[column.words.index.isin(rows)]):
            kind = column.kind.value
            unread.append(pd.DataFrame({"row": cells.index, "column": column.name, "text": cells, "expected": kind}))
            notes.append(
                f"In {name}, {_row_list(cells.index)} could not be read as {kind} and became missing: "
                f"{'first ' * (len(cells) > 1)}{quoted(cells.iloc[0])}."
            )
    if not contents:
        raise NoData
    notes += [f"In {listed(names)}, {remark}." for remark, names in remarks.items()]
    return pd.DataFrame(contents, copy=False), _by_row(unread, NOTHING_UNREAD), notes


def _left_out(grid: Grid, rows: Rows) -> pd.DataFrame:
    parts = []
    for reason, found in rows.left_out.items():
        cells = [column.str.strip() for _, column in grid.cells.loc[found].items()]
        text = sum((grid.separator + column for column in cells[1:]), cells[0]).str.rstrip(grid.separator)
        parts.append(pd.DataFrame({"row": found, "text": text, "reason": reason}))
    return _by_row(parts, NOTHING_LEFT_OUT)


def _row_list(rows: pd.Index) -> str:
    return f"row{'s' * (len(rows) > 1)} {listed(rows)}"


def _by_row(parts: list[pd.DataFrame], nothing: pd.DataFrame) -> pd.DataFrame:
    return pd.concat(parts).sort_values("row", kind="stable", ignore_index=True) if parts else nothing.copy()
