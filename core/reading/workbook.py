"""The bytes of an Excel or OpenDocument workbook to a grid of cells for each sheet."""

import io
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from zipfile import ZipFile

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetTypeEnum, SheetVisibleEnum

from ..problem import DataProblem
from .grid import Grid, plain
from .limits import MAX_UNPACKED_BYTES, MEGABYTE, check_bytes, check_extent

ZIP_SIGNATURE, OLE_SIGNATURE = SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DAMAGED = "The file is not a workbook that can be opened; it may be damaged. Save it again as .xlsx or CSV."
LOCKED = "The workbook is protected by a password. Save a copy without the password."

# A cell that is only formatted closes its own tag, and takes no room.
XLSX_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^>/]*>(?!</)')
ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)( [^>]*|/)?>")
# The DIMENSIONS record: first and last row, first and last column.
XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00..\x00\x00(..[\x00\x01]\x00).\x00(.[\x00\x01])\x00\x00", re.S)

# Only the header's row is spared, as it takes seconds to load a sheet this long and see which rows are data.
_check_extent = partial(check_extent, spare_rows=1, max_cells=6_000_000)


class Workbook:
    def __init__(self, content: bytes) -> None:
        with _refusing_damage():
            for rows, columns in _extents(content):
                _check_extent(rows, columns)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = tuple(sheet.name for sheet in sheets)
        self.visible = tuple(sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible)

    def grid(self, name: str) -> Grid:
        with _refusing_damage():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            _check_extent(sheet.total_height, sheet.total_width)
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        columns = [pa.array(map(_text, column), pa.large_string()) for column in zip(*rows, strict=True)]
        stored = np.array([[value if type(value) in (float, int) else np.nan for value in row] for row in rows], float)
        return Grid(columns, np.full(len(rows), len(columns)), stored=stored)


def _text(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, timedelta) and value >= timedelta(0):
        minutes, seconds = divmod(value.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    return value.value if isinstance(value, CellError) else plain(str(value))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (DataProblem, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Damage shows in many ways, and a Rust panic is not an Exception.
        raise DataProblem(LOCKED if isinstance(error, PasswordError) else DAMAGED) from error


def _extents(content: bytes) -> Iterator[tuple[int, int]]:
    """Ever larger rows × columns of each sheet, found without loading it.

    The workbook library fills in the whole rectangle of a sheet, and ends the process if memory runs out.
    """
    if content.startswith(OLE_SIGNATURE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise DataProblem(LOCKED)
        yield from (struct.unpack("<IH", rows + columns) for rows, columns in XLS_DIMENSIONS.findall(content))
        return
    archive = ZipFile(io.BytesIO(content))
    if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
        raise DataProblem("The file is a zip archive, or a Numbers or other document. Export it as .xlsx or CSV.")
    check_bytes(sum(part.file_size for part in archive.infolist()), MAX_UNPACKED_BYTES, "The unpacked workbook")
    for name in archive.namelist():
        if name == "content.xml":
            yield from _ods_extents(archive.read(name))
        elif re.search(r"(?i)sheet.*\.xml$", name):
            yield from _xlsx_extents(archive.read(name))


def _xlsx_extents(xml: bytes) -> Iterator[tuple[int, int]]:
    rows = columns = 0
    for start in reversed(range(0, len(xml), MEGABYTE)):  # The last rows are the first to break a limit.
        cells = XLSX_CELL.findall(xml, start, start + MEGABYTE + 1000)
        rows = max([rows, *(int(row) for _, row in cells)])
        for letters in {letters for letters, _ in cells}:
            columns = max(columns, sum((letter - ord("@")) * 26**n for n, letter in enumerate(letters[::-1])))
        yield rows, columns


def _ods_extents(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = widest = 0
    for match in ODS_TAG.finditer(xml):
        tag, attributes = match.groups(b"")
        repeats = int(found[1]) if (found := re.search(rb'-repeated="(\d{1,12})"', attributes)) else 1
        if tag == b"table":
            row = widest = 0
        elif tag == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                widest = max(widest, column)
                yield row, widest
