"""Where the data starts, and what its columns are called."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median_high, mode

import numpy as np

from ..problem import DataProblem
from .columns import MISSING, VALUE_KINDS, Kind, is_value, kind_of, usual_kind
from .grid import Grid, spread
from .numbers import UNIT

ROW_NAMES = "Row name"
UNITS = re.compile(
    rf"[(\[].*[)\]]|<\w+>|[-=_:]{{3,}}|-|(?:in )?(?:{UNIT}|[A-ZΩ]|[mµ]?(?:mol|M)|AU)[23²³]?"
    r"|[^\W\d]{1,4}[/·]\w{1,3}\S{0,2}|(?i:percent|celsius|kelvin|per \w+|deg\w* ?\w?|(?:milli|centi|kilo)?"
    r"(?:unit|second|minute|month|week|met(?:er|re)|gram|lit(?:er|re)|inche|dollar|euro|pound|newton|volt|amp|ohm)s?)"
)
NO_RESULT = re.compile(r"(?i)dn[fsp]|dq|tb[acd]|err(?:or)?|sick|excused|pending|(?:about|approx|ca)?\W*\d.*")


@dataclass(frozen=True)
class Header:
    row: int | None  # None if the file has no header
    names: list[str]  # as written, so some may be blank or repeated
    start: int  # the first row of data
    width: int  # the usual number of cells in a row of data
    notes: list[str]


class _Row:
    """A row near the top, as seen from the kinds of value that the columns hold further down."""

    def __init__(self, raw: list[str], kinds: list[Kind], usual_fill: int) -> None:
        self.cells = [cell.strip() for cell in raw]
        self.filled = sum(map(bool, self.cells))
        valued = [(cell, kind) for cell, kind in zip(self.cells, kinds, strict=True) if kind in VALUE_KINDS]
        self.values = [cell for cell, kind in valued if kind_of(cell) is kind]
        not_words = MISSING.union(self.values)
        self.words = [cell for cell, _ in valued if cell not in not_words]  # text where a value belongs
        # A header may leave the column of row names blank.
        self.wide = 2 * self.filled > usual_fill or (not self.cells[0] and self.filled + 1 == usual_fill > 1)
        self.is_comment = bool(re.match(r"#(?!$| ?of |\d|N/A)|//", self.cells[0]))
        self.is_detail = any(cell.endswith(":") for cell in self.cells)  # "Class:, 9B"
        self.is_sentence = self.filled > 1 and all(cell.startswith(" ") for cell in raw[1:] if cell)
        self.is_data = self.wide and bool(self.values) and not (self.words or self.is_comment or self.is_detail)
        self.is_labels = self.wide and bool(self.words) and (not self.values or _are_years(self.values))

    def is_flawed_data(self) -> bool:
        """Whether the row has only gaps, or a typing error beside a value."""
        mistyped = all(re.search(r"\d", word) for word in self.words)
        return mistyped if self.values else self.wide and not self.words


def find_header(grid: Grid) -> Header:
    positions = spread(len(grid.cells))
    sample = grid.cells.take(positions).to_numpy().tolist()
    fills = np.array([sum(bool(cell.strip()) for cell in cells) for cells in sample])
    typical = [place for place, cells in enumerate(sample) if any(map(is_value, cells))] or [int(fills.argmax())]
    kinds = [usual_kind(column) for column in zip(*(sample[place] for place in typical), strict=True)]
    usual_fill, widths = median_high(fills[typical]), grid.widths.to_numpy()
    for depth in (12, 128, 2000):  # Look no further down than it takes to be among the data.
        rows = [_Row(cells, kinds, usual_fill) for cells in grid.cells.head(depth).to_numpy().tolist()]
        if sum(row.is_data for row in rows[-4:]) >= 2:
            break

    place, start = _locate(rows, grid.separator == " ")
    width = int(mode(widths[positions[typical]][::-1]))  # In a tie, the later rows are the data.
    if place is None:
        return Header(None, [], start + 1, width, [])
    names = rows[place].cells[: widths[place]]
    if place and rows[place - 1].filled > 1:  # A name merged over two rows is stored in the upper one.
        names = [name or upper for name, upper in zip(names, rows[place - 1].cells, strict=False)]
    notes = [f"The numbers in row {place + 1} were read as column names."] if rows[place].values else []
    data = [rows[row].cells for row in range(start, len(rows)) if rows[row].values and widths[row] == width]
    return _aligned(Header(place + 1, names, start + 1, width, notes), data, grid.separator)


def _locate(rows: list[_Row], spaced: bool) -> tuple[int | None, int]:
    """The places of the header, which is the row of labels nearest above the data, and of the row after it."""
    first = _first_data_row(rows)
    if first is None:
        top = next((place for place, row in enumerate(rows) if row.wide), 0)
        return top, top + 1
    labels = [place for place in range(first) if rows[place].is_labels]
    # A comment is the header only if nothing else is, and it has a name for every column.
    commented = [place for place in labels[-1:] if rows[place].filled == rows[first].filled]
    labels = [place for place in labels if not rows[place].is_comment] or commented
    if first - 1 not in labels and _names_are_numbers(rows[first], rows[first + 1 :]):
        return first, first + 1
    if labels:
        place = labels.pop()
        for upper in reversed(labels):
            if not (all(row.filled for row in rows[upper:place]) and _is_under(rows[place], rows[upper])):
                break
            place = upper
        return place, place + 1 + (not rows[place + 1].values and _is_units(rows[place + 1]))

    start = first
    while start and rows[start - 1].is_flawed_data():
        start -= 1
    above = rows[start - 1]
    # With no row of labels, the header may be one such as "dose, 10, 20", or R's one name over numbered rows.
    over_row_names = spaced and above.filled and rows[first].filled == 2 and rows[first].cells[0] == "1"
    if start and (above.filled > 1 or over_row_names) and not (above.is_comment or above.is_detail):
        return start - 1, start
    return None, start


def _first_data_row(rows: list[_Row]) -> int | None:
    data = [place for place, row in enumerate(rows) if row.is_data]
    if not data:
        return next((place for place, row in enumerate(rows) if row.values and place), None)
    # Details such as "Students, 24" can pass for data, but a blank row and the real header follow them.
    for place, row in enumerate(rows[data[0] :], data[0]):
        if row.is_labels and not rows[place - 1].filled and all(row.cells != other.cells for other in rows[:place]):
            later = [other for other in data if other > place]
            return later[0] if 2 * len(later) > len(data) else data[0]
        if row.filled > 2 or is_value(row.cells[0]):
            break
    return data[0]


def _is_under(row: _Row, above: _Row) -> bool:
    """Whether the upper of two rows of labels is the header, and the lower is units, a remark or data."""
    if above.filled < row.filled or above.is_detail:
        return False
    if _is_units(row) or all(map(NO_RESULT.fullmatch, row.words)):
        return True
    many_names = above.filled > 2 and len(set(above.cells) - {""}) == above.filled  # more than a title has
    one_word_names = not any(" " in cell for cell in above.cells)
    # "measured by Jo" and "Ann, ill" are not written as names are.
    remark = one_word_names and all(word[0].islower() and (" " in word or row.cells[0].istitle()) for word in row.words)
    return (many_names or remark) and (row.is_sentence or not above.is_sentence)


def _is_units(row: _Row) -> bool:
    """Capitals alone are names, such as V and I. "hours" is as often a name, so it needs other units beside it."""
    units = [cell for cell in row.cells if UNITS.fullmatch(cell)]
    sure = len(units) == row.filled or any(not unit.isalpha() or len(unit) <= 3 for unit in units)
    capitals = all(re.fullmatch("[A-Z]", unit) for unit in units)
    return bool(row.words) and 2 * len(units) >= row.filled and sure and not capitals


def _are_years(cells: list[str]) -> bool:
    """Whether the cells are a run of years, as the headings of a wide table are."""
    if not cells or not all(re.fullmatch(r"(?:18|19|20)\d\d", cell) for cell in cells):
        return False
    steps = [int(later) - int(earlier) for earlier, later in pairwise(cells)]
    return all(0 < step <= 25 for step in steps) or all(-25 <= step < 0 for step in steps)


def _names_are_numbers(row: _Row, below: list[_Row]) -> bool:
    """Whether a row that looks like data is a header of years, or of pandas' 0, 1, 2."""
    under = [other.values[0] for other in below if other.values]
    if not under:
        return False
    if len(row.values) == 1:  # such as "Country, 2024", over numbers of another size
        return row.filled > 1 and _are_years(row.values) and not any(re.fullmatch(r"\d{3,5}", cell) for cell in under)
    if row.values == [str(place) for place in range(len(row.values))]:
        indexed = not row.cells[0] and below[0].cells[0] == "0"
        return indexed or (len(row.values) > 2 and not any(cell.isdigit() for cell in below[0].values))
    return _are_years(row.values) and not _are_years(under[:1])


