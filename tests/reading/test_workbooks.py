"""Excel and OpenDocument files."""

import io
from datetime import datetime

import openpyxl
import pandas as pd
import pytest
import xlwt

from core import DataProblem
from core.reading import read_table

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
