"""Which rows are data: first by their shape, and then by what their cells turned out to hold."""

import re
from itertools import takewhile

import numpy as np
import pandas as pd

from .columns import Column, Kind, is_missing
from .grid import Grid, at, rows_where
from .header import Header

FOOTNOTE = re.compile(
    r"(?i)(?:data )?(?:sources?|notes?|quelle|fuente|fonte)\s*:|[*©†]|.*:$"
    r"|(?:copyright|generated|exported|downloaded|printed|created|prepared|collected|(?:last )?updated|page \d+ of)\b"
)
LONGEST_FOOTER = 100


class Rows:
    """The numbers of the rows still taken for data, and of those left out for each reason."""

    def __init__(self, kept: pd.Index) -> None:
        self.kept = kept
        self.left_out: dict[str, pd.Index] = {}

    def leave_out(self, rows: pd.Index, reason: str) -> None:
        if len(rows) and len(rows := self.kept.intersection(rows)):
            self.left_out[reason] = rows
            self.kept = self.kept.difference(rows)


def sort_by_shape(grid: Grid, header: Header) -> Rows:
    """Set aside the rows that are blank, comments, outside the table or of the wrong length."""
    cells, first = grid.cells, grid.cells.iloc[:, 0]
    rows = Rows(cells.index.delete(header.row - 1) if header.row else cells.index)
    if len(unusual := rows_where(first < "$")):  # Blanks and "#" sort before "$". Comparing is quicker than matching.
        rows.leave_out(_blank(cells, unusual), "blank")
        labels = at(first, unusual).str.strip()
        comments = rows_where(labels.str.startswith("#") & ~is_missing(labels))
        if 2 * (comments >= header.start).sum() > len(cells) - header.start:  # names such as #1 and #2
            comments = _blank(cells.iloc[:, 1:], comments).union(rows_where(labels.str.match(r"# \D")))
        rows.leave_out(comments, "a comment")
    rows.leave_out(pd.RangeIndex(1, header.row or header.start), "a title or note above the table")
    rows.leave_out(pd.RangeIndex(1, header.start), "units or a second line of the header")
    if header.row and len(alike := rows_where(first == first[header.row])) > 1:
        rows.leave_out(rows_where((at(cells, alike) == cells.loc[header.row]).all(axis=1)), "the header again")

    # Cells may have slipped into the wrong columns, unless tabs part them: a tab is never part of a cell.
    if grid.separator != "\t" and len(long := rows_where(grid.widths > max(header.width, len(header.names)))):
        named = max((place for place, name in enumerate(header.names, 1) if name), default=header.width)
        rows.leave_out(long.difference(_blank(cells.iloc[:, named:], long)), "more cells than the table has columns")
    if grid.separator == " ":
        rows.leave_out(rows_where(grid.widths < header.width), "too few cells to tell their columns")
    return rows


def _blank(cells: pd.DataFrame, rows: pd.Index) -> pd.Index:
    """Those of the rows that have nothing in these columns."""
    for _, column in cells.items():
        rows = rows_where(at(column, rows).str.strip() == "")
    return rows


def leave_out_text(rows: Rows, columns: list[Column], short: pd.Index) -> None:
    """Set aside further tables, headings and footers. `short` are the rows with too few cells."""
    valued = [column for column in columns if column.kind is not Kind.TEXT]
    if not valued:
        return
    first, after_gap = columns[0], rows.left_out.get("blank", short[:0]) + 1
    valueless = np.logical_and.reduce([pd.isna(column.values.to_numpy()) for column in valued])
    if valueless.any():
        bare = first.cells.index[valueless]
        worded = [bare.isin(rows_where(column.words.str.match(r"\D"))) for column in columns]
        alone = np.any(worded, axis=0) & (sum(at(column.cells, bare) != "" for column in columns) == 1)
        # A name with "n/a" beside it is data, but not a word where the row's first value belongs.
        text = rows_where(alone | (worded[0] & (first in valued)) | at(first.cells, bare).str.match("[-=_]{3}"))

        # Another table has a blank row, perhaps a heading, its own header and then values.
        labels = sum(words for words, column in zip(worded, columns, strict=True) if column in valued)
        opens = bare.isin(after_gap.union(text.intersection(after_gap) + 1))
        if len(headers := bare[opens & (labels >= 2) & (bare + 1).isin(rows.kept.difference(bare))]):
            rows.leave_out(rows.kept[rows.kept >= headers[0]], "part of another table")
        rows.leave_out(text, "text with no values")

    def is_footer(row: int) -> bool:
        """Whether a row is a sentence that a separator cut up, as in "Source: census, 2024"."""
        label = first.words.get(row, "")
        if FOOTNOTE.match(label):
            return not FOOTNOTE.match(first.cells.iloc[0])
        if first.kind is not Kind.TEXT:
            return bool(re.fullmatch(r"\D{3,} \D{3,}", label))
        set_apart = row in short or (row in after_gap and 2 * len(after_gap) < len(rows.kept))
        return set_apart and len(label.split()) > 3  # more words than a name has

    footer = list(takewhile(is_footer, rows.kept[::-1][:LONGEST_FOOTER]))
    rows.leave_out(pd.Index(footer, dtype=int), "a note below the table")
