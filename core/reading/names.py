"""A name for every column."""

import re
from dataclasses import replace

import numpy as np

from ..problem import DataProblem
from .cells import Positions
from .grid import Grid
from .header import Header
from .kinds import is_value
from .wording import listed, quoted

ROW_NAMES = "Row name"


def fit_header(header: Header, grid: Grid, sample: Positions, width: int) -> Header:
    """The header with its names over the right columns, given some rows of data and their usual width."""
    if header.row is None:
        return header
    named = int(grid.widths[header.row])
    rows = grid.rows(sample[grid.widths[sample] == width])
    labels = [row[0] for row in rows]
    counts_rows = labels[:1] in (["0"], ["1"]) and all(label.isdigit() for label in labels[:2])
    unnamed = [cell for row in rows for cell in row[named:] if cell]
    if named == width - 1 and 2 * len(unnamed) > len(rows) and len(set(labels)) == len(labels):
        # R's write.table gives its column of row names no cell in the header.
        from_one = grid.rows(np.arange(header.start, len(grid))[:3])
        numbered = [row[0] for row in from_one] == ["1", "2", "3"][: len(from_one)]
        if numbered or not any(map(is_value, labels)) or (grid.separator == " " and is_value(unnamed[0])):
            note = "The header is one name short, so the first column was read as row names."
            return replace(header, cells=[ROW_NAMES, *header.cells[:named]], notes=(*header.notes, note))
    if grid.separator == " " and named != width:
        return Header(None, [], header.start)  # Spaces inside names or cells hide which name goes where.
    if grid.separator == "," and any(cell[0].isdigit() for cell in unnamed):
        raise DataProblem(
            f"The header in row {header.row + 1} has {named} names, but the rows have {width} cells. If the "
            "numbers hold commas, save the file with semicolons or tabs between the cells."
        )
    if not header.cells[0] and counts_rows:
        return replace(header, cells=[ROW_NAMES, *header.cells[1:named]])
    return replace(header, cells=header.cells[:named])


def column_names(header: Header, places: list[int]) -> tuple[list[str], list[str]]:
    """A unique name for the column at each of these places, and notes on those that were made up."""
    given = [" ".join(header.cells[place].split()) if place < len(header.cells) else "" for place in places]
    given[0] = re.sub(r"^(?:# |// ?)(?!of )|^#(?=[a-z])", "", given[0])
    names: dict[str, None] = {}
    for number, written in enumerate(given, 1):
        name = stem = written or f"Column {number}"
        copy = 1
        while name in names or (name != written and name in given):
            copy += 1
            name = f"{stem} ({copy})"
        names[name] = None

    if header.row is None:
        return list(names), ["No header was found, so the columns are numbered."]
    made_up = [quoted(name) for name, written in zip(names, given, strict=True) if name != written]
    return list(names), [f"Blank or repeated names became {listed(made_up)}."] if made_up else []
