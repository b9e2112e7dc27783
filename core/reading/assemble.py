"""A grid of cells to a table."""

from statistics import mode

import numpy as np
import pandas as pd

from ..problem import DataProblem
from .account import column_notes, left_out_rows, row_list, unread_cells
from .cells import Mask, Positions, spread
from .columns import Column, read_columns
from .grid import Grid
from .header import Header, find_header
from .kinds import Kind
from .limits import check_table
from .names import column_names, fit_header
from .reasons import Reason, Reasons
from .rows import asides, blanks_and_comments, misfits
from .summaries import find_summaries
from .table import Table
from .wording import listed, quoted


class NoData(DataProblem):
    def __init__(self, message: str = "The file has no data: it is empty, or has only a header or text.") -> None:
        super().__init__(message)


def assemble(grid: Grid, decimal: str | None, day_first: bool | None) -> Table:
    header, reasons, width = _lay_out(grid)
    positions = _data_rows(reasons)
    body = [cells.at(positions) for cells in grid.columns]
    written = [*header.cells, *[""] * len(body)]
    places = [place for place, cells in enumerate(body) if written[place] or cells.filled().any()]
    names, name_notes = column_names(header, places)
    named = {name: body[place] for name, place in zip(names, places, strict=True)}
    columns = read_columns(named, grid.separator, decimal, day_first)

    after_gap = (reasons == Reason.BLANK)[positions - 1] & (positions > 0)
    found = asides(columns, [written[place] for place in places], after_gap)
    summaries, called_total = find_summaries(columns, found == Reason.DATA)
    found[summaries] = Reason.SUMMARY
    reasons[positions] = found
    data = found == Reason.DATA

    frame, frame_notes = _frame(columns, positions, data)
    left_out, row_notes = left_out_rows(grid, reasons)
    unread, cell_notes = unread_cells(columns, positions, data)
    if called_total.any():
        row_notes.append(f"Kept {row_list(positions[called_total])}: named like a total, but not adding up.")
    if grid.separator != "\t" and (short := data & (grid.widths < width)[positions]).any():
        row_notes.append(f"Too few cells in {row_list(positions[short])}: the last were taken as missing.")
    notes = [*grid.notes, *header.notes, *name_notes, *row_notes, *frame_notes, *cell_notes]
    return Table(frame, (*notes, *column_notes(columns, data)), left_out, unread)


def _lay_out(grid: Grid) -> tuple[Header, Reasons, int]:
    """The header, what the shape of each row says of it, and the usual number of cells in a row of data."""
    if not len(grid):
        raise NoData
    header = find_header(grid)
    reasons = blanks_and_comments(grid, header.start)
    candidates = _data_rows(reasons)
    sample = candidates[spread(len(candidates))]
    width = int(mode(grid.widths[sample]))
    header = fit_header(header, grid, sample, width)
    if header.row is not None:
        under = reasons[header.row : header.start]
        under[under == Reason.ABOVE] = Reason.UNITS
        reasons[header.row] = Reason.HEADER
    return header, np.where(reasons == Reason.DATA, misfits(grid, header, width), reasons), width


def _data_rows(reasons: Reasons) -> Positions:
    positions = np.flatnonzero(reasons == Reason.DATA)
    if not len(positions):
        raise NoData
    return positions


def _frame(columns: list[Column], positions: Positions, data: Mask) -> tuple[pd.DataFrame, list[str]]:
    rows = slice(None) if data.all() else data
    contents = {}
    empty = []
    for column in columns:
        if column.kind is Kind.MISSING or not ((column.known | column.words) & data).any():
            empty.append(quoted(column.name))
        else:
            contents[column.name] = (
                column.cells.where(data).series().array if column.values is None else column.values[rows]
            )
    if not contents:
        raise NoData
    index = pd.Index(positions[rows] + 1)
    check_table(len(index), len(contents))
    notes = [f"Left out for having no values: the column{'s' * (len(empty) > 1)} {listed(empty)}."] if empty else []
    return pd.DataFrame(contents, index, copy=False), notes
