"""Which rows are data: first by their shape, and then by whether their cells hold values."""

import numpy as np
import pandas as pd
from pyarrow import compute  # type: ignore[import-untyped]

from ..words import numbered
from .columns import MISSING_CELLS, Column
from .grid import Cells, Grid, Mask, Places, containing, only
from .header import Header
from .table import Ambiguity, Answers, quoted


class Rows:
    """The rows still taken for data, and why each of the others was left out."""

    def __init__(self, grid: Grid, answers: Answers) -> None:
        self.grid, self.answers, self.kept = grid, answers, np.ones(len(grid.widths), bool)
        self.place = np.arange(len(self.kept))
        self.free = ~np.isin(self.place + 1, list(answers.keep))  # all but those that the caller keeps
        self.reasons: dict[int, str] = {}

    def leave_out(self, which: Mask, reason: str) -> None:
        if (found := which & self.kept & self.free).any():
            self.kept = self.kept & ~found
            self.reasons |= dict.fromkeys(np.flatnonzero(found).tolist(), reason)

    def ask(self, which: Mask | bool, argument: str, doubt: str) -> None:
        """Leave rows out, or not, by the answer under this argument."""
        answer, found = getattr(self.answers, argument), which & self.kept & self.free
        if answer is None and len(places := np.flatnonzero(found)):
            first = f"Row {places[0] + 1}, {quoted(self.texts(places[:1])[0])},"
            question = f"{first} {doubt}. Should {numbered('row', places + 1)} be fitted?"
            raise Ambiguity(question, argument, {"Leave out": False, "Keep as data": True})
        self.leave_out(found & (not answer), "not data, by your answer")

    def account(self) -> pd.DataFrame:
        places = np.array(sorted(self.reasons), np.intp)
        return pd.DataFrame({"row": places + 1, "text": self.texts(places), "reason": map(self.reasons.get, places)})

    def texts(self, places: Places) -> list[str]:
        between = self.grid.separator.replace("\t", ",").strip() + " "
        return [between.join(filter(None, map(str.strip, cells))) for cells in self.grid.rows(places)]


def leave_out_by_shape(rows: Rows, grid: Grid, header: Header) -> None:
    """Set aside the rows that are blank, comments, outside the table or of the wrong length."""
    first = grid.columns[0]
    if header.top < header.start:
        rows.kept[header.top] = False
        rows.leave_out(np.all([compute.equal(own, own[header.top]) for own in grid.columns], 0), "the header again")
    if (unusual := np.asarray(compute.less(first, "$"))).any():  # Blanks and "#" sort before "$". Matching is slower.
        rows.leave_out(_blank(grid.columns, unusual), "blank")
        labels = compute.utf8_trim_whitespace(only(first, unusual))
        comments = containing(labels, "^#") & ~np.asarray(compute.is_in(labels, MISSING_CELLS))
        if header.has_labels:  # which may be such as #1 and #2
            comments = _blank(grid.columns[1:], comments) | containing(labels, r"^#+ \D")
        rows.leave_out(comments, "a comment")
    rows.leave_out(rows.place < header.top, "a title or note above the table")
    rows.leave_out(rows.place < header.start, "units or a further line of the header")

    # Cells may have slipped into the wrong columns, unless tabs part them: a tab is never part of a cell.
    if grid.separator != "\t" and (long := grid.widths > max(header.width, len(header.names))).any():
        named = max((place for place, name in enumerate(header.names, 1) if name), default=header.width)
        rows.leave_out(long & ~_blank(grid.columns[named:], long), "more cells than the table has columns")
    if grid.separator == " ":
        rows.leave_out(grid.widths < header.width, "too few cells to tell their columns")


def _blank(columns: list[Cells], rows: Mask) -> Mask:
    """Those of the rows that have nothing in these columns."""
    for cells in columns:
        rows = containing(only(cells, rows), r"^\s*$") if rows.any() else rows
    return rows


def leave_out_text(rows: Rows, columns: list[Column]) -> None:
    """Set aside further tables and headings."""
    valued = [column for column in columns if column.kind]
    first, after_gap = columns[0], np.isin(rows.place, [at + 1 for at, why in rows.reasons.items() if why == "blank"])
    if (bare := rows.kept & np.all([np.isnan(column.values) for column in valued], 0)).any() and valued:
        worded = [containing(only(column.cells, column.is_word & bare), r"^\D") for column in columns]
        filled = sum(containing(only(column.cells, bare), ".") for column in columns)
        # A name with "n/a" beside it is data, but not a word where the row's first value belongs.
        text = (np.any(worded, axis=0) & (filled == 1)) | (worded[0] & (first in valued))
        text |= containing(only(first.cells, bare), "^[-=_]{3}")

        # Another table has a blank row, perhaps a heading, its own header and then values.
        labels = sum(words for words, column in zip(worded, columns, strict=True) if column in valued)
        headers = (after_gap | np.r_[False, (text & after_gap)[:-1]]) & (labels >= 2)
        if (second_table := headers[:-1] & (rows.kept & ~bare)[1:]).any():
            rows.leave_out(rows.place >= second_table.argmax(), "part of another table")
        rows.leave_out(text, "text with no values")
