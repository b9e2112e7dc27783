"""The way in: tell what kind of file this is, and read it."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..problem import DataProblem
from .assemble import assemble
from .limits import MAX_BYTES, check_bytes
from .table import Answers, NoData, Table, listed, quoted
from .text import decode, read_text
from .workbook import SIGNATURES, Workbook

OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\{\\rtf": "a rich text document",
    rb"\$FL[23]|(?s:.{0,300}SPSS PORT FILE)": "an SPSS data file",
    rb"<stata_dta>|[f-s][\x01\x02]\x01": "a Stata data file",
    rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}": "a SAS data file",
    rb"RD[ABX][23]\r?\n|X\n\0\0\0": "an R data file",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ": "compressed, as an R data file (.rds, .RData) or a .gz is",
    rb"PAR1[\x00\x15]": "a Parquet file",
    rb"ARROW1\0|FEA1\0": "an Arrow or Feather file",
    rb"(?i)\s*<(?:!|html|\?xml|table|[a-z][^<>]*>(?:\s*\n\s*)?<\w)": "a web page or XML",
    rb'\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[{\[])': "JSON",
}


def read_table(
    content: bytes, filename: str, *, sheet: str | None = None, encoding: str | None = None, **settled: Any
) -> Table:
    """The table in a text file or a workbook, or a `DataProblem`. The further arguments are those of `Answers`."""
    answers = Answers(**settled)
    if answers.decimal not in (None, ".", ","):
        raise DataProblem(f"The decimal mark must be '.' or ',', not {answers.decimal!r}.")
    if answers.separator is not None and not re.fullmatch(r'[^\w"\0\r\n\x80-\U0010ffff]', answers.separator):
        raise DataProblem(f"The separator must be one space, tab or punctuation mark, not {answers.separator!r}.")
    check_bytes(len(content), MAX_BYTES, "The file")
    if content.startswith(SIGNATURES):
        return _read_workbook(Workbook(content), sheet, answers)
    content = content.removeprefix(b"\xef\xbb\xbf")
    for signature, what in OTHER_FORMATS.items():
        if re.match(signature, content[:1000]):
            raise DataProblem(f"The file is {what}, which cannot be read here. Save the table as CSV or .xlsx.")
    text, used = decode(content, encoding)
    table = assemble(read_text(text, filename, answers.separator), answers)
    notes = ["Some bytes are not valid in this encoding, and are shown as �."] * ("�" in text)
    if not encoding and not used.startswith("utf"):
        notes.append("The file is not Unicode, so it was read as Western. If words look wrong, choose its encoding.")
    return replace(table, notes=(*notes, *table.notes), encoding=used)


def _read_workbook(book: Workbook, sheet: str | None, answers: Answers) -> Table:
    """The sheet asked for, or else the first with two columns of values, or else the nearest to that."""
    if sheet is not None and sheet not in book.sheets:
        raise DataProblem(f"The workbook has no sheet called {quoted(sheet)}.")
    table, most = None, -1
    for name in book.visible if sheet is None else [sheet]:
        with suppress(NoData):
            found = assemble(book.grid(name), answers)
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
