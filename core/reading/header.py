"""Where the data starts, and what its columns are called."""

import re
from itertools import takewhile
from statistics import median_high, mode

import numpy as np

from ..problem import DataProblem
from .columns import MISSING, Form, is_value, usual_form
from .grid import Grid, spread
from .table import Ambiguity, quoted

ROW_NAMES = "Row name"
UNITS = re.compile(
    r"[(\[].*[)\]]|<\w+>|[-=_:]+|.{0,6}[%°$€£/·].{0,6}|(?:in )?(?:[nµμmck]?(?:[mgsLlNVAWJKΩ]|mol|Hz|Pa)|[CFMh])[23²³]?"
    r"|(?i:sec|min|hr|ft|in|lb|mph|ppm|bpm|usd|eur|percent|celsius|kelvin|per \w+|deg\w* ?\w?|(?:milli|centi|kilo)?"
    r"(?:unit|second|minute|hour|day|year|met(?:er|re)|gram|lit(?:er|re)|dollar|euro|newton|volt|amp|ohm))s?"
)
FULL_MARKS = re.compile(r"(?i)points possible|out of|(?:full|max\w*\.?) (?:marks?|points|score)")
NO_RESULT = re.compile(r"(?i)dn[fsp]|dq|tb[acd]|err|error|ill|sick|excused|pending|(about|ca|see) .*|\d\w*(\.\w+|[km])")


class _Row:
    """A row near the top, as seen from the forms of value that the columns hold further down."""

    def __init__(self, raw: tuple[str, ...], forms: list[Form], usual_fill: int) -> None:
        self.cells = [cell.strip() for cell in raw]
        self.filled = sum(map(bool, self.cells))
        valued = [(cell, form) for cell, form in zip(self.cells, forms, strict=True) if form.kind]
        self.values = [cell for cell, form in valued if form.fits(cell)]
        self.words = [cell for cell, form in valued if cell not in MISSING and not form.fits(cell)]
        # A header may leave the column of row names blank.
        self.wide = 2 * self.filled > usual_fill or (not self.cells[0] and self.filled + 1 == usual_fill > 1)
        self.is_comment = bool(re.match(r"#(?!$| ?of |\d|N/A)|//", self.cells[0]))
        self.is_detail = any(cell.endswith(":") and cell not in MISSING for cell in self.cells)  # "Class:, 9B"
        self.is_sentence = self.filled > 1 and all(cell.startswith(" ") for cell in raw[1:] if cell)
        are_slips = all(re.match(r"\W*\d", word) for word in self.words)
        self.is_valued = bool(self.values) and are_slips and not (self.is_comment or self.is_detail)
        self.is_data = self.wide and self.is_valued
        self.is_labels = self.wide and bool(self.words) and not self.is_data
        is_rule, is_setting = not "".join(self.cells).strip("-=_*~+"), bool(self.values) and len(self.words) > 1
        self.ends_title = is_rule or is_setting
        # V and "hours" are as often names, so they count only beside other units.
        units = [cell for cell in self.cells if UNITS.fullmatch(cell)]
        is_short = any(not unit.isalpha() or (len(unit) <= 3 and not unit.isupper()) for unit in units)
        self.is_units = len(units) == self.filled or (2 * len(units) >= self.filled and is_short)


class Header:
    """The `names` as written in the row at `top`, and the `start` of the data. With no header, the two are one row."""

    def __init__(self, grid: Grid, has_header: bool | None) -> None:
        widths = grid.widths
        sample = grid.rows(places := np.union1d(spread(len(widths)), [len(widths) - 1]))
        fills = np.array([sum(bool(cell.strip()) for cell in cells) for cells in sample])
        typical = [at for at, cells in enumerate(sample) if any(map(is_value, cells))] or [int(fills.argmax())]
        forms = [usual_form([sample[at][column] for at in typical]) for column in range(len(grid.columns))]
        self.width = int(mode(widths[places[typical]][::-1]))  # of a row of data. Later rows win a tie.
        self.has_labels, fill = not forms[0].kind, median_high(fills[typical])
        for depth in (12, 128, 2000):  # Look no further down than it takes to be among the data.
            rows = [_Row(cells, forms, fill) for cells in grid.rows(np.arange(min(depth, len(widths))))]
            if sum(row.is_data for row in rows[-4:]) >= 2:
                break

        top = _header_row(rows, first := _first_data_row(rows), self.width, grid.separator, has_header)
        if top is None or (top < first and rows[top].cells[0] in rows[top].values):  # "3, refused" is data.
            self.names = [form.unit[0][:-1] * form.unit[0].endswith((":", "=")) for form in forms]  # "temp:3"
            self.top = self.start = first if top is None else top
            return
        self.start = top + 1 + len(list(takewhile(self._continues_in, rows[top + 1 :])))
        names = rows[top].cells[: widths[top]]
        if top and rows[top - 1].filled > 1:  # A name that spans two rows may stand in the upper one.
            names = [name or upper for name, upper in zip(names, rows[top - 1].cells, strict=False)]
        data = [rows[at].cells for at in range(self.start, len(rows)) if rows[at].values and widths[at] == self.width]
        self.names = _aligned(names, data, self.width, grid.separator)
        self.top = top if self.names else self.start

    def _continues_in(self, row: _Row) -> bool:
        is_remark = row.words and not row.values and (row.is_units or not (self.has_labels and row.cells[0]))
        return bool(is_remark or FULL_MARKS.fullmatch(row.cells[0]))


