"""The bytes of an Excel or OpenDocument workbook to a grid of cells for each sheet.

The library tells nothing of hidden rows or formulas, and ends the process if a sheet's rectangle outgrows memory.
So the file's own markup is searched for these first.
"""

import io
import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetTypeEnum, SheetVisibleEnum

from ..problem import DataProblem
from ..words import listed
from .grid import MAX_UNPACKED_BYTES, MEGABYTE, Grid, check_size, plain
from .table import quoted

ZIP_SIGNATURE, OLE_SIGNATURE = SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DAMAGED = "The file is not a workbook that can be opened; it may be damaged. Save it again as .xlsx or CSV."
LOCKED = "The workbook is protected by a password. Save a copy without the password."
UNCALCULATED = "Formulas that were never calculated are missing: {}. Open the file in a spreadsheet and save it again."
MAX_CELLS = 6_000_000
DAY_ZERO = {1900: datetime(1899, 12, 31), 1904: datetime(1904, 1, 1)}  # in the two systems of dates
Place = tuple[int, int]  # row and column, from 0

# A cell that is only formatted closes its own tag, and takes no room.
XLSX_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^>/]*>(?!</)')
XLSX_FORMULA = re.compile(XLSX_CELL.pattern + rb"\s*<f\b(?:[^>]*/>|[^<]*</f>)\s*(?:<v>([^<]*))?")
XLSX_HIDDEN_ROW = re.compile(rb'row(?=[^<>]*(?: hidden="[1t]| ht="0"))[^<>]* r="(\d{1,9})"')
XLSB_SIZE = re.compile(rb"\x94\x01\x10.{4}(.{4}).{4}(.{4})", re.DOTALL)  # BrtWsDim
ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)( [^>]*|/)?>")
ODS_DURATION = re.compile(r"^PT(\d+)H(\d\d)M([\d.]+)S$")  # as the library gives one past 24 hours
# The BOF, DIMENSIONS and ROW records of the old format.
XLS_SHEET = re.compile(rb"\x09\x08\x10\x00\x00\x06\x10\x00")
XLS_SIZE = re.compile(rb"\x00\x02\x0e\x00..\x00\x00(..[\x00\x01]\x00).\x00(.[\x00\x01])\x00\x00", re.DOTALL)
XLS_ROW = re.compile(rb"\x08\x02\x10\x00(..).\x00.[\x00\x01].{6}(.)\x01", re.DOTALL)


class Markup(NamedTuple):
    hidden: list[int]  # rows, from 0
    uncalculated: Mapping[str, Place] = {}
    merged: list[tuple[Place, Place]] | None = None  # None where the library knows them


