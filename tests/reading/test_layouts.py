"""Finding the table among titles, comments, totals and footers."""

import pytest

from core import DataProblem
from core.reading import Ambiguity, read_table

ROWS = "1.5,20\n2.5,31\n4,47\n"
DATA = {"x": [1.5, 2.5, 4], "y": [20, 31, 47]}
PUPILS = "name,x,y\nAnn,1,2\nBob,3,9\nCy,4,4\n"


def read(text, **options):
    return read_table(text.encode(), "data.csv", **options)


def test_a_clean_file_needs_no_notes():
    table = read(f"x,y\n{ROWS}")
    assert table.frame.to_dict("list") == DATA
    assert list(table.frame.index) == [2, 3, 4]
    assert (table.notes, table.sheets, table.sheet) == ((), (), None)
    assert list(table.left_out) == ["row", "text", "reason"]
    assert list(table.unread) == ["row", "column", "text", "expected"]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (f"Plants, week 2\nx,y\n{ROWS}", {1: "title"}),
        (f"Exported,2025-01-05\nRows,3\n\nx,y\n{ROWS}", {1: "title", 2: "title", 3: "blank"}),
        (f"# made, by me\nx,y\n{ROWS}#9,9\n", {1: "comment", 6: "comment"}),
        (f"# x,y\n{ROWS}", {}),
        (f"x,y\n(s),(m)\n{ROWS}", {2: "units"}),
        (f"x,y\ns,m/s\n{ROWS}", {2: "units"}),
        (f"x,y\nnewtons,mmol/dm3\n{ROWS}", {2: "units"}),
        (f"x,y\nsee Jo,see notes\n{ROWS}", {2: "header"}),
        (f"x,y\n{ROWS}x,y\n", {5: "header again"}),
        (f"x,y\n{ROWS}Source: census, 2024\n", {5: "below"}),
        (f"x,y\n{ROWS}Total,98\n", {5: "total"}),
        (f"x,y\nDeg C,Deg C\nAvg,Avg\n{ROWS}", {2: "units", 3: "units"}),
        (f"x,y\n{ROWS}5,1,250\n", {5: "more cells"}),
        (f"x,y\n{ROWS}\na,b\n7,8\n", {5: "blank", 6: "another table", 7: "another table"}),
        (f"```\nx,y\n{ROWS}```\n", {1: "title", 6: "no values"}),
        ("| x | y |\n|---|---|\n| 1.5 | 20 |\n| 2.5 | 31 |\n| 4 | 47 |", {2: "no values"}),
        ("  x     y\n1.5    20\n2.5    31\n        9\n  4    47\n", {4: "too few"}),
    ],
)
def test_rows_that_are_not_data_are_listed_with_a_reason(text, left_out):
    table = read(text)
    assert table.frame.to_dict("list") == DATA
    assert list(table.left_out["row"]) == list(left_out)
    assert all(word in reason for word, reason in zip(left_out.values(), table.left_out["reason"], strict=True))
    assert bool(table.notes) == bool(left_out)


@pytest.mark.parametrize(
    ("ending", "kept"),
    [
        ("Total,8,15\nMean,2.67,5\nSD,1.53,3.61\nn,3,3\n", []),
        ("Total marks,8,15\n", []),
        ("Total,8,0.5\n", []),
        ("Average Score,2.67,5\n", []),
        ("SD,1.53,3.61\n", []),
        ("Mean Time,2.67,5\nDi,1,1\nEd,2,2\nMean Time,1.5,1.5\n", ["Di", "Ed"]),
        ("合计,8,15\n", []),
        ("Subtotal,8,15\nDi,1,1\nEd,2,2\nSubtotal,3,3\nGrand total,11,18\n", ["Di", "Ed"]),
        ("Highest,4,9\nLowest,1,2\n", []),
        ("Max,NA,NA\nTotal,8,15\n", ["Max"]),
        ("Average,2.67,5\nDi,1,1\nAverage,9,9\nAverage,8,1\n", ["Average", "Di", "Average", "Average"]),
        ("Max,2,5\nTotal,10,20\n", ["Max"]),
        ("Total,7,3\nShell,2,2\n", ["Total", "Shell"]),
        ("N,7,3\nDi,2,2\n", ["N", "Di"]),
        ("N,4,4\nDi,2,2\n", ["N", "Di"]),
        ("Max,4,9\nDi,2,2\n", ["Max", "Di"]),
        ("World,8,15\nYemen,1,1\nZambia,2,2\n", ["World", "Yemen", "Zambia"]),
        ("Printed books,7,3\n", ["Printed books"]),
        ("#1 seed,7,3\n", ["#1 seed"]),
    ],
)
def test_a_summary_needs_both_its_label_and_its_numbers(ending, kept):
    assert list(read(PUPILS + ending, **{"keep_closing": True} if "Max" in kept else {}).frame["name"]) == [
        "Ann",
        "Bob",
        "Cy",
        *kept,
    ]


