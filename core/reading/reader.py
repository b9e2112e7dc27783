"""The way in: tell what kind of file this is, and read it."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..problem import DataProblem
from .assemble import assemble
from .grid import Grid
from .limits import MAX_BYTES, check_bytes
from .table import NoData, Table, listed, quoted
from .text import decode, read_text
from .workbook import SIGNATURES, Workbook

OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\{\\rtf": "a rich text document",
    rb"(?i)\s*<(?:!doctype|html|\?xml|table)": "a web page or XML",
    rb'\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[{\[])': "JSON",
}


def read_table(
    content: bytes,
    filename: str,
    *,
    sheet: str | None = None,
    decimal: str | None = None,
    day_first: bool | None = None,
    separator: str | None = None,
    header: bool | None = None,
) -> Table:
    """The table in a text file or a workbook, with an account of all that was left out or interpreted.

    `decimal` ("." or ",") and `day_first` settle the columns whose own cells allow both readings.
    `separator` names the character between the cells of a text file, and `header` says whether a first row
    such as "Plant, 10, 20, 50" names the columns. Where one of them is needed and not given, an `Ambiguity`
    says which. Any other file that cannot be read raises a `DataProblem`.
    """
    if decimal not in (None, ".", ","):
        raise DataProblem(f"The decimal mark must be '.' or ',', not {decimal!r}.")
    if separator is not None and not re.fullmatch(r'[^\w"\0\r\n\x80-\U0010ffff]', separator):
        raise DataProblem(f"The separator must be one space, tab or punctuation mark, not {separator!r}.")
    check_bytes(len(content), MAX_BYTES, "The file")
    to_table = partial(assemble, decimal=decimal, day_first=day_first, has_header=header)
    if content.startswith(SIGNATURES):
        return _read_workbook(Workbook(content), sheet, to_table)
    for signature, what in OTHER_FORMATS.items():
        if re.match(signature, content[:1000].removeprefix(b"\xef\xbb\xbf")):
            raise DataProblem(f"The file is {what}, not a table. Save the table as CSV or an Excel workbook.")
    return to_table(read_text(decode(content), filename, separator))


def _read_workbook(book: Workbook, sheet: str | None, to_table: Callable[[Grid], Table]) -> Table:
    """The sheet asked for, or else the first with two columns of values, or else the nearest to that."""
    if sheet is not None and sheet not in book.sheets:
        raise DataProblem(f"The workbook has no sheet called {quoted(sheet)}.")
    table, most = None, -1
    for name in book.visible if sheet is None else [sheet]:
        with suppress(NoData):
            found = to_table(book.grid(name))
            if (usable := (found.frame.select_dtypes(["number", "datetime"]).count() > 1).sum()) > most:
                table, most = replace(found, sheets=book.sheets, sheet=name), usable
        if most >= 2:
            break
    if table is None:
        raise NoData("The workbook" if sheet is None else f"The sheet {quoted(sheet)}")
    if sheet is None and (others := [quoted(name) for name in book.sheets if name != table.sheet]):
        note = f"Read the sheet {quoted(str(table.sheet))}. The workbook also has {listed(others)}."
        return replace(table, notes=(note, *table.notes))
    return table
