"""What reading a file takes (answers) and gives (a table, a question or a refusal), and how sentences quote it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import pandas as pd

from ..problem import DataProblem


@dataclass(frozen=True)
class Answers:
    """What the cells may leave open. An `Ambiguity` names the one that is needed."""

    separator: str | None = None
    decimal: str | None = None  # "." or ","
    day_first: bool | None = None
    month_year: bool | None = None  # whether the 15 of Jun-15 is a year
    header: bool | None = None  # whether a first row such as "Plant, 10, 20, 50" names the columns
    multiples: bool | None = None  # whether 21.5k is 21,500
    keep_opening: bool | None = None  # whether first rows that may be codes are data
    keep_closing: bool | None = None  # whether last rows that may be summaries or working are data
    keep_hidden: bool | None = None  # whether a sheet's hidden rows are data
    keep: Collection[int] = ()  # the numbers of rows that must not be left out


@dataclass(frozen=True, eq=False)
class Table:
    """A file's data. Rows are numbered from 1 as a spreadsheet shows the file, in `frame.index` and each `row`."""

    frame: pd.DataFrame  # floats, datetime64 or text, under unique names
    notes: tuple[str, ...]  # plain sentences, which quote the file: show them as text
    left_out: pd.DataFrame  # row, text, reason
    unread: pd.DataFrame  # row, column, text, expected ("a number", "a date" or "a time")
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None  # of a text file


@dataclass(eq=False)
class Ambiguity(DataProblem):
    """A file with two honest readings. Read it again with `argument` set to a value from `choices`."""

    question: str  # It names the cell or row, so that it makes sense alone.
    argument: str
    choices: Mapping[str, str | bool]

    def __str__(self) -> str:
        settings = " or ".join(f"{self.argument}={value!r}" for value in self.choices.values())
        return f"{self.question} Pass {settings} to settle it."


class NoData(DataProblem):
    def __init__(self, subject: str = "The file") -> None:
        super().__init__(f"{subject} has no data: it is empty, or has only a header or text.")


def quoted(text: str, longest: int = 40) -> str:
    return f"“{' '.join(text[:longest].split())}{'…' * (len(text) > longest)}”"
