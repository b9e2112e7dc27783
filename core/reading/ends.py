"""Rows at either end of a table that may be no data: codes under the header, totals, or a student's working."""

import re
from collections.abc import Iterator

import numpy as np

from ..arrays import Floats
from .columns import BARE, Column
from .grid import Mask, Places, containing, only
from .rows import Rows
from .summaries import RESULT, find_summaries, near

CODE = r"^(?:[A-Z]|DN[FS]|DS?Q|\W*\d[\d\W]*\w{0,3})$"  # X, DNF, >4 or 3a may stand for a value.
OPENING = re.compile(r"(?i)(?:weight(?:ing)?|point|code|maximum)s?[,;]|\(?1\W+2\W+3(?![\d.])")  # or (1), (2), (3)
WORKING = re.compile(rf"(?i)[(=:%]|<-|\b(?:{RESULT})\b")
LONGEST_BLOCK, MOST_COLUMNS = 12, 8  # More columns would add little to a proof.


@np.errstate(all="ignore")  # A sum that overflows matches nothing.
def settle_ends(rows: Rows, columns: list[Column]) -> None:
    """Leave out the summaries that are proven, and ask about the rows that are only in doubt."""
    numbers = np.array([column.values for column in columns if column.kind == "number"][-MOST_COLUMNS:])
    if not len(numbers):
        return
    proven, labelled = find_summaries(columns, numbers, rows.kept)
    rows.leave_out(proven, "a total or other summary")

    # Only a row with two values can be a point, so no other is worth a question.
    counts = sum((column.is_present & ~column.is_word for column in columns), np.uint16(0))
    points = np.flatnonzero(rows.kept & ~proven & (counts >= min(2, counts.max())))
    if len(points) < 2:
        return
    key, place = columns[0], np.arange(len(rows.kept))
    if key.kind or not rows.kept[points[-1] :].all():  # A separator cuts a value out of "Source: census, 2024".
        rows.leave_out(key.is_word & (counts > 0) & (place > points[-1]), "a note below the table")

    start, end = _keyed_rows(columns, points)
    is_unnamed = not key.cells[points[0]].as_py() and key.is_present[points[1:]].all()
    if is_unnamed or (not key.kind and OPENING.match(rows.texts(points[:1])[0])):
        start = max(start, points[1])
    rows.ask(place < start, "keep_opening", "is unlike the rows below it")

    under_summary = points[points > np.flatnonzero(proven).max(initial=0)][:1]
    beginnings = {*under_summary, *_first_summaries(numbers.take(points, axis=1), points, key, labelled)}
    dates = [column.values for column in columns if column.kind in ("date", "time")]
    for row in points[2:][-LONGEST_BLOCK:]:
        is_working = not rows.kept[row - 1] and row <= _first_working(rows, points[-2 * LONGEST_BLOCK :])
        if (row in beginnings or is_working) and all(np.isnan(values[row:]).all() for values in dates):
            end = min(end, row)
    rows.ask((place >= end) & (end <= points[-1]), "keep_closing", "may begin totals or working under the table")


def _keyed_rows(columns: list[Column], points: Places) -> tuple[int, int]:
    """Where a first column of values starts and ends, if words stand beyond them and none among them."""
    key = columns[0]
    begins_with_values = all(map(BARE.fullmatch, key.cells.take(points[:2]).to_pylist()))  # Most may be working.
    words = key.is_word & bool(key.kind or begins_with_values)
    words &= ~containing(only(key.cells, words), CODE)
    words |= ~key.is_present & np.any([column.is_word for column in columns if column.kind], axis=0)  # or further in
    body = points[(key.is_present & ~words)[points]]
    if len(body) < 2 or words[body[0] : body[-1]].any():
        return 0, len(words)
    start = body[0] if words[points[0] : body[0]].any() else 0
    return start, body[-1] + 1 if words[body[-1] :].any() else len(words)


def _first_working(rows: Rows, points: Places) -> int:
    """The first of the rows with a label such as "k =" or "slope", or else zero."""
    return next((row for row, text in zip(points, rows.texts(points), strict=True) if WORKING.search(text)), 0)


def _first_summaries(numbers: Floats, points: Places, key: Column, labelled: Mask) -> Iterator[int]:
    """The last rows from which on all may be summaries, or that have no name and are sums or means throughout."""
    totals, counts = np.nansum(numbers, axis=1), np.isfinite(numbers).sum(axis=1)
    for at in range(max(2, len(points) - LONGEST_BLOCK), len(points)):
        row, above, below = points[at], numbers.T[:at], numbers.T[at:]
        total, count = totals - np.nansum(below, axis=0), counts - np.isfinite(below).sum(axis=0)
        tolerance = 1e-9 if key.is_present[row] else 0.005
        agrees = (near(below, total, tolerance) | near(below, total / count, tolerance)) & (below != 0) & (count > 2)
        if agrees[0].any() and key.is_present[row]:  # Repeated measurements often equal their mean.
            agrees[0] &= (below[0] != above).all(axis=0)
        shares = agrees.sum(axis=1) / np.isfinite(below).sum(axis=1)
        is_bare_summary = shares[0] == 1 and agrees[0].sum() > 1 and not key.is_word[row]
        if is_bare_summary or all(labelled[points[at:]] | (shares > 0.5)):
            yield row
