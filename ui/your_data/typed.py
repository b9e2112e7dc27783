"""Two typed columns as a source. They are x and y by position, and every row is data, so nothing is guessed."""

import csv
import io
from collections.abc import Iterable, Sequence
from contextlib import suppress

from core import DataProblem
from core.importing import Source
from core.reading import read_table
from core.selecting import Selection

TYPED = "Typed"
SETTLED = {"separator": "\t", "header": True}
TRIAL_ROWS = (("1", "2"), ("2", "5"), ("4", "6"))


def typed_source(text: str) -> Source:
    """From a line of names and a line for each row, with a tab between the two cells."""
    names, *rows = ([cell.strip() for cell in line.partition("\t")[::2]] for line in text.split("\n"))
    x, y = _headings(*(" ".join(name.split()) or axis for name, axis in zip(names, "xy", strict=True)))
    filled = [number for number, row in enumerate(rows, 2) if any(row)]
    content = _as_file([(x, y), *rows[: max(filled, default=1) - 1]])
    return Source(TYPED, content, {**SETTLED, "keep": filled}, Selection(y, (x,)))


def _headings(x: str, y: str) -> tuple[str, str]:
    """Names that the reader would not give back, such as two equal ones, are marked with their axes."""
    for names in ((x, y), (f"x ({x})", f"y ({y})")):
        with suppress(DataProblem):
            trial = Source(TYPED, _as_file([names, *TRIAL_ROWS]), SETTLED)
            if tuple(read_table(trial.content, trial.name, **trial.reading).frame) == names:
                return names
    return "x", "y"


def _as_file(rows: Iterable[Sequence[str]]) -> bytes:
    csv.writer(file := io.StringIO(), delimiter="\t", lineterminator="\n").writerows(rows)
    return file.getvalue().encode(errors="replace")
