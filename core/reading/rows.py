"""Which rows are data: first by their shape, and then by what their cells turned out to hold."""

import re
from functools import reduce
from itertools import takewhile

import numpy as np
from pyarrow import compute  # type: ignore[import-untyped]

from .columns import Column, Kind, is_missing
from .grid import Cells, Grid, Mask, Places, containing, only
from .header import Header

FOOTNOTE = re.compile(
    r"(?i)(?:data )?(?:sources?|notes?|quelle|fuente|fonte)\s*:|[*©†]|.*:$"
    r"|(?:copyright|generated|exported|downloaded|printed|created|prepared|collected|(?:last )?updated|page \d+ of)\b"
)
LONGEST_FOOTER = 100


class Rows:
    """The rows still taken for data, and those left out for each reason."""

    def __init__(self, count: int) -> None:
        self.kept = np.ones(count, bool)
        self.left_out: dict[str, Mask] = {}

    def leave_out(self, which: Mask | Places | slice, reason: str) -> None:
        if self.kept[which].any():
            before, self.kept = self.kept, self.kept.copy()
            self.kept[which] = False
            self.left_out[reason] = before & ~self.kept


def sort_by_shape(grid: Grid, header: Header) -> Rows:
    """Set aside the rows that are blank, comments, outside the table or of the wrong length."""
    rows, first = Rows(len(grid.widths)), grid.columns[0]
    if header.place is not None:
        rows.kept[header.place] = False
    if (unusual := np.asarray(compute.less(first, "$"))).any():  # Blanks and "#" sort before "$". Matching is slower.
        rows.leave_out(_blank(grid.columns, unusual), "blank")
        labels = compute.utf8_trim_whitespace(only(first, unusual))
        comments = containing(labels, "^#") & ~is_missing(labels)
        if 2 * comments[header.start :].sum() >= len(first) - header.start:  # names such as #1 and #2
            comments = _blank(grid.columns[1:], comments) | containing(labels, r"^# \D")
        rows.leave_out(comments, "a comment")
    rows.leave_out(slice(header.start if header.place is None else header.place), "a title or note above the table")
    rows.leave_out(slice(header.start), "units or a second line of the header")
    if header.place is not None:
        alike = rows.kept
        for cells in grid.columns:
            if not (alike := alike & np.asarray(compute.equal(cells, cells[header.place]))).any():
                break
        rows.leave_out(alike, "the header again")

    # Cells may have slipped into the wrong columns, unless tabs part them: a tab is never part of a cell.
    if grid.separator != "\t" and (long := grid.widths > max(header.width, len(header.names))).any():
        named = max((place for place, name in enumerate(header.names, 1) if name), default=header.width)
        rows.leave_out(long & ~_blank(grid.columns[named:], long), "more cells than the table has columns")
    if grid.separator == " ":
        rows.leave_out(grid.widths < header.width, "too few cells to tell their columns")
    return rows


def _blank(columns: list[Cells], rows: Mask) -> Mask:
    """Those of the rows that have nothing in these columns."""
    for cells in columns:
        rows = containing(only(cells, rows), r"^\s*$") if rows.any() else rows
    return rows


def leave_out_text(rows: Rows, columns: list[Column], short: Mask) -> None:
    """Set aside further tables, headings and footers. `short` are the rows with too few cells."""
    valued = [column for column in columns if column.kind is not Kind.TEXT]
    if not valued:
        return
    first, after_gap = columns[0], np.r_[False, rows.left_out.get("blank", np.zeros_like(short))[:-1]]
    if (bare := reduce(np.logical_and, (np.isnan(column.values) for column in valued), rows.kept)).any():
        worded = [containing(only(column.cells, column.is_word & bare), r"^\D") for column in columns]
        filled = sum(containing(only(column.cells, bare), ".") for column in columns)
        # A name with "n/a" beside it is data, but not a word where the row's first value belongs.
        text = (np.any(worded, axis=0) & (filled == 1)) | (worded[0] & (first in valued))
        text |= containing(only(first.cells, bare), "^[-=_]{3}")

        # Another table has a blank row, perhaps a heading, its own header and then values.
        labels = sum(words for words, column in zip(worded, columns, strict=True) if column in valued)
        headers = (after_gap | np.r_[False, (text & after_gap)[:-1]]) & (labels >= 2)
        if (second_table := headers[:-1] & (rows.kept & ~bare)[1:]).any():
            rows.leave_out(slice(second_table.argmax(), None), "part of another table")
        rows.leave_out(text, "text with no values")

    def is_footer(row: int) -> bool:
        """Whether a row is a sentence that a separator cut up, as in "Source: census, 2024"."""
        label = first.word(row)
        if FOOTNOTE.match(label):
            return not FOOTNOTE.match(first.word(int(rows.kept.argmax())))
        if first.kind is not Kind.TEXT:
            return bool(re.fullmatch(r"\D{3,} \D{3,}", label))
        set_apart = short[row] or (after_gap[row] and 2 * after_gap.sum() < rows.kept.sum())
        return bool(set_apart) and len(label.split()) > 3  # more words than a name has

    footer = takewhile(is_footer, np.flatnonzero(rows.kept)[::-1][:LONGEST_FOOTER])
    rows.leave_out(np.fromiter(footer, np.intp), "a note below the table")