def _aligned(header: Header, data: list[list[str]], separator: str) -> Header:
    """The header with its names over the right columns, given the first rows of data."""
    names, labels = header.names, [cells[0] for cells in data]
    unnamed = [cell for cells in data for cell in cells[len(names) :] if cell]
    if len(names) == header.width - 1 and 2 * len(unnamed) > len(data) and len(set(labels)) == len(labels):
        # R's write.table gives its column of row names no cell in the header.
        numbered = labels[:3] == ["1", "2", "3"][: len(labels)]
        if numbered or not any(map(is_value, labels)) or (separator == " " and is_value(unnamed[0])):
            note = "The header is one name short, so the first column was read as row names."
            return replace(header, names=[ROW_NAMES, *names], notes=[*header.notes, note])
    if separator == " " and len(names) != header.width:
        return replace(header, row=None, names=[], notes=[])  # Spaces inside names or cells hide which goes where.
    if separator == "," and any(cell[0].isdigit() for cell in unnamed):
        raise DataProblem(
            f"The header in row {header.row} has {len(names)} names, but the rows have {header.width} cells. If the "
            "numbers hold commas, save the file with semicolons or tabs between the cells."
        )
    if names[:1] == [""] and labels[:1] in (["0"], ["1"]) and "".join(labels[:2]).isdigit():
        return replace(header, names=[ROW_NAMES, *names[1:]])
    return header