@pytest.mark.parametrize(
    "ending", ["Total,99,99\n", "Max,3,4\n", "Σύνολο,8,15\n", ",8,15\n", "Razem,8,15\nŚrednia,2.67,5\n"]
)
def test_a_closing_row_with_only_one_of_the_two_is_asked_about(ending):
    with pytest.raises(Ambiguity, match=r"Row 5.*keep_closing="):
        read(PUPILS + ending)
    assert len(read(PUPILS + ending, keep_closing=False).frame) == 3
    assert len(read(PUPILS + ending, keep_closing=True).frame) == 3 + ending.count("\n")


def test_a_label_on_every_row_sets_none_apart():
    rows = "".join(f'"Sales, total",{year},{sales}\n' for year, sales in enumerate([10, 11, 10.5, 12, 14], 2001))
    assert len(read(f"series,year,value\n{rows}").frame) == 5


def test_a_footer_does_not_hide_a_closing_row_that_may_be_a_total():
    with pytest.raises(Ambiguity, match="Razem"):
        read(f"{PUPILS}Razem,8,15\n\nSource: census, 2024\n")


def test_any_row_can_be_put_back():
    table = read(f"{PUPILS}# Di,5,5\nTotal,8,15\nMean,2.67,5\n", keep=[6, 99])
    assert (list(table.frame.index), list(table.left_out["row"])) == ([2, 3, 4, 6], [5, 7])
    assert 5 in read(f"{PUPILS}# Di,5,5\n", keep=[5]).frame.index


@pytest.mark.parametrize("label", ["Data:", "Columns:"])
def test_a_table_that_follows_pages_of_notes(label):
    notes = 'Data:   1 Response (y)\n   "Certified values\n' + "  B0   -0.26   0.23\n" * 40
    table = read(f"{notes}\n{label}   y      x\n    20   1.5\n  31.0E0   2.5\n    47     4\n")
    assert table.frame.to_dict("list") == DATA
    assert list(table.frame.index) == [45, 46, 47]


def test_a_first_row_that_may_be_names_or_data_is_asked_about():
    text = "Plant,10,20,50\nBean,12,23,41\nPea,9,18,56\n"
    with pytest.raises(Ambiguity, match=r"Plant, 10, 20, 50.*header=True"):
        read(text)
    assert list(read(text, header=True).frame) == ["Plant", "10", "20", "50"]
    assert len(read(text, header=False).frame) == 3


