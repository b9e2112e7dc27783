"""Which rows are data: first by their shape, and then by what their cells turned out to hold."""

import re

import numpy as np

from .cells import Cells, Mask, Positions
from .columns import Column
from .grid import Grid
from .header import COMMENT, RULE, Header
from .kinds import is_missing
from .reasons import Reason, Reasons

FOOTNOTE = re.compile(
    r"(?:data )?(?:sources?|notes?|quelle|fuente|fonte)\s*:|[*©†]|(?:copyright|generated|exported|downloaded"
    r"|printed|created|prepared|collected|(?:last )?updated|page \d+ of)\b|.*:$",
    re.IGNORECASE,
)
LONGEST_FOOTER = 100


def blanks_and_comments(grid: Grid, start: int) -> Reasons:
    reasons = np.zeros(len(grid), np.int8)
    reasons[:start] = Reason.ABOVE
    first = grid.columns[0]
    if first.holds("#/"):
        marked = first.matching(COMMENT) & ~is_missing(first)
        if 2 * marked[start:].sum() > len(grid) - start:  # labels such as #1 and #2
            marked &= ~_any_filled(grid.columns[1:], len(grid)) | first.containing(r"^# \D")
        reasons[marked] = Reason.COMMENT
    reasons[~_any_filled(grid.columns, len(grid))] = Reason.BLANK
    return reasons


def misfits(grid: Grid, header: Header, width: int) -> Reasons:
    """Rows whose cells may have slipped into the wrong columns. A tab is never part of a cell."""
    reasons = np.zeros(len(grid), np.int8)
    long = grid.widths > max(width, len(header.cells))
    if grid.separator != "\t" and long.any():
        named = max((place + 1 for place, name in enumerate(header.cells) if name), default=width)
        reasons[long & _any_filled(grid.columns[named:], len(grid))] = Reason.TOO_LONG
    if grid.separator == " ":
        reasons[grid.widths < width] = Reason.TOO_SHORT
    return reasons


def _any_filled(columns: list[Cells], length: int) -> Mask:
    filled = np.zeros(length, bool)
    for cells in columns:
        filled |= cells.filled()
        if filled.all():
            break
    return filled


def asides(columns: list[Column], names: list[str], after_gap: Mask) -> Reasons:
    """Repeated headers, headings, footers and further tables, among the rows that were read as data."""
    reasons = np.zeros(len(after_gap), np.int8)
    valued = [column for column in columns if column.values is not None]
    if not valued:
        return reasons
    has_value = np.logical_or.reduce([column.known for column in valued])
    has_word = np.logical_or.reduce([column.words for column in valued])
    rows = np.flatnonzero(~has_value | has_word)
    if len(rows):
        reasons[rows] = _text_rows(columns, names, rows, has_value[rows], after_gap[rows])
        if (reasons == Reason.OTHER_TABLE).any():
            reasons[np.argmax(reasons == Reason.OTHER_TABLE) :] = Reason.OTHER_TABLE

    for row in np.flatnonzero(reasons == Reason.DATA)[::-1][:LONGEST_FOOTER]:
        if not _is_footer(columns, row):
            break
        reasons[row] = Reason.FOOTER
    return reasons


def _text_rows(columns: list[Column], names: list[str], rows: Positions, has_value: Mask, after_gap: Mask) -> Reasons:
    cells = [column.cells.at(rows) for column in columns]
    filled = sum((column.filled() for column in cells), np.zeros(len(rows), int))
    first = columns[0]
    words = [column.words[rows] for column in columns if column.values is not None]

    same = [column.among(Cells.of([name])) for column, name in zip(cells, names, strict=True) if name]
    repeated = np.logical_and.reduce(same) if same else np.zeros(len(rows), bool)
    opens_with_word = first.words[rows] & (filled == 1 if first.values is None else cells[0].containing(r"^\D"))
    text = ~has_value & (opens_with_word | cells[0].matching(RULE))
    labels = sum((column.containing(r"^\D") for column in cells), np.zeros(len(rows), int)) == filled
    # A heading may stand between the blank row and the next table's header.
    after_heading = np.r_[False, (text & after_gap)[:-1] & (np.diff(rows) == 1)]
    new_header = ~has_value & labels & (np.sum(words, axis=0) >= 2) & (after_gap | after_heading)
    new_header &= np.r_[np.diff(rows) > 1, rows[-1] + 1 < len(first.cells)]  # Data follows it.
    found = [repeated, new_header, text]
    return np.select(found, [Reason.REPEATED_HEADER, Reason.OTHER_TABLE, Reason.TEXT]).astype(np.int8)


def _is_footer(columns: list[Column], row: np.intp) -> bool:
    """Whether one of the last rows is a sentence that a separator cut up, as in "Source: census, 2024"."""
    first = columns[0]
    text = first.cells.text(row)
    if not first.words[row]:
        return False
    if first.values is not None:
        return bool(FOOTNOTE.match(text) or re.fullmatch(r"\D{3,} \D{3,}", text))
    return bool(FOOTNOTE.match(text)) and not FOOTNOTE.match(first.cells.text(0))
