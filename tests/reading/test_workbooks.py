"""Excel and OpenDocument files."""

import io
import struct
import zipfile
from datetime import datetime

import openpyxl
import pandas as pd
import pytest
import xlwt
from odf import opendocument
from odf.table import TableRow

from core import DataProblem
from core.reading import Ambiguity, read_table

ROWS = [["Growth"], [], ["day", "cm"], [datetime(2025, 3, 4), 1.234], [datetime(2025, 3, 5), "2,5"]]


def xlsx(sheets, engine="openpyxl"):
    file = io.BytesIO()
    with pd.ExcelWriter(file, engine=engine) as writer:
        for name, rows in sheets.items():
            pd.DataFrame([dict(enumerate(row)) for row in rows]).to_excel(
                writer, sheet_name=name, header=False, index=False
            )
    return file.getvalue()


def ods(sheets):
    return xlsx(sheets, "odf")


def xls(sheets):
    book, file = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                style = "YYYY-MM-DD" if isinstance(cell, datetime) else "General"
                sheet.write(row, column, cell, xlwt.easyxf(num_format_str=style))
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_the_first_sheet_with_a_table_is_read_and_stored_numbers_keep_their_value(save):
    table = read_table(save({"Notes": [["Read me"], ["Version", 2]], "Data": ROWS}), "book")
    assert (table.sheets, table.sheet) == (("Notes", "Data"), "Data")
    assert table.frame.to_dict("index") == {
        4: {"day": datetime(2025, 3, 4), "cm": 1.234},
        5: {"day": datetime(2025, 3, 5), "cm": 2.5},
    }
    assert "Notes" in table.notes[0]


def test_a_sheet_can_be_chosen():
    content = xlsx({"First": ROWS, "Second": [["a", "b"], [1, 2], [3, 5]], "Empty": []})
    assert list(read_table(content, "book.xlsx", sheet="Second").frame["b"]) == [2, 5]
    for sheet, cause in [("Third", "no sheet called"), ("Empty", "no data")]:
        with pytest.raises(DataProblem, match=cause):
            read_table(content, "book.xlsx", sheet=sheet)


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_a_workbook_cut_short_is_refused(save):
    with pytest.raises(DataProblem, match="damaged"):
        read_table(save({"Data": ROWS})[:900], "book.xlsx")


@pytest.mark.parametrize(("cell", "cause"), [("XFD9", "columns"), ("A1000002", "rows"), ("CA900000", "stray")])
def test_a_far_away_cell_is_refused(cell, cause):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[cell] = 1
    book.save(file)
    with pytest.raises(DataProblem, match=cause):
        read_table(file.getvalue(), "book.xlsx")


def test_a_far_away_cell_is_refused_in_the_old_format():
    with pytest.raises(DataProblem, match="stray"):
        read_table(xls({"Data": [[1], *[[]] * 65_000, [1] * 250]}), "book.xls")


PAIRS = {"Notes": [["Read me"]], "Data": [["x", "y"], [1, 2], [2, 999], [None, 6], [4, 8]]}


def rewritten(content, old=b"", new=b"", rename=str):
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            copy.writestr(rename(name), source.read(name).replace(old, new))
    return file.getvalue()


def edited(change):
    book, file = openpyxl.load_workbook(io.BytesIO(xlsx(PAIRS))), io.BytesIO()
    change(book["Data"])
    book.save(file)
    return file.getvalue()


def hidden_in_xlsx():
    return edited(lambda sheet: sheet.row_dimensions.group(3, 3, hidden=True))


def flattened_in_xlsx():
    return rewritten(hidden_in_xlsx(), b' hidden="1"', b' ht="0"')


