"""Where the data starts, and what its columns are called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median_high, mode

import numpy as np

from ..problem import DataProblem
from .columns import MISSING, VALUE_KINDS, Kind, is_value, kind_of, usual_kind
from .grid import Grid, spread
from .numbers import UNIT
from .table import Ambiguity, quoted

ROW_NAMES = "Row name"
UNITS = re.compile(
    rf"[(\[].*[)\]]|<\w+>|[-=_:]{{3,}}|-|(?:in )?(?:{UNIT}|[A-ZΩ]|[mµ]?(?:mol|M)|AU)[23²³]?"
    r"|[^\W\d]{1,4}[/·]\w{1,3}\S{0,2}|(?i:percent|celsius|kelvin|per \w+|deg\w* ?\w?|(?:milli|centi|kilo)?"
    r"(?:unit|second|minute|month|week|met(?:er|re)|gram|lit(?:er|re)|inche|dollar|euro|pound|newton|volt|amp|ohm)s?)"
)
FULL_MARKS = re.compile(r"(?i)points possible|out of|(?:full|max\w*\.?) (?:marks?|points|score)")
NO_RESULT = re.compile(r"(?i)dn[fsp]|dq|tb[acd]|err(?:or)?|ill|sick|excused|pending|(?:about|approx|ca)?\W*\d.*")


@dataclass(frozen=True)
class Header:
    place: int | None  # None if the file has no header
    names: list[str]  # as written, so some may be blank or repeated
    start: int  # the place of the first row of data
    width: int  # the usual number of cells in a row of data
    notes: list[str]


class _Row:
    """A row near the top, as seen from the kinds of value that the columns hold further down."""

    def __init__(self, raw: Sequence[str], kinds: list[Kind], usual_fill: int) -> None:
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


def find_header(grid: Grid, has_header: bool | None) -> Header:
    sample = grid.rows(positions := spread(len(grid.widths)))
    fills = np.array([sum(bool(cell.strip()) for cell in cells) for cells in sample])
    typical = [place for place, cells in enumerate(sample) if any(map(is_value, cells))] or [int(fills.argmax())]
    kinds = [usual_kind(column) for column in zip(*(sample[place] for place in typical), strict=True)]
    usual_fill, widths = median_high(fills[typical]), grid.widths
    for depth in (12, 128, 2000):  # Look no further down than it takes to be among the data.
        rows = [_Row(cells, kinds, usual_fill) for cells in grid.rows(np.arange(min(depth, len(widths))))]
        if sum(row.is_data for row in rows[-4:]) >= 2:
            break

    place, start = _locate(rows, has_header)
    width = int(mode(widths[positions[typical]][::-1]))  # In a tie, the later rows are the data.
    if place is None:
        return Header(None, [], start, width, [])
    names = rows[place].cells[: widths[place]]
    if place and rows[place - 1].filled > 1:  # A name merged over two rows is stored in the upper one.
        names = [name or upper for name, upper in zip(names, rows[place - 1].cells, strict=False)]
    notes = [f"The numbers in row {place + 1} were read as column names."] if rows[place].values else []
    data = [rows[row].cells for row in range(start, len(rows)) if rows[row].values and widths[row] == width]
    return _aligned(Header(place, names, start, width, notes), data, grid.separator)


def _locate(rows: list[_Row], has_header: bool | None) -> tuple[int | None, int]:
    """The places of the header, which is the row of labels nearest above the data, and of the row after it."""
    first = _first_data_row(rows)
    if first is None:
        top = next((place for place, row in enumerate(rows) if row.wide), 0)
        return top, top + 1
    labels = [place for place in range(first) if rows[place].is_labels]
    # A comment is the header only if nothing else is, and it has a name for every column.
    commented = [place for place in labels[-1:] if rows[place].filled == rows[first].filled]
    labels = [place for place in labels if not rows[place].is_comment] or commented
    if first - 1 not in labels and has_header is None:
        has_header = _names_are_numbers(rows[first], rows[first + 1 :], has_rival=bool(labels))
    if first - 1 not in labels and has_header:
        return first, first + 1
    if labels:
        place = labels.pop()
        for upper in reversed(labels):
            if not (all(row.filled for row in rows[upper:place]) and _is_under(rows[place], rows[upper])):
                break
            place = upper
        under = rows[place + 1]
        return place, place + 1 + bool(FULL_MARKS.fullmatch(under.cells[0]) or (not under.values and _is_units(under)))

    # With no row of labels, the header may be one such as "dose, 10, 20". A row with a typing error is data.
    start = first
    while start and rows[start - 1].values and all(re.search(r"\d", word) for word in rows[start - 1].words):
        start -= 1
    above = rows[start - 1]
    return start - 1 if start and above.filled > 1 and not (above.is_comment or above.is_detail) else None, start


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
    remark = one_word_names and all(word[0].islower() and " " in word for word in row.words)  # "measured by Jo"
    return (many_names or remark) and (row.is_sentence or not above.is_sentence)


def _is_units(row: _Row) -> bool:
    """Capitals alone are names, such as V and I. "hours" is as often a name, so it needs other units beside it."""
    units = [cell for cell in row.cells if UNITS.fullmatch(cell)]
    sure = len(units) == row.filled or any(not unit.isalpha() or len(unit) <= 3 for unit in units)
    capitals = all(re.fullmatch("[A-Z]", unit) for unit in units)
    return bool(row.words) and 2 * len(units) >= row.filled and sure and not capitals


def _are_years(cells: list[str]) -> bool:
    """Whether the cells are a run of years, as the headings of a wide table are."""
    years = [int(cell) for cell in cells if re.fullmatch(r"(?:18|19|20)\d\d", cell)]
    steps = np.diff(years) * np.sign(np.diff(years[:2]))
    return 0 < len(years) == len(cells) and all(0 < step <= 25 for step in steps)


def _names_are_numbers(row: _Row, below: list[_Row], has_rival: bool) -> bool:
    """Whether a row that looks like data is a header: of years, of pandas' 0, 1, 2, or as in "Plant, 10, 20, 50"."""
    under = [other.values[0] for other in below if other.values]
    if under and row.filled > 1 and _are_years(row.values):
        like_years = any(re.fullmatch(r"\d{3,5}", cell) for cell in under)
        return not (like_years if len(row.values) == 1 else _are_years(under[:1]))
    if under and len(row.values) > 1 and row.values == [str(place) for place in range(len(row.values))]:
        indexed = not row.cells[0] and below[0].cells[0] == "0"
        if indexed or (len(row.values) > 2 and not any(cell.isdigit() for cell in below[0].values)):
            return True
    table = np.array(
        [list(map(_size, other.values)) for other in [row, *below] if len(other.values) == len(row.values)]
    )
    if has_rival or is_value(row.cells[0]) or len(table) < 3 or len(row.values) < 2:
        return False
    # Doses and times come in order. They are round or evenly spaced, and unlike what was measured under them.
    levels, steps, low, high = table[0], np.diff(table[0]), table[1:].min(axis=0), table[1:].max(axis=0)
    is_round = all(re.fullmatch(r"\d?|[127]5|125", f"{level:f}".replace(".", "").strip("-0")) for level in levels)
    chosen = len(levels) > 2 and (is_round or np.allclose(steps, steps[0]))
    unlike = np.mean(np.maximum(levels - high, low - levels) > high - low) > 0.5
    ordered, measured = (steps > 0).all() or (steps < 0).all(), not (is_round or chosen) and (levels % 1).any()
    if not ordered or measured or chosen == unlike:
        return bool(ordered and chosen)
    example = quoted(", ".join(row.cells))
    cause, question = f"The row {example} could be a header or data.", f"Does {example} name the columns?"
    raise Ambiguity(cause, question, "header", {"It names the columns": True, "It is data": False})