def _first_data_row(rows: list[_Row]) -> int:
    if not (data := [place for place, row in enumerate(rows) if row.is_data]):
        return min(next((place + 1 for place, row in enumerate(rows) if row.wide), 0), len(rows) - 1)
    # Details such as "Students, 24" can pass for data, but the real header follows them.
    for place, row in enumerate(rows[data[0] :], data[0]):
        is_set_apart = not rows[place - 1].filled or len(set(row.words)) == row.filled > 1
        if row.is_labels and is_set_apart and all(row.cells != other.cells for other in rows[:place]):
            later = [other for other in data if other > place]
            return later[0] if 2 * len(later) > len(data) else data[0]
        if place in data[1:] and (row.filled > 2 or is_value(row.cells[0])):
            break
    return data[0] - len(list(takewhile(lambda row: row.is_valued, rows[: data[0]][::-1])))


def _header_row(rows: list[_Row], first: int, width: int, separator: str, has_header: bool | None) -> int | None:
    """The best row of labels in the block nearest above the data."""
    labels = [place for place in range(first) if rows[place].is_labels]
    labels = [place for place in labels if not rows[place].is_comment or rows[place].filled == rows[first].filled]
    if not any(row.values for row in rows):
        return next((place for place, row in enumerate(rows) if row.wide), 0)
    if first - 1 not in labels and (_names_are_numbers(rows[first:], labels) if has_header is None else has_header):
        return first
    labels = labels or [place for place in range(first)[-1:] if rows[place].filled > 1 and not rows[place].is_comment]
    block = [place for place in labels if all(row.filled for row in rows[place : labels[-1]])]

    def merit(at: int) -> tuple[float, ...]:
        row, is_title = rows[at], any(below.ends_title for below in rows[at + 1 : labels[-1]])
        is_data = all(NO_RESULT.fullmatch(word) for word in row.words)
        faults = (row.is_comment, row.is_detail, bool(row.values), row.filled > width, is_data, row.is_units, is_title)
        # Of equal rows, the upper has the names and the lower says more of them. But any few words may be a title.
        height = -at if row.filled > 2 and separator != " " else at
        return *(not fault for fault in faults), len(set(row.cells) - {""}), not row.is_sentence, height

    return max(block, key=merit, default=None)


def _names_are_numbers(rows: list[_Row], rivals: list[int]) -> bool:
    """Whether a row that looks like data is a header: of years, of pandas' 0, 1, 2, or as in "Plant, 10, 20, 50"."""
    row, under = rows[0], [other.values[0] for other in rows[1:] if other.values]
    levels = [float(cell.replace(",", ".")) for cell in row.values if re.fullmatch(r"\d{1,9}(?:[.,]\d+)?", cell)]
    steps = np.diff(levels)
    if not under or row.filled < 2 or len(levels) < len(row.values) or abs(np.sign(steps).sum()) < len(steps):
        return False
    if all(re.fullmatch(r"(?:18|19|20)\d\d", cell) for cell in row.values) and all(abs(steps) <= 25):
        return not all(re.fullmatch(r"(?:1[89]|20)\d\d" if len(steps) else r"\d{3,5}", cell) for cell in under[:3])
    # Doses and times come in order, and are round or evenly spaced.
    is_round = all(re.fullmatch(r"[0.,]*(?:\d5?|125)[0.,]*", cell) for cell in row.values)
    is_chosen = len(steps) and (is_round or (len(steps) > 1 and not np.ptp(steps)))
    if rivals or not is_chosen or (is_value(row.cells[0]) and row.cells[:3] != ["0", "1", "2"]):
        return False
    if not row.cells[0] and rows[1].cells[0]:  # A corner left blank
        return True
    question = f"Does the row {quoted(', '.join(row.cells))} name the columns, or is it data?"
    raise Ambiguity(question, "header", {"It names the columns": True, "It is data": False})


def _aligned(names: list[str], data: list[list[str]], width: int, separator: str) -> list[str]:
    """The names over the right columns, given the first rows of data."""
    labels, unnamed = [cells[0] for cells in data], [cell for cells in data for cell in cells[len(names) :] if cell]
    if len(names) == width - 1 and 2 * len(unnamed) > len(data) and len(set(labels)) == len(labels):
        # R's write.table gives its column of row names no cell in the header.
        numbered = labels[:3] == ["1", "2", "3"][: len(labels)]
        if numbered or not any(map(is_value, labels)) or (separator != "," and len(data) > 1 and is_value(unnamed[0])):
            return [ROW_NAMES, *names]
    if separator == " " and len(names) != width:
        return []  # Spaces inside names or cells hide which goes where.
    if separator == "," and any(cell[0].isdigit() for cell in unnamed):
        cause = f"The header has {len(names)} names, but the rows have {width} cells."
        raise DataProblem(f"{cause} If the numbers hold commas, save the file with semicolons or tabs between cells.")
    return [ROW_NAMES, *names[1:]] if names[:1] == [""] and "".join(labels[:2]).isdigit() else names
