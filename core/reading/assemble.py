"""A grid of cells to a table, with an account of each row left out and each cell not read."""

import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pandas as pd

from .columns import Column, Kind, read_columns
from .grid import Grid, Mask, containing, only
from .header import find_header
from .limits import check_table
from .rows import Rows, leave_out_by_shape, leave_out_text
from .summaries import find_summaries
from .table import Answers, NoData, Table, listed, quoted, row_list


def assemble(grid: Grid, answers: Answers) -> Table:
    if not grid.columns:
        raise NoData
    header, rows = find_header(grid, answers.header), Rows(grid, answers)
    leave_out_by_shape(rows, grid, header)
    rows.ask(grid.hidden, "keep_hidden", "is hidden in the workbook", "hidden in the workbook")
    columns, notes = _named_columns(grid, header.names, rows.kept)
    read_columns(columns, grid.separator, answers)
    leave_out_text(rows, columns)
    summaries, doubtful = find_summaries(columns, rows.kept)
    rows.leave_out(summaries, "a total or other summary")
    rows.ask(doubtful, "keep_closing", "may be a total or other summary", "a summary, by your answer")

    notes += [f"Left out {row_list(found)}: {reason}." for reason, found in rows.left_out.items()]
    if grid.separator != "\t" and (short := (grid.widths < header.width) & rows.kept).any():
        notes.append(f"Too few cells in {row_list(short)}: the last were taken as missing.")
    frame, unread, column_notes = _contents(columns, rows.kept)
    return Table(frame, (*grid.notes, *notes, *column_notes), rows.account(), unread)


def _named_columns(grid: Grid, header: list[str], rows: Mask) -> tuple[list[Column], list[str]]:
    """The columns that have a name or any content, under unique names, and a note on those that were made up."""
    given = {}
    for place, cells in enumerate(grid.columns):
        name = " ".join(header[place].split()) if place < len(header) else ""
        if name or containing(only(cells, rows), r"\S").any():
            given[place] = re.sub(r"^(?:# |// ?)(?!of )|^#(?=[a-z])", "", name) if place == 0 else name
    if not rows.any() or not given:
        raise NoData
    check_table(int(np.count_nonzero(rows)), len(given))

    names: list[str] = []
    for number, written in enumerate(given.values(), 1):
        name, copy = written or f"Column {number}", 1
        while name in names or (name != written and name in given.values()):
            name = f"{written or f'Column {number}'} ({(copy := copy + 1)})"
        names.append(name)
    with ThreadPoolExecutor(2) as pool:  # Arrow converts numbers without holding Python's lock.
        columns = list(pool.map(partial(Column, grid, rows), given, names))
    made_up = [quoted(name) for name in names if name not in given.values()]
    return columns, [f"Columns with no name of their own became {listed(made_up)}."] if made_up else []


def _contents(columns: list[Column], rows: Mask) -> tuple[pd.DataFrame, pd.DataFrame, list[str]]:
    """The frame, the cells that could not be read, and notes on the columns."""
    contents: dict[str, object] = {}
    unread, notes, remarks, places = [], [], defaultdict(list), np.flatnonzero(rows)
    kept = slice(places[0], places[-1] + 1) if len(places) and np.ptp(places) < len(places) else places  # no copy
    for column in columns:
        name, kind, present = quoted(column.name), column.kind.value, column.is_present[kept]
        if not present.any():
            remarks["there are no values, so nothing was kept"].append(name)
            continue
        for remark in column.remarks + ["some values are blank or marked as missing"] * (not present.all()):
            remarks[remark].append(name)
        contents[column.name] = (pd.array(column.cells, "str") if column.kind is Kind.TEXT else column.values)[kept]
        if column.kind is not Kind.TEXT and (failed := column.is_word & rows).any():
            found = zip(np.flatnonzero(failed) + 1, texts := column.cells.filter(failed).to_pylist(), strict=True)
            unread += [(row, column.name, text, kind) for row, text in found]
            example = "first " * (len(texts) > 1) + quoted(texts[0])
            notes.append(f"In {name}, {row_list(failed)} could not be read as {kind} and became missing: {example}.")
    if not contents:
        raise NoData
    notes += [f"In {listed(names)}, {remark}." for remark, names in remarks.items()]
    account = pd.DataFrame(sorted(unread, key=lambda cell: cell[0]), columns=["row", "column", "text", "expected"])
    return pd.DataFrame(contents, places + 1, copy=False), account, notes