def hidden_in_xls():
    book, file = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Notes")
    sheet = book.add_sheet("Data")
    for row, cells in enumerate(PAIRS["Data"]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    sheet.row(2).hidden = True
    book.save(file)
    return file.getvalue()


def hidden_in_ods():
    book, file = opendocument.load(io.BytesIO(ods(PAIRS))), io.BytesIO()
    book.getElementsByType(TableRow)[3].setAttribute("visibility", "filter")
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("save", [hidden_in_xlsx, flattened_in_xlsx, hidden_in_xls, hidden_in_ods])
def test_hidden_rows_are_asked_about(save):
    with pytest.raises(Ambiguity, match=r"Row 3.*hidden"):
        read_table(save(), "book")
    assert list(read_table(save(), "book", keep_hidden=False).frame["y"]) == [2, 6, 8]
    assert list(read_table(save(), "book", keep_hidden=True).frame["y"]) == [2, 999, 6, 8]


def merged_in_ods():
    return rewritten(ods(PAIRS), b'office:value="2"', b'office:value="2" table:number-rows-spanned="2"')


@pytest.mark.parametrize("save", [lambda: edited(lambda sheet: sheet.merge_cells("A3:A4")), merged_in_ods])
def test_a_merged_cell_belongs_to_each_of_its_rows(save):
    assert list(read_table(save(), "book").frame["x"]) == [1, 2, 2, 4]


@pytest.mark.parametrize(("stored", "value"), [(b"<v></v>", None), (b"<v>0</v>", None), (b"<v>4</v>", 4)])
def test_a_formula_that_was_never_calculated_is_missing(stored, value):
    content = rewritten(edited(lambda sheet: sheet.cell(3, 2, "=A3*2")), b"<v />", b"<v></v>")
    table = read_table(rewritten(content, b"<v></v>", stored), "book")
    assert table.frame["y"].dropna().get(3) == value
    assert any("never calculated" in note and "B3" in note for note in table.notes) == (value is None)


@pytest.mark.parametrize("epoch", [datetime(1899, 12, 30), datetime(1904, 1, 1)])
def test_times_run_on_past_24_hours(epoch):
    def clock(sheet):
        sheet.parent.epoch = epoch
        for row, days in enumerate([0.75, 1, 1.25, 2.5], 2):
            sheet.cell(row, 1, days).number_format = "h:mm"

    assert list(read_table(edited(clock), "book").frame["x"]) == [18, 24, 30, 60]


def test_times_run_on_past_24_hours_in_opendocument():
    content = ods({"Data": [["x", "y"], [18, 2], [30, 5]]})
    for hours in (18, 30):
        content = rewritten(
            content, b'float" office:value="%d' % hours, b'time" office:time-value="PT%dH30M00S' % hours
        )
    assert list(read_table(content, "book").frame["x"]) == [18.5, 30.5]


def test_a_workbook_zipped_with_backslashes_is_read():
    content = rewritten(xlsx(PAIRS), rename=lambda name: name.replace("/", "\\"))
    assert list(read_table(content, "book").frame["y"]) == [2, 999, 6, 8]


def xlsb(rows):
    """The least that [MS-XLSB] asks of a workbook, since no Python library writes one."""

    def record(kind, body=b""):
        return bytes([kind] if kind < 128 else [kind % 128 + 128, kind // 128]) + bytes([len(body)]) + body

    def wide(text):
        return struct.pack("<I", len(text)) + text.encode("utf-16-le")

    cells = b""
    for row, values in enumerate(rows):
        cells += record(0, struct.pack("<I13x", row))
        for column, value in enumerate(values):
            kind, body = (6, wide(value)) if isinstance(value, str) else (5, struct.pack("<d", value))
            cells += record(kind, struct.pack("<I4x", column) + body)
    size = record(148, struct.pack("<4I", 0, len(rows) - 1, 0, len(rows[0]) - 1))
    sheets = record(143) + record(156, bytes(8) + wide("rId1") + wide("Data")) + record(144)
    link = '<Relationships><Relationship Id="rId1" Type="{}" Target="{}"/></Relationships>'.format
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("_rels/.rels", link(f"{kinds}/officeDocument", "xl/workbook.bin"))
        archive.writestr("xl/workbook.bin", record(131) + sheets + record(157, bytes(26)) + record(132))
        archive.writestr("xl/_rels/workbook.bin.rels", link(f"{kinds}/worksheet", "worksheets/sheet1.bin"))
        archive.writestr(
            "xl/worksheets/sheet1.bin", record(129) + size + record(145) + cells + record(146) + record(130)
        )
    return file.getvalue()


def test_a_binary_workbook_is_read_and_says_that_hidden_rows_cannot_be_told():
    table = read_table(xlsb([["x", "y"], [1, 2.5], [3, 4]]), "book.xlsb")
    assert table.frame.to_dict("list") == {"x": [1, 3], "y": [2.5, 4]}
    assert "hidden rows" in table.notes[0]