def _size(cell: str) -> float:
    """A rough reading of a number, before its column's notation is known."""
    digits = re.search(r"-?\d{1,15}(?:[.,]\d+)?", cell)
    return float(digits[0].replace(",", ".")) if digits and kind_of(cell) is Kind.NUMBER else np.nan


def _aligned(header: Header, data: list[list[str]], separator: str) -> Header:
    """The header with its names over the right columns, given the first rows of data."""
    names, labels = header.names, [cells[0] for cells in data]
    unnamed = [cell for cells in data for cell in cells[len(names) :] if cell]
    if len(names) == header.width - 1 and 2 * len(unnamed) > len(data) and len(set(labels)) == len(labels):
        # R's write.table gives its column of row names no cell in the header.
        numbered = labels[:3] == ["1", "2", "3"][: len(labels)]
        if numbered or not any(map(is_value, labels)) or (separator != "," and len(data) > 1 and is_value(unnamed[0])):
            note = "The header is one name short, so the first column was read as row names."
            return replace(header, names=[ROW_NAMES, *names], notes=[*header.notes, note])
    if separator == " " and len(names) != header.width:
        return replace(header, place=None, names=[], notes=[])  # Spaces inside names or cells hide which goes where.
    if separator == "," and any(cell[0].isdigit() for cell in unnamed):
        cause = f"The header has {len(names)} names, but the rows have {header.width} cells."
        raise DataProblem(f"{cause} If the numbers hold commas, save the file with semicolons or tabs between cells.")
    if names[:1] == [""] and labels[:1] in (["0"], ["1"]) and "".join(labels[:2]).isdigit():
        return replace(header, names=[ROW_NAMES, *names[1:]])
    return header
