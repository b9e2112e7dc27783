"""How far a workbook's cells reach, found without loading it.

The workbook library fills in the whole rectangle of a sheet, and ends the process if memory runs out.
"""

import re
import struct
from collections.abc import Iterator
from zipfile import ZipFile

Extent = tuple[int, int]  # rows, columns

# A cell that is only formatted closes its own tag, and takes no room.
_XLSX_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^>/]*>(?!</)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)( [^>]*|/)?>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,12})"')
# The DIMENSIONS record: first and last row, first and last column.
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00..\x00\x00(..[\x00\x01]\x00).\x00(.[\x00\x01])\x00\x00", re.S)
_CHUNK = 2**22


def zipped_extents(archive: ZipFile) -> Iterator[Extent]:
    """Ever larger extents of each sheet, so that the caller can stop at the first that is too large."""
    for name in archive.namelist():
        if name == "content.xml":
            yield from _ods_extents(archive.read(name))
        elif re.search(r"sheets?[^/]*/[^/]*\.xml$|sheet[^/]*\.xml$", name, re.IGNORECASE):
            yield from _xlsx_extents(archive.read(name))


def xls_extents(content: bytes) -> Iterator[Extent]:
    for rows, columns in _XLS_DIMENSIONS.findall(content):
        yield struct.unpack("<IH", rows + columns)


def _xlsx_extents(xml: bytes) -> Iterator[Extent]:
    rows = columns = 0
    for start in reversed(range(0, len(xml), _CHUNK)):  # The last rows are the first to break a limit.
        if cells := _XLSX_CELL.findall(xml, start, start + _CHUNK + 1000):
            rows = max(rows, *(int(row) for _, row in cells))
            columns = max(columns, *map(_column_number, {letters for letters, _ in cells}))
            yield rows, columns


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _ods_extents(xml: bytes) -> Iterator[Extent]:
    row = column = widest = 0
    for match in _ODS_TAG.finditer(xml):
        tag, attributes = match.groups(b"")
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if tag == b"table":
            row = widest = 0
        elif tag == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                widest = max(widest, column)
                yield row, widest
