"""Where the data starts, and which row names its columns."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .cells import spread
from .grid import Grid
from .kinds import VALUE_KINDS, Kind, is_value, kind_of, usual_kind
from .numbers import UNIT

COMMENT = r"(?:#|//).*"
RULE = r"[-=_:+*~ ]{3,}"
UNITS = re.compile(
    rf"[(\[{{].*[)\]}}]|<\w+>|(?:in )?(?:{UNIT}|[A-ZΩ]|mol)(?:[/·](?:{UNIT}|\w{{1,3}}))*(?:\^?[23²³])?"
    rf"|{RULE}|(?i:units?|seconds|minutes|months|weeks|met(?:er|re)s|grams|inches|dollars|euros|percent"
    r"|celsius|kelvin|per \w+|deg\w* ?\w?)|-"
)
NO_RESULT = re.compile(r"(?i)dn[fsp]|dq|tb[acd]|err(?:or)?|sick|excused|pending|withdrawn|(?:about|approx|ca)\W+\d.*")
SEARCH_DEPTHS = (12, 128, 2000)


@dataclass(frozen=True)
class Header:
    row: int | None  # its position in the grid, None if the file has none
    cells: list[str]
    start: int  # the position of the first row of data
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Row:
    """A row, as seen from the columns that hold values further down."""

    cells: list[str]
    values: list[str]
    words: list[str]  # text where a value belongs
    filled: int
    wide: bool  # fills most of the table's width

    @property
    def is_data(self) -> bool:
        return bool(self.values) and not self.words and self.wide and not self.cells[0].endswith(":")

    @property
    def is_labels(self) -> bool:
        return bool(self.words) and self.wide and (not self.values or _are_periods(self.values))


def find_header(grid: Grid) -> Header:
    """The row of labels nearest above the first row of data."""
    sample = [row for row in grid.rows(spread(len(grid))) if any(row)]
    kinds = [[kind_of(cell) for cell in row] for row in sample]
    data = [place for place, row in enumerate(kinds) if any(kind in VALUE_KINDS for kind in row)]
    usual = [usual_kind(column) for column in zip(*(kinds[place] for place in data), strict=True)]
    valued = [place for place, kind in enumerate(usual) if kind in VALUE_KINDS]
    fills = sorted(sum(map(bool, sample[place])) for place in data or range(len(sample)))
    usual_fill = fills[len(fills) // 2] if fills else 1

    def describe(cells: list[str]) -> _Row:
        expected = [(cells[place], kind_of(cells[place])) for place in valued]
        filled = sum(map(bool, cells))
        values = [cell for cell, kind in expected if kind in VALUE_KINDS]
        words = [cell for cell, kind in expected if kind is Kind.TEXT]
        # A header may leave the column of row names blank.
        wide = 2 * filled > usual_fill or (not cells[0] and bool(words) and filled + 1 == usual_fill)
        return _Row(cells, values, words, filled, wide)

    for depth in SEARCH_DEPTHS:
        rows = [describe(cells) for cells in grid.rows(np.arange(min(depth, len(grid))))]
        if sum(row.is_data for row in rows[-4:]) >= 2 or depth >= len(grid):
            break
    first = _first_data_row(rows)
    if first is None:
        top = next((place for place, row in enumerate(rows) if row.wide), 0)
        return Header(top, rows[top].cells, top + 1)
    return _header_above(rows, first, grid.separator == " ")


def _first_data_row(rows: list[_Row]) -> int | None:
    data = [place for place, row in enumerate(rows) if row.is_data and not re.match("# |//", row.cells[0])]
    if not data:
        return next((place for place, row in enumerate(rows) if row.values and place), None)
    # Details such as "Students, 24" can pass for data, but a blank row and the real header follow them.
    for place in range(data[0] + 1, len(rows) - 1):
        row, above = rows[place], rows[:place]
        if row.is_labels and not above[-1].filled and all(row.cells != other.cells for other in above):
            later = [other for other in data if other > place]
            return later[0] if 2 * len(later) > len(data) else data[0]
        if row.filled > 2 or is_value(row.cells[0]):
            break
    return data[0]


def _header_above(rows: list[_Row], first: int, spaced: bool) -> Header:
    labels = [place for place in range(first) if rows[place].is_labels]
    plain = [place for place in labels if not _is_comment(rows[place], rows[first])]
    # A comment is the header only if nothing else is, and it has a name for every column.
    labels = plain or [place for place in labels[-1:] if rows[place].filled == rows[first].filled]
    if first - 1 not in labels and _names_are_numbers(rows[first], rows[first + 1 :]):
        note = f"The numbers or dates in row {first + 1} were read as column names."
        return Header(first, rows[first].cells, first + 1, (note,))
    if not labels:
        return _without_labels(rows, first, spaced)

    place = labels.pop()
    start = place + 1
    while labels and labels[-1] == place - 1:
        if not _is_units(rows[place], rows[place - 1]):
            if not _is_data_with_a_word(rows[place], rows[place - 1]):
                break
            start = place
        place = labels.pop()
    cells = rows[place].cells
    if place and rows[place - 1].filled > 1:  # A name merged over two rows is stored in the upper one.
        cells = [cell or upper for cell, upper in zip(cells, rows[place - 1].cells, strict=True)]
    if start < first and not rows[start].values and _is_units(rows[start], rows[place]):
        start += 1
    return Header(place, cells, start)


def _without_labels(rows: list[_Row], first: int, spaced: bool) -> Header:
    start = first
    while start and rows[start - 1].filled and not _is_heading(rows[start - 1]):
        start -= 1
    above = rows[start - 1]
    # R writes a single column as one name above rows that are numbered from 1.
    over_row_names = above.filled and rows[first].filled == 2 and rows[first].cells[0] == "1" and spaced
    if start and (above.filled > 1 or over_row_names) and not _is_comment(above, rows[first]):  # such as "dose, 10, 20"
        return Header(start - 1, above.cells, start)
    return Header(None, [], start)


def _is_heading(row: _Row) -> bool:
    """Whether a row above the first clean row of data is more than data with a typing error or a gap."""
    return not (row.wide or row.values) or any(not re.search(r"\d", word) or not row.values for word in row.words)


def _is_comment(row: _Row, data: _Row) -> bool:
    first = row.cells[0]
    named = re.fullmatch(r"#|# ?of .*", first) and row.filled >= data.filled
    return bool(re.fullmatch(COMMENT, first)) and not named


def _is_units(row: _Row, above: _Row) -> bool:
    """Whether a row gives the units of the names above it. Single letters alone are names: x, y, V, I."""
    units = [cell for cell in row.cells if UNITS.fullmatch(cell)]
    enough = 2 * len(units) >= row.filled and not all(re.fullmatch("[A-Z]", unit) for unit in units)
    named = above.filled >= row.filled and not above.cells[0].endswith(":")
    # "hours" is as often a name as a unit, so it counts only if every cell is a unit.
    sure = len(units) == row.filled or any(not unit.isalpha() or len(unit) <= 3 for unit in units)
    return enough and named and sure


def _is_data_with_a_word(row: _Row, above: _Row) -> bool:
    """Whether a row of text under the header is data after all: "Ann, 5l.2" or "Bob, DNF"."""
    if all(NO_RESULT.fullmatch(word) for word in row.words):
        return True
    mistyped = re.search(r"^\W*\d|\d[.,]\d", row.words[0]) or (row.filled > 2 and row.filled == above.filled)
    return len(row.words) == 1 and bool(mistyped)


def _are_periods(cells: list[str]) -> bool:
    """Whether the cells are a run of years or dates, as the headings of a wide table are."""
    if all(re.fullmatch(r"(?:18|19|20)\d\d", cell) for cell in cells):
        steps = [int(later) - int(earlier) for earlier, later in pairwise(cells)]
        return all(0 < step <= 25 for step in steps) or all(-25 <= step < 0 for step in steps)
    return len(cells) > 1 and all(kind_of(cell) is Kind.DATE for cell in cells)


def _names_are_numbers(row: _Row, below: list[_Row]) -> bool:
    """Whether a row that looks like data is a header of years, of dates, or of pandas' 0, 1, 2."""
    if not row.values or not below:
        return False
    if len(row.values) == 1:  # such as "Country, 2024", over numbers of another size
        others = [cell for other in below for cell in other.values]
        unlike = len(others) > 1 and not any(re.fullmatch(r"\d{3,5}", cell) for cell in others)
        return row.filled > 1 and _are_periods(row.values) and unlike and not is_value(row.cells[0])
    if row.values == [str(place) for place in range(len(row.values))]:
        indexed = not row.cells[0] and below[0].cells[0] == "0"
        counted = len(row.values) > 2 and not any(cell.isdigit() for cell in below[0].values)
        return indexed or counted
    return _are_periods(row.values) and not any(other.is_data and _are_periods(other.values) for other in below)