def read_sheets(content: bytes, chosen: str | None) -> Iterator[tuple[str, Grid, tuple[str, ...]]]:
    """The chosen sheet, or else each visible one in turn: its name, its cells and the names of all the sheets."""
    try:
        found = _zip_markup(content) if content.startswith(ZIP_SIGNATURE) else _xls_markup(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        markup = dict(zip(book.sheet_names, found, strict=False))
        sheets = {sheet.name: sheet.visible for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet}
        notes = [] if found else ["In this format, hidden rows look like any other and were read as data."]
        if chosen is not None and chosen not in sheets:
            raise DataProblem(f"The workbook has no sheet called {quoted(chosen)}.")
        for name, visibility in sheets.items():
            if name == chosen or (chosen is None and visibility == SheetVisibleEnum.Visible):
                yield name, _grid(book, name, markup.get(name, Markup([])), notes), tuple(sheets)
    except (DataProblem, GeneratorExit, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Damage shows in many ways, and a Rust panic is not an Exception.
        raise DataProblem(LOCKED if isinstance(error, PasswordError) else DAMAGED) from error


def _grid(book: CalamineWorkbook, name: str, markup: Markup, notes: list[str]) -> Grid:
    sheet = book.get_sheet_by_name(name, load_merged_cells=markup.merged is None)
    check_size(sheet.total_height, sheet.total_width, MAX_CELLS)
    cells = np.array(sheet.to_python(skip_empty_area=False, preserve_errors=True) or [[""]], object)
    for row, column in markup.uncalculated.values():
        cells[row : row + 1, column : column + 1] = ""
    for (top, left), (bottom, _) in sheet.merged_cell_ranges if markup.merged is None else markup.merged:
        cells[top : bottom + 1, left : left + 1] = cells[top : top + 1, left : left + 1]  # Each row shares the cell.
    notes = [UNCALCULATED.format(listed(list(markup.uncalculated)))] if markup.uncalculated else notes
    columns = [pa.array(map(_text, _with_durations(list(column))), pa.large_string()) for column in cells.T]
    stored = np.array([[value if type(value) in (float, int) else np.nan for value in row] for row in cells], float)
    hidden = np.isin(np.arange(len(cells)), markup.hidden)
    return Grid(columns, np.full(len(cells), len(columns)), notes=notes, stored=stored, hidden=hidden)


def _with_durations(column: list[object]) -> list[object]:
    """A time past 24 hours is stored as a date in the calendar's first weeks."""
    years = (1900, 1904) if time in map(type, column) else (1900,)
    if any(isinstance(cell, date) and (cell.year not in years or cell.month > 2) for cell in column):
        return column
    return [datetime.fromisoformat(str(at)) - DAY_ZERO[at.year] if isinstance(at, date) else at for at in column]


def _text(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, timedelta) and value >= timedelta(0):
        minutes, seconds = divmod(value.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    return value.value if isinstance(value, CellError) else ODS_DURATION.sub(r"\1:\2:\3", plain(str(value)))


def _xls_markup(content: bytes) -> list[Markup]:
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise DataProblem(LOCKED)
    for rows, columns in XLS_SIZE.findall(content):
        check_size(int.from_bytes(rows, "little"), int.from_bytes(columns, "little"), MAX_CELLS)
    sheets = (XLS_ROW.findall(sheet) for sheet in XLS_SHEET.split(content)[1:])
    return [Markup([int.from_bytes(row, "little") for row, flags in rows if flags[0] & 0x20]) for rows in sheets]


def _zip_markup(content: bytes) -> list[Markup]:
    archive = ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise DataProblem(f"The unpacked workbook is larger than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB.")
    # Programs differ in the case, the slashes and the folders of these names.
    parts = {"/" + name.lower().replace("\\", "/"): name for name in archive.namelist()}

    def read(ending: str) -> bytes:
        ending = "/" + ending.lower().replace("\\", "/").lstrip("./")
        return next((archive.read(name) for path, name in parts.items() if path.endswith(ending)), b"")

    if "/content.xml" in parts:
        return _ods_markup(read("content.xml"))
    if read("workbook.bin"):
        for size in filter(None, (XLSB_SIZE.search(read(path)[:500]) for path in parts if "worksheets" in path)):
            check_size(int.from_bytes(size[1], "little"), int.from_bytes(size[2], "little"), MAX_CELLS)
        return []
    if not (book := re.search(r"workbook\d*\.xml", " ".join(parts))):
        raise DataProblem("The file is a zip archive, or a Numbers or other document. Export it as .xlsx or CSV.")
    index, links = (ElementTree.fromstring(read(name).strip()) for name in (book[0], f"{book[0]}.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    sheets = [id_ for sheet in index.iterfind("*/{*}sheet") for key, id_ in sheet.items() if key.endswith("}id")]
    stale = any(found.get("fullCalcOnLoad") in ("1", "true") for found in index.iterfind("{*}calcPr"))
    return [_xlsx_markup(read(targets.get(sheet, "")), stale) for sheet in sheets]


def _column(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**n for n, letter in enumerate(letters[::-1]))


def _xlsx_markup(xml: bytes, stale: bool) -> Markup:
    rows = columns = 0
    for start in reversed(range(0, len(xml), MEGABYTE)):  # The last rows are the first to break a limit.
        cells = XLSX_CELL.findall(xml, start, start + MEGABYTE + 1000)
        rows = max([rows, *(int(row) for _, row in cells)])
        columns = max([columns, *map(_column, {letters for letters, _ in cells})])
        check_size(rows - 1, columns, MAX_CELLS)  # less the header
    hidden = [int(row) - 1 for row in XLSX_HIDDEN_ROW.findall(xml)] if b" hidden=" in xml or b' ht="0"' in xml else []
    # A program that cannot calculate stores 0 or nothing for each formula, and asks the spreadsheet to do it.
    formulas = XLSX_FORMULA.findall(xml) if stale else []
    formulas = [] if any(value.strip(b"0.") for *_, value in formulas) else formulas
    places = {(letters + row).decode(): (int(row) - 1, _column(letters) - 1) for letters, row, _ in formulas}
    return Markup(hidden, places)


def _ods_markup(xml: bytes) -> list[Markup]:
    sheets, row, column, widest = [], 0, 0, 0
    for match in ODS_TAG.finditer(xml):
        tag, attributes = match.groups(b"")
        repeats = int(found[1]) if (found := re.search(rb'-repeated="(\d{1,12})"', attributes)) else 1
        if tag == b"table":
            merged: list[tuple[Place, Place]] = []
            sheets.append(Markup([], merged=merged))
            row = widest = 0
        elif tag == b"table-row":
            row, column, height = row + repeats, 0, repeats
            is_hidden = re.search(rb'visibility="(?:collapse|filter)', attributes)
        else:
            if span := re.search(rb'rows-spanned="(\d{1,9})"', attributes):
                merged.append(((row - 1, column), (row - 2 + int(span[1]), column)))
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                check_size(row - 1, widest := max(widest, column), MAX_CELLS)
                sheets[-1].hidden.extend(range(row - height, row) if is_hidden else ())
    return sheets
