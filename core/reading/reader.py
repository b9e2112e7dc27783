"""The way in: a file to a table, with an account of each row left out and each cell not read."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ..problem import DataProblem
from ..words import listed, numbered
from .columns import Column, read_columns
from .grid import MAX_BYTES, MEGABYTE, Grid, Mask, check_size, containing, only
from .header import Header
from .rows import Rows, leave_out_by_shape, leave_out_text
from .summaries import leave_out_summaries
from .table import Answers, NoData, Table, quoted
from .text import decode, read_text
from .workbook import SIGNATURES, read_sheets

OTHER_FORMATS = {
    rb"%PDF-|\{\\rtf": "a PDF or a rich text document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\$FL[23]|(?s:.{0,300}SPSS PORT FILE)": "an SPSS data file",
    rb"<stata_dta>|[f-s][\x01\x02]\x01": "a Stata data file",
    rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}": "a SAS data file",
    rb"RD[ABX][23]\r?\n|X\n\0\0\0|\x1f\x8b|BZh\d1AY|\xfd7zXZ": "an R data file (.rds, .RData), or compressed (.gz)",
    rb"PAR1[\x00\x15]|ARROW1\0|FEA1\0": "a Parquet, Arrow or Feather file",
    rb"(?i)\s*<(?:!|html|\?xml|table|[a-z][^<>]*>(?:\s*\n\s*)?<\w)": "a web page or XML",
    rb'\s*(?:\{\s*"[^"\n]*"\s*:|\[\s*[{\[])': "JSON",
}
NO_POINTS = re.compile("blank|comment|note|header|text")  # in the reasons for rows that no fit could have used


def read_table(
    content: bytes, filename: str, *, sheet: str | None = None, encoding: str | None = None, **settled: Any
) -> Table:
    """The table in a text file or a workbook, or a `DataProblem`. The further arguments are those of `Answers`."""
    answers = Answers(**settled)
    if answers.decimal not in (None, ".", ","):
        raise DataProblem(f"The decimal mark must be '.' or ',', not {answers.decimal!r}.")
    if answers.separator is not None and not re.fullmatch(r'[^\w"\0\r\n\x80-\U0010ffff]', answers.separator):
        raise DataProblem(f"The separator must be one space, tab or punctuation mark, not {answers.separator!r}.")
    if len(content) > MAX_BYTES:
        raise DataProblem(f"The file is larger than the limit of {MAX_BYTES // MEGABYTE} MB.")
    if content.startswith(SIGNATURES):
        return _read_workbook(content, sheet, answers)
    content = content.removeprefix(b"\xef\xbb\xbf")
    for signature, what in OTHER_FORMATS.items():
        if re.match(signature, content[:1000]):
            raise DataProblem(f"The file is {what}, which cannot be read here. Save the table as CSV or .xlsx.")
    text, used = decode(content, encoding)
    table = _assemble(read_text(text, filename, answers.separator), answers)
    notes = ["Some bytes are not valid in this encoding, and are shown as �."] * ("�" in text)
    if not encoding and not used.startswith("utf"):
        notes.append("The file is not Unicode, so it was read as Western. If words look wrong, choose its encoding.")
    return replace(table, notes=(*table.notes, *notes), encoding=used)


def _read_workbook(content: bytes, sheet: str | None, answers: Answers) -> Table:
    """The sheet asked for, or else the first with two columns of values, or else the nearest to that."""
    table, most = None, -1
    for name, grid, sheets in read_sheets(content, sheet):
        with suppress(NoData):
            found = _assemble(grid, answers)
            if (usable := (found.frame.select_dtypes(["number", "datetime"]).count() > 1).sum()) > most:
                table, most = replace(found, sheets=sheets, sheet=name), usable
        if most >= 2:
            break
    if table is None:
        raise NoData("The workbook" if sheet is None else f"The sheet {quoted(sheet)}")
    others = [quoted(name) for name in table.sheets if sheet is None and name != table.sheet]
    notes = [f"Read the sheet {quoted(str(table.sheet))}. The workbook also has {listed(others)}."] if others else []
    return replace(table, notes=(*notes, *table.notes))


def _assemble(grid: Grid, answers: Answers) -> Table:
    header, rows = Header(grid, answers.header), Rows(grid, answers)
    leave_out_by_shape(rows, grid, header)
    rows.ask(grid.hidden, "keep_hidden", "is hidden in the workbook")
    names, lesser = _column_names(grid, header.names, rows.kept)
    columns = read_columns(grid, rows.kept, names, answers)
    leave_out_text(rows, columns)
    leave_out_summaries(rows, columns)
    if False in (answers.keep_opening, answers.keep_closing) and rows.kept.any():  # Their words may hide a column.
        columns = read_columns(grid, rows.kept, names, answers)

    notes, left_out = list(grid.notes), rows.account()  # What changes the fit comes first.
    for reason, found in left_out.groupby("reason", sort=False)["row"]:
        (lesser if NO_POINTS.search(str(reason)) else notes).append(f"Left out {numbered('row', [*found])}: {reason}.")
    if grid.separator != "\t" and (short := (grid.widths < header.width) & rows.kept).any():
        notes.append(f"Too few cells in {numbered('row', rows.place[short] + 1)}: the last were taken as missing.")
    frame, unread, column_notes = _contents(columns, rows.kept)
    return Table(frame, (*notes, *column_notes, *lesser), left_out, unread)


def _column_names(grid: Grid, header: list[str], rows: Mask) -> tuple[dict[int, str], list[str]]:
    """A unique name by the place of each column that has a name or any content, and a note on those made up."""
    given = {}
    for place, cells in enumerate(grid.columns):
        name = " ".join(header[place].split()) if place < len(header) else ""
        if name or containing(only(cells, rows), r"\S").any():
            given[place] = re.sub(r"^(?:# |// ?)(?!of )|^#(?=[a-z])", "", name) if place == 0 else name
    if not rows.any() or not given:
        raise NoData
    check_size(int(np.count_nonzero(rows)), len(given), spare_columns=0)

    names: dict[int, str] = {}
    for number, (place, written) in enumerate(given.items(), 1):
        name, copy = written or f"Column {number}", 1
        while name in names.values() or (name != written and name in given.values()):
            name = f"{written or f'Column {number}'} ({(copy := copy + 1)})"
        names[place] = name
    made_up = [quoted(name) for name in names.values() if name not in given.values()]
    return names, [f"Columns with no name of their own became {listed(made_up)}."] if made_up else []


def _contents(columns: list[Column], rows: Mask) -> tuple[pd.DataFrame, pd.DataFrame, list[str]]:
    """The frame, the cells that could not be read, and notes on the columns."""
    contents: dict[str, object] = {}
    unread, notes, remarks, places = [], [], defaultdict(list), np.flatnonzero(rows)
    kept = slice(places[0], places[-1] + 1) if len(places) and np.ptp(places) < len(places) else places  # no copy
    for column in columns:
        name, kind, present = quoted(column.name), f"a {column.kind}", column.is_present[kept]
        if not present.any():
            remarks["there are no values, so nothing was kept"].append(name)
            continue
        for remark in column.remarks + ["some values are blank or marked as missing"] * (not present.all()):
            remarks[remark].append(name)
        contents[column.name] = (pd.array(column.cells, "str") if not column.kind else column.values)[kept]
        if column.kind and (failed := column.is_word & rows).any():
            where, texts = np.flatnonzero(failed) + 1, column.cells.filter(failed).to_pylist()
            unread += [(row, column.name, text, kind) for row, text in zip(where, texts, strict=True)]
            fate = f"could not be read as {kind} and became missing: {'first ' * (len(texts) > 1)}{quoted(texts[0])}"
            notes.append(f"In {name}, {numbered('row', where)} {fate}.")
    if not contents:
        raise NoData
    in_order = sorted(remarks, key=lambda remark: "kept" in remark)  # What was kept as written changes no fit.
    notes += [f"In {listed(remarks[remark])}, {remark}." for remark in in_order]
    account = pd.DataFrame(sorted(unread, key=lambda cell: cell[0]), columns=["row", "column", "text", "expected"])
    return pd.DataFrame(contents, places + 1, copy=False), account, notes