def test_a_printout_from_r_keeps_its_row_names_whole():
    frame = read("               mpg disp  hp\nMazda RX4 Wag 21.0  160 110\nDatsun 710    22.8  108  93\n").frame
    assert frame.to_dict("split", index=False) == {
        "columns": ["Row name", "mpg", "disp", "hp"],
        "data": [["Mazda RX4 Wag", 21, 160, 110], ["Datsun 710", 22.8, 108, 93]],
    }


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (ROWS, ["Column 1", "Column 2"], 3),
        (f"1.o,7\n{ROWS}", ["Column 1", "Column 2"], 4),
        (f"0.5,\n{ROWS}", ["Column 1", "Column 2"], 4),
        ("x,x,,x (2)\n1,2,3,4\n5,6,7,8\n", ["x", "x (3)", "Column 3", "x (2)"], 2),
        ("Country,2019,2020\nPeru,1.5,2\nChad,3,4\n", ["Country", "2019", "2020"], 2),
        ("born,died\n1901,1910\n1950,2030\n", ["born", "died"], 2),
        ('"a" "b"\n"1" 1.5 3\n"2" 2.5 4\n', ["Row name", "a", "b"], 2),
        ('"a"\t"b"\n"7"\t1.5\t3\n"2"\t2.5\t4\n', ["Row name", "a", "b"], 2),
        (",10,20,50\nA,1.2,2.3,4.1\nB,1.4,2.1,4.6\n", ["Column 1", "10", "20", "50"], 2),
        ("100m,200m\n11.2,23\n12,24.5\n", ["100m", "200m"], 2),
        ("name,1st test,2nd test\nAnn,11,23\nBo,12,24\n", ["name", "1st test", "2nd test"], 2),
        ("t:1,temp:20\nt:2,temp:23\n", ["t", "temp"], 2),
        ("TOA5,Hill,CR1,77\nTIME,RECORD,Air\nTS,RN,Deg C\n,,Avg\n1,0,2.5\n2,1,3\n", ["TIME", "RECORD", "Air"], 2),
        ("Voltage,Current\nV,A\n1,2\n3,5\n", ["Voltage", "Current"], 2),
        ("3,refused\n3,4\n5,9\n1,2\n", ["Column 1", "Column 2"], 4),
        ("Model,XYZ\ntime,volt\n1,2\n3,5\n", ["time", "volt"], 2),
        ("id,2019,2020\n7,1.5,2\n8,3,4\n", ["id", "2019", "2020"], 2),
        ("dose,10,20\n7,1.5,2\n8,3,4\n", ["dose", "10", "20"], 2),
        ("Growth\nPlant;0,5 g;1 g;2 g\nA;12;23;41\nB;14;21;46\n", ["Plant", "0,5 g", "1 g", "2 g"], 2),
        ("Ann,12,23,41\nBob,14,21,46\nCy,11,26,39\n", [f"Column {n}" for n in range(1, 5)], 3),
        ("name,quiz,exam\nPoints Possible,10,100\nAnn,7,81\nBob,8,66\n", ["name", "quiz", "exam"], 2),
        ('"","a"\n"1",1.5\n"2",2.5\n', ["Row name", "a"], 2),
        (",0,1\n0,1.5,2\n1,2.5,3\n", ["Row name", "0", "1"], 2),
        ("Author,Jo\nPupils,9\n\nname,mark\nAnn,5\nBob,6\nCy,8\n", ["name", "mark"], 3),
        ("name,time\nAnn,DNF\nBob,6\nCy,7\n", ["name", "time"], 3),
        ("name,class,mark\nAnn,a,ill\nBob,b,6\nCy,a,7\n", ["name", "class", "mark"], 3),
        ("name,mark\nAnn,absent\nBob,sick\nCy,5\nDi,7\n", ["name", "mark"], 4),
        ("Name,Mark\nAnn,ill\nBob,6\nCy,7\n", ["Name", "Mark"], 3),
        ("name,mark\nAnn,-\nBob,6\nCy,7\n", ["name", "mark"], 3),
        ("Biology 101, Period 3, Fall\na,b,c\n1,2,3\n4,6,5\n", ["a", "b", "c"], 2),
        ("1990,2000\n2000,2500\n2010,3500\n", ["Column 1", "Column 2"], 3),
        ("Lab 3\nCost\n$909.30\n$4,280.94\n$1,083.07\n", ["Cost"], 3),
        ("Pupils:,3\nname,mark\nAnn,5\nBob,6\nCy,8\n", ["name", "mark"], 3),
        ("Country,2024\nPeru,1.5\nChad,3\n", ["Country", "2024"], 2),
        ("a b\nFiat 128 X 1 2\nFord T Y 3 4\n", [f"Column {n}" for n in range(1, 6)], 2),
        ("x,y,z\n1,2\n3,4\n", ["x", "y"], 2),
        ("x,y\n,2\n4,10\n7,4\n", ["x", "y"], 3),
        ("name,mark\nAnn,5l.2\nBob,6\nCy,7\n", ["name", "mark"], 3),
        ("City       Area km\nNew York   783\nSan Jose   466\n", ["City", "Area km"], 2),
        ("x\ty\n1\t2\n3\n4\t5\t6\n", ["x", "y", "Column 3"], 3),
        ("".join(f"Setting {n}: on\n" for n in range(60)) + "x,y\n" + ROWS * 30, ["x", "y"], 90),
    ],
)
def test_headers(text, names, rows):
    frame = read(text).frame
    assert (list(frame), len(frame)) == (names, rows)


def test_a_quoted_cell_may_hold_separators_and_line_breaks():
    table = read('name, x\n"a,\nb", 1\nc, "2"\n')
    assert "several lines" in table.notes[0]
    assert table.frame.to_dict("index") == {2: {"name": "a,\nb", "x": 1}, 3: {"name": "c", "x": 2}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [('name,x\n"a,1\nb,2\nc,3\n', "line 2 is never closed"), ("x,y\n1,5,20,5\n2,5,31,5\n", "2 names")],
)
def test_cells_that_cannot_be_placed_are_refused(text, cause):
    with pytest.raises(DataProblem, match=cause):
        read(text)
