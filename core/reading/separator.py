"""Which character separates the cells of a text file."""

import csv
import re
from collections import Counter

from .cells import SAMPLE_SIZE, spread
from .kinds import Kind, is_value, kind_of
from .table import Ambiguity
from .wording import quoted

WIDE_GAP = "  "  # Aligned columns, whose cells may hold single spaces.
SEPARATORS = ("\t", ";", "|", ",", " ", WIDE_GAP)  # The earlier wins a tie.
ONE_COLUMN = "\t"
LONGEST_LINE = 20_000
HEAD_LINES = 12


def sample_lines(text: str) -> list[str]:
    """The first lines and some from all over the file, without blanks and comments."""
    lines = text[: 10 * LONGEST_LINE].split("\n", SAMPLE_SIZE)
    if len(lines) > SAMPLE_SIZE:
        starts = {text.rfind("\n", 0, position) + 1 for position in spread(len(text))[1::3]}
        ends = ((start, text.find("\n", start)) for start in sorted(starts))
        lines = [*lines[:HEAD_LINES], *(text[start:end] for start, end in ends)]
    lines = [line[:LONGEST_LINE] for line in lines if line.strip()]
    return [line for line in lines if not line.startswith("#")] or lines


def split(line: str, separator: str) -> list[str]:
    if separator == WIDE_GAP:
        return re.split(r" {2,}| *\t\s*", line.strip())
    if separator == " ":
        line = line.strip().replace("\t", " ")
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def find_separator(lines: list[str], filename: str) -> str:
    """The separator that cuts the lines most evenly, into the most values, under a header of that width."""
    sample = "\n".join(lines)
    scores = {separator: _score(lines, separator) for separator in SEPARATORS if separator in sample}
    best = max(scores, key=scores.__getitem__, default=ONE_COLUMN)
    if not scores.get(best):
        return ONE_COLUMN

    whole = [kind_of(line.strip()) for line in lines]
    values = sum(kind is not Kind.TEXT for kind in whole)
    if 2 * values <= len(lines):
        return best
    # Whole lines are values: "1,5" is two numbers or one, and only a header can tell.
    words = [line for line, kind in zip(lines, whole, strict=True) if kind is Kind.TEXT]
    widths = {len(split(line, best)) for line in lines if line not in words}
    if any(len(cells := split(line, best)) > 1 and all(map(is_value, cells)) for line in words):
        return best
    if len(widths) > 1 or widths == {1}:
        return ONE_COLUMN
    if words:
        names = [len(split(line, best)) for line in words]
        return best if widths & set(names) or (best == "," and max(names) > 1) else ONE_COLUMN
    if not all(is_value(cell) for cell in split(lines[0], best)) or Kind.DATE in whole:
        return ONE_COLUMN
    if best == "," and filename.lower().endswith(".csv"):
        return best
    raise Ambiguity(
        f"A line such as {quoted(lines[0])} could be one number or separate columns.",
        f"Is {quoted(lines[0])} one number, or separate columns?",
        "separator",
        {"One number": ONE_COLUMN, "Separate columns": best},
    )


def _score(lines: list[str], separator: str) -> float:
    rows = [split(line, separator) for line in lines]
    values = [sum(map(is_value, row)) if len(row) > 1 else 0 for row in rows]
    data = [row for row, count in zip(rows, values, strict=True) if count]
    if not data and separator in (" ", WIDE_GAP):
        return 0.0
    widths = Counter(len(row) for row in data or rows if len(row) > 1)
    if not widths:
        return 0.0
    width, even = widths.most_common(1)[0]
    value_share = sum(values) / max(1, sum(len(row) - row.count("") for row in data))
    headed = any(len(row) == width and not count for row, count in zip(rows, values, strict=True))
    # Spaces also part the words of titles and names, so they must do clearly better.
    return even / len(rows) + value_share / 2 + headed / 4 - (separator in (" ", WIDE_GAP)) / 8 + 1
