"""Files that are too large, or no table at all."""

import gzip
import io
import zipfile

import pandas as pd
import pytest

from core import DataProblem
from core.reading import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, read_table


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def saved(write, **options):
    write(pd.DataFrame({"x": [1.5, 2]}), file := io.BytesIO(), **options)
    return file.getvalue()


FAR_ODS_CELL = (
    '<table:table table:name="a"><table:table-row table:number-rows-repeated="900000">'
    '<table:table-cell table:number-columns-repeated="90" office:value="1"/></table:table-row></table:table>'
)
REFUSED = {
    "empty": lambda: b" \n\n",
    "only a header": lambda: b"x,y\n",
    "PDF": lambda: b"%PDF-1.7\n1 0 obj",
    "binary": lambda: bytes(range(128)) * 9,
    "JSON": lambda: b'[{"x": 1}, {"x": 2}]',
    "Stata": lambda: saved(pd.DataFrame.to_stata),
    "Stata data": lambda: saved(pd.DataFrame.to_stata, version=118),
    "Parquet": lambda: saved(pd.DataFrame.to_parquet),
    "SPSS": lambda: b"$FL2@(#) IBM SPSS STATISTICS",
    "SAS": lambda: b"HEADER RECORD*******LIBRARY HEADER RECORD!!!!!!!",
    "R data": lambda: gzip.compress(b"RDX3\nX\n"),
    "XML": lambda: b"<Run>\n  <Cells>\n1\n2\n</Cells></Run>",
    "Numbers": lambda: zipped("Index/Document.iwa", ""),
    "password": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "50 MB": lambda: bytes(MAX_BYTES + 1),
    "unpacked": lambda: zipped("xl/workbook.xml", bytes(MAX_UNPACKED_BYTES + 1)),
    "1,000,000 rows": lambda: b"x\n" + b"1\n" * (MAX_ROWS + 1),
    "500 columns": lambda: (b"1," * MAX_COLUMNS + b"1\n") * 2,
    "columns, which": lambda: b"x,y\n" + b"1,2\n" * 99 + b"1," * 3_000_000,
    "far too long": lambda: b"x,y\n" + b"1,2\n" * 99 + b"a" * 3_000_000,
    "cells": lambda: b"x,y\n" + b"1,2\n" * 90_000 + b"1," * 400,
    "stray cell": lambda: zipped("content.xml", FAR_ODS_CELL),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(DataProblem, match=cause):
        read_table(REFUSED[cause](), "data.csv")


@pytest.mark.parametrize(("rows", "columns"), [(MAX_ROWS, 1), (2, MAX_COLUMNS)])
def test_a_file_at_the_limit_is_read(rows, columns):
    content = b"Title\n" + b"x," * columns + b"\n" + (b"1.5," * columns + b"\n") * rows
    assert read_table(content, "data.csv").frame.shape == (rows, columns)


@pytest.mark.parametrize("option", [{"decimal": ";"}, {"separator": "ab"}, {"encoding": "klingon"}])
def test_an_impossible_option_is_refused(option):
    with pytest.raises(DataProblem, match="must be"):
        read_table(b"x,y\n1,2\n", "data.csv", **option)
