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
        (f"x,y\nmeasured by Jo,see notes\n{ROWS}", {2: "no values"}),
        (f"x,y\n{ROWS}x,y\n", {5: "header again"}),
        (f"x,y\n{ROWS}Source: census, 2024\n", {5: "below"}),
        (f"x,y\n{ROWS}Total,98\n", {5: "total"}),
        (f"x,y\n{ROWS},98\n", {5: "total"}),
        (f"x,y\n{ROWS}5,1,250\n", {5: "more cells"}),
        (f"x,y\n{ROWS}\na,b\n7,8\n", {5: "blank", 6: "another table", 7: "another table"}),
        (f"```\nx,y\n{ROWS}```\n", {1: "title", 6: "no values"}),
        ("| x | y |\n|---|---|\n| 1.5 | 20 |\n| 2.5 | 31 |\n| 4 | 47 |", {2: "header"}),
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
        ("Total,8,15\nMean,2.67,5\nSD,1.53,3.61\n", []),
        ("Total,99,99\n", []),
        ("Total marks,8,15\n", []),
        ("Subtotal,8,15\nDi,1,1\nEd,2,2\nSubtotal,3,3\nGrand total,11,18\n", ["Di", "Ed"]),
        ("Total marks,11,19\n", []),
        ("Highest,4,9\nLowest,1,2\n", []),
        ("Data from the school office,2024\n", []),
        ("Max,NA,NA\nTotal,8,15\n", ["Max"]),
        ("Max,4,9\n", []),
        ("Max,3,4\n", ["Max"]),
        ("Average,2.67,5\nDi,1,1\nAverage,9,9\nAverage,8,1\nEd,2,2\n", ["Average", "Di", "Average", "Average", "Ed"]),
        ("Max,2,5\nTotal,10,20\n", ["Max"]),
        ("Total Recall,7,3\n", ["Total Recall"]),
        ("Total,7,3\nShell,2,2\n", ["Total", "Shell"]),
    ],
)
def test_summaries_are_told_from_data_by_their_arithmetic(ending, kept):
    assert list(read(PUPILS + ending).frame["name"]) == ["Ann", "Bob", "Cy", *kept]


MARKS = "A,12,30.5\nB,15,41\nC,9,28.5\nD,21,52.5\n"


@pytest.mark.parametrize(
    ("rows", "left_out"),
    [
        (f"{MARKS}Σύνολο,57,152.5\n", [6]),
        (f"{MARKS}합계,57,\n", [6]),
        (f"{MARKS}Średnia,14.25,38.1\n", [6]),
        (f"{MARKS}最高分,21,52.5\nВ сумме,57,152.5\n,14.25,38.125\n", [6, 7, 8]),
        (f"全国,57,152.5\n{MARKS}", [2]),
        (f"{MARKS}Razem,57,152.5\nE,1,2\nF,4,7\nG,6,3\nRazem,11,12\nOgółem,68,164.5\n", [6, 10, 11]),
        (f"{MARKS}合计,60,160\n", [6]),
        (f"{MARKS}E,57,40\n", []),
        (f"{MARKS}E,14,38\n", []),
        ("A,1,2\nB,2,4\nC,3,6\nD,1,2\nE,2,4\nF,3,6\n", []),
        ("A,-1,-1\nB,1,-1\nC,-1,1\nD,1,1\nCentre,0,0\n", []),
    ],
)
def test_a_summary_is_found_in_any_language(rows, left_out):
    assert list(read(f"name,x,y\n{rows}").left_out["row"]) == left_out


def test_a_sum_that_may_be_chance_is_kept_with_a_note():
    assert read("name,x\nA,1\nB,2\nC,3\nD,6\n").notes[0].startswith("Kept row 5")


@pytest.mark.parametrize("doses", [[5, 10, 15, 20, 50], [2**step for step in range(12, 0, -1)]])
def test_the_top_of_a_calibration_curve_is_not_taken_for_a_total(doses):
    rows = "".join(f"{dose},{2.5 * dose + (-1) ** place / 50}\n" for place, dose in enumerate(doses))
    assert list(read(f"dose,reading\n{rows}").frame["dose"]) == doses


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


def test_a_row_named_like_a_total_is_kept_with_a_note_if_it_does_not_add_up():
    table = read(f"{PUPILS}Total marks,5,5\nDi,1,1\n")
    assert len(table.frame) == 5
    assert table.notes == ("Kept row 5: like a total or mean, but the numbers do not prove it.",)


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
        ("Plant,10,20,50\nA,1.2,2.3,4.1\nB,1.4,2.1,4.6\n", ["Plant", "10", "20", "50"], 2),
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
        ("x,y\n1,2\n2,4\n3,6\n4,8\n10,20\n", ["x", "y"], 5),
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
