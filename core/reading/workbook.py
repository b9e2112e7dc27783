"""The bytes of an Excel or OpenDocument workbook to a grid of cells for each sheet."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from zipfile import ZipFile

import numpy as np
from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetTypeEnum, SheetVisibleEnum

from ..problem import DataProblem
from .cells import Cells
from .extent import Extent, xls_extents, zipped_extents
from .grid import Grid
from .limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES, check_bytes, check_extent

ZIP_SIGNATURE = b"PK\x03\x04"
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
SIGNATURES = (ZIP_SIGNATURE, OLE_SIGNATURE)
DAMAGED = "The file is not a workbook that can be opened; it may be damaged. Save it again as .xlsx or CSV."
LOCKED = "The workbook is protected by a password. Save a copy without the password."


class Workbook:
    def __init__(self, content: bytes) -> None:
        with _refusing_damage():
            for extent in _extents(content):
                check_extent(*extent, MAX_SHEET_CELLS)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = tuple(sheet.name for sheet in sheets)
        self.visible = tuple(sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible)

    def grid(self, name: str) -> Grid:
        with _refusing_damage():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            check_extent(sheet.total_height, sheet.total_width, MAX_SHEET_CELLS)
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        columns = [_cells([row[place] for row in rows]) for place in range(len(rows[0]) if rows else 0)]
        return Grid(columns, np.full(len(rows), len(columns)))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (DataProblem, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError as error:
        raise DataProblem(LOCKED) from error
    except BaseException as error:  # Damage shows in many ways, and a Rust panic is not an Exception.
        raise DataProblem(DAMAGED) from error


def _extents(content: bytes) -> Iterable[Extent]:
    if content.startswith(OLE_SIGNATURE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise DataProblem(LOCKED)
        return xls_extents(content)
    archive = ZipFile(io.BytesIO(content))
    names = set(archive.namelist())
    if not names & {"xl/workbook.xml", "content.xml"}:
        numbers = any(name.endswith(".iwa") for name in names)
        what = "a Numbers document" if numbers else "a zip archive or document that holds no .xlsx workbook"
        raise DataProblem(f"The file is {what}. Export the table as Excel (.xlsx) or CSV.")
    check_bytes(sum(part.file_size for part in archive.infolist()), MAX_UNPACKED_BYTES, "The unpacked workbook")
    return zipped_extents(archive)


def _cells(values: Sequence[object]) -> Cells:
    stored = np.array([value if type(value) in (float, int) else np.nan for value in values], dtype=float)
    return Cells.of([_text(value) for value in values], stored)


def _text(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, timedelta) and value >= timedelta(0):
        minutes, seconds = divmod(value.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    return str(value)
