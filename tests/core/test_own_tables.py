"""From a table to a fit, and back out again."""

import csv
import io
import json
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from core import FAMILIES, DataProblem, Dataset, fit, load
from core.datasets import About
from core.dates import Calendar
from core.export import FILE_NAME, as_csv, as_python, as_r
from core.framing import Range
from core.importing import Source, import_source
from core.influence import most_influential
from core.selecting import Selection, select, suggest, why_not_offered

RISING, MIXED = [1.0, 2, 3, 4], [2.0, 1, 5, 4]
SIX = np.array([2.5, 4, 5, 9, 12, 20])
ODD = [3.0, 9, 4, 7]
SENT = pd.to_datetime(["2025-09-17 10:00", "2025-09-17 10:01", "2025-09-17 10:09", "2025-09-17 13:30"])
LOGGED = pd.date_range("2025-09-17 10:00", periods=4, freq="5min")
DAYS = pd.to_datetime(["2024-01-30", "2024-02-01", "2024-02-02", "2024-03-01"])


@pytest.mark.parametrize(
    ("columns", "x", "y"),
    [
        ({"name": list("abcd"), "height": RISING, "weight": MIXED}, "height", "weight"),
        ({"Student ID": RISING, "hours": MIXED, "mark": MIXED, "out of": [9.0] * 4}, "hours", "mark"),
        ({"y": MIXED, "z": MIXED, "x": RISING}, "x", "y"),
        ({"rain": RISING, "depth": MIXED, "day": DAYS}, "day", "depth"),
        ({"a": RISING, "b": MIXED, "rare": [1.0, None, None, None]}, "a", "b"),
        ({"rownames": [3.0, 9, 12, 20], "height": RISING, "weight": MIXED}, "height", "weight"),
        ({"Pflanze": RISING, "Licht": [3.0, 9, 4, 7], "Höhe": MIXED}, "Licht", "Höhe"),
        ({"X": RISING, "speed": [3.0, 9, 4, 7], "dist": MIXED}, "speed", "dist"),
        ({"week": RISING, "rain": [3.0, 9, 4, 7], "growth": MIXED}, "week", "growth"),
        ({"year": RISING, "level": MIXED, "levelStdErr": MIXED}, "year", "level"),
        ({"year": RISING, "n": MIXED}, "year", "n"),
        ({"C": SIX, "pressure": [3.0, 9, 4, 7, 1, 8], "F": 1.8 * SIX + 32}, "C", "pressure"),
        ({"dose": SIX, "effect": [3.0, 9, 4, 7, 1, 8], "logdose": np.log(SIX)}, "dose", "effect"),
        ({"sex": [0.0, 1] * 3, "age": SIX, "pay": [3.0, 9, 4, 7, 1, 8], "union": [1.0, 0] * 3}, "age", "pay"),
        ({"hours": SIX, "passed": [0.0, 0, 1, 0, 1, 1]}, "hours", "passed"),
        ({"practice": SIX, "Errors": [9.0, 7, 8, 4, 2, 3]}, "practice", "Errors"),
        ({"t1": RISING, "v1": MIXED, "t2": RISING, "v2": ODD, "t3": RISING, "v3": ODD}, "t1", "v1"),
        ({"Zeit": SIX[:4], "Weg": MIXED, "Zeit (2)": RISING, "Weg (2)": ODD}, "Zeit", "Weg"),
        ({"Latest: t": RISING, "Latest: v": MIXED, "Old run: t": RISING, "Old run: v": ODD}, "Latest: t", "Latest: v"),
        ({"t A": RISING, "s A": ODD, "v A": MIXED, "t B": RISING, "s B": MIXED, "v B": ODD}, "t A", "v A"),
        ({"t #1": RISING, "a (m/s2) #1": MIXED, "t #2": RISING, "a (m/s2) #2": ODD}, "t #1", "a (m/s2) #1"),
        ({"x1": ODD, "x2": MIXED, "y1": ODD, "y2": MIXED}, "x1", "y2"),
        ({"x1": ODD, "y1": MIXED, "x2": MIXED, "y2": ODD}, "x1", "y1"),
        ({"time": RISING, "run 1": MIXED, "run 2": MIXED, "run 3": ODD}, "time", "run 3"),
        ({"leaf long": ODD, "leaf wide": ODD, "bud long": ODD, "bud wide": MIXED}, "leaf long", "bud wide"),
        ({"Horodateur": SENT, "taille": ODD, "pointure": MIXED}, "taille", "pointure"),
        ({"Id": RISING, "Start": SENT, "End": SENT, "height": ODD, "shoe": MIXED}, "height", "shoe"),
        ({"Timestamp": LOGGED, "How tall?": ODD, "What size?": SIX[:4]}, "How tall?", "What size?"),
        ({"Timestamp": LOGGED, "height": MIXED, "shoe": ODD}, "height", "shoe"),
        ({"Timestamp": LOGGED, "wind": ODD, "warmth": SIX[:4]}, "Timestamp", "warmth"),
        ({"Timestamp": LOGGED, "coffee": MIXED, "sleep": [8.0, 6, 7, 5]}, "coffee", "sleep"),
        ({"Participant": [101.0, 102, 103, 104], "sleep": ODD, "speed": MIXED}, "sleep", "speed"),
        ({"Mass (kg)": RISING, "length": ODD, "stretch": MIXED}, "Mass (kg)", "stretch"),
        ({"age": RISING, "price": ODD, "predicted": SIX[:4], "residual": MIXED}, "age", "price"),
        ({"dose": RISING, "effect": ODD, "Column 3": [0.1, 0.9, 0.4, None]}, "dose", "effect"),
        ({"t": SIX[:4], "x": MIXED}, "t", "x"),
        ({"d / mm": SIX[:4], "Δd / mm": ODD, "F / N": MIXED, "ΔF / N": ODD}, "d / mm", "F / N"),
        ({"mass": SIX[:4], "length": ODD, "Δx": MIXED}, "mass", "Δx"),
        ({"Timestamp": SENT, "score": MIXED}, "Timestamp", "score"),
    ],
)
def test_a_sensible_x_and_y_are_suggested(columns, x, y):
    assert suggest(pd.DataFrame(columns)) == Selection(y, (x,))


def test_each_unusable_row_has_its_reason():
    frame = pd.DataFrame(
        {"a": [1, 2, None, 4, 5, 6], "b": [10, 0, 5, 100, 1000, 1], "unused": np.nan}, index=range(2, 8)
    )
    selected = select(frame, Selection("b", ("a",), logged=("b",)))
    assert selected.dropped.to_dict() == {3: "“b” is not above zero, so it has no log", 4: "No value for “a”"}
    data = selected.dataset
    assert (data.row_numbers.tolist(), data.y.tolist(), data.about.y_label) == ([2, 5, 6, 7], [1, 2, 3, 0], "log₁₀(b)")


@pytest.mark.parametrize(
    ("selection", "message"),
    [
        (Selection("b", ("same",)), "Every value of “same” is the same"),
        (Selection("b", ("a", "double")), "collinear: “double”"),
        (Selection("b", ("b",)), "both x and y"),
        (Selection("b", ("rare",)), "needs 3, and 1 of the 4"),
    ],
)
def test_a_selection_with_no_line_is_refused_by_name(selection, message):
    frame = pd.DataFrame(
        {"a": RISING, "b": MIXED, "same": 1.0, "double": 2 * np.array(RISING), "rare": [1] + [np.nan] * 3}
    )
    with pytest.raises(DataProblem, match=message):
        select(frame, selection)


def test_rows_can_be_left_out_and_the_rest_keep_their_names():
    frame = pd.DataFrame({"class": list("aabb"), "who": ["Ann", "Bo", "Cy", "Di"], "a": RISING, "b": MIXED})
    selected = select(frame, Selection("b", ("a",), left_out=(1,)))
    assert (selected.dataset.names, selected.dropped.to_dict()) == (("Ann", "Cy", "Di"), {1: "You left it out"})
    assert select(frame.drop(columns="who"), Selection("b", ("a",))).dataset.names is None


def test_a_column_of_text_says_why_it_is_not_offered():
    assert why_not_offered(pd.Series(["", "red"], name="hue")) == "“hue” holds text, such as “red”."
    assert "not numbers, such as “<1”" in why_not_offered(pd.Series(["2", "<1", "<1"], name="lead"))


def test_dates_count_days_or_years():
    data = select(pd.DataFrame({"when": DAYS, "y": MIXED}), Selection("y", ("when",))).dataset
    assert (data.x[:, 0].tolist(), data.about.x_labels) == ([0, 2, 3, 31], ("when (days since 2024-01-30)",))
    assert data.about.calendar(0).ticks(Range(-10, 100)) == [
        (2, "2024-02"),
        (31, "2024-03"),
        (62, "2024-04"),
        (92, "2024-05"),
    ]
    decades = Calendar.of(np.array(["1951-01-01", "1991-01-01"], dtype="datetime64[D]"))
    assert decades.count(np.array(["1991-01-01"], dtype="datetime64[D]")) == 40
    assert [text for _, text in decades.ticks(Range(0, 40))] == ["1960", "1970", "1980", "1990"]


@pytest.mark.parametrize("name", ["stackloss", "engel"])
def test_gaussian_influence_is_cooks_distance(name):
    data = load(name)
    cooks = sm.OLS(data.y, sm.add_constant(data.x)).fit().get_influence().cooks_distance[0]
    found = most_influential(data.x, data.y, fit(data.x, data.y))
    assert [influence.row for influence in found] == np.argsort(-cooks)[:5].tolist()
    assert [influence.distance for influence in found] == pytest.approx(np.sort(cooks)[::-1][:5])


def test_a_row_that_alone_decides_the_slope_comes_first():
    data = load("anscombe4")
    first = most_influential(data.x, data.y, fit(data.x, data.y, "laplace"))[0]
    assert (first.row, first.coef_without) == (7, None)


def test_a_row_that_moves_nothing_is_not_called_influential():
    x, y = np.arange(12.0)[:, None], np.array([5.0, 5, 5, 5, 4, 5, 5, 5, 3, 5, 5, 5])
    assert most_influential(x, y, fit(x, y, "laplace")) == []


def awkward():
    stackloss = load("stackloss")
    about = About("", ('=HYPERLINK("x")', "a;+b\n#c", '"); system("x'), "@é")
    return Dataset(about, stackloss.x * [1e-9, 1, 1] + [0, 1.7e9, 0], stackloss.y * 1e-7)


def test_the_csv_holds_no_formula():
    data = awkward()
    header = next(csv.reader(io.StringIO(as_csv(data, []).decode("utf-8-sig"))))
    assert header == ["row", "'@é", '\'=HYPERLINK("x")', "a;'+b #c", '"); system("x']


@pytest.mark.parametrize("noise", FAMILIES)
@pytest.mark.parametrize("data", [load("stars"), awkward()], ids=["stars", "awkward"])
def test_the_python_program_finds_the_same_fit(data, noise, tmp_path, monkeypatch, capsys):
    best = fit(data.x, data.y, noise)
    (tmp_path / FILE_NAME).write_bytes(as_csv(data, [best]))
    monkeypatch.chdir(tmp_path)
    exec(as_python(data, best), {})
    assert [float(word) for word in capsys.readouterr().out.split()] == pytest.approx(best.coef, rel=1e-4, abs=0)


@pytest.mark.parametrize("y", [[2, 1, 5], [2, 1, 5, 4.0001], [1, 2, 5, 4]], ids=["shorter", "corrected", "swapped"])
def test_the_python_program_stops_at_an_older_file(y, tmp_path, monkeypatch):
    about, x = About("", ("x",), "y"), np.array(RISING)[:, None]
    older, data = Dataset(about, x[: len(y)], np.array(y, float)), Dataset(about, x, np.array(MIXED))
    (tmp_path / FILE_NAME).write_bytes(as_csv(older, [fit(older.x, older.y)]))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="holds other data"):
        exec(as_python(data, fit(data.x, data.y)), {})


BOOKS = "Год,Цена,Вес\n1,10,3\n2,100,1\n3,20,4\n4,50,7\n5,30,2\nИтого,210,17\n".encode("cp1251")
RECORD_1 = """{"format": 1, "name": "a.csv", "reading": {"encoding": "cp1251", "keep": [7]},
    "selection": {"y": "Цена", "x": ["Вес"], "logged": ["Цена"], "left_out": [4]}}"""


def test_a_stored_record_and_its_bytes_give_the_same_data_again():
    source = Source.of(json.loads(RECORD_1), BOOKS)
    data = import_source(source).selected.dataset
    assert (data.row_numbers.tolist(), data.x[:, 0].tolist()) == ([2, 3, 5, 6, 7], [3, 1, 7, 2, 17])
    assert 10**data.y == pytest.approx([10, 100, 50, 30, 210])
    assert json.loads(json.dumps(source.record())) == json.loads(RECORD_1) | {"format": 2}


LAB = b"trial,a,b\ncode,7,7\n1,900,2\n2,1.5k,4\n3,2k,5\n4,3k,9\nlength,50,100\n"
RECORD_2 = """{"format": 2, "name": "a.csv",
    "reading": {"multiples": true, "keep_opening": false, "keep_closing": false},
    "selection": {"y": "b", "x": ["a"], "logged": [], "left_out": []}}"""


def test_stored_answers_are_followed():
    assert import_source(Source.of(json.loads(RECORD_2), LAB)).selected.dataset.x.T.tolist() == [
        [900, 1500, 2000, 3000]
    ]


def test_a_table_stored_before_a_question_was_asked_keeps_its_numbers_until_the_answer_is_changed():
    imported = import_source(Source.of(json.loads(RECORD_2) | {"format": 1, "reading": {}}, LAB))
    assert imported.selected.dataset.x.T.tolist() == [[7, 900, 1.5, 2, 3, 50]]
    assert import_source(imported.source.answered(multiples=None)).problem.argument == "multiples"


def test_another_encoding_keeps_the_columns_that_were_chosen():
    garbled = import_source(Source("a.csv", BOOKS, {"keep_closing": False}))
    garbled = import_source(replace(garbled.source, selection=garbled.selection.with_x(garbled.selection.y)), garbled)
    assert import_source(garbled.source.answered(encoding="cp1251"), garbled).selection == Selection("Цена", ("Вес",))


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
@pytest.mark.parametrize("noise", ["gaussian", "cauchy"])  # The Laplace program needs the quantreg package.
def test_the_r_program_finds_the_same_fit(noise, tmp_path):
    data = awkward()
    best = fit(data.x, data.y, noise)
    (tmp_path / FILE_NAME).write_bytes(as_csv(data, [best]))
    (tmp_path / "fit.R").write_text(as_r(data, best), encoding="utf-8")
    words = subprocess.check_output(["Rscript", "fit.R"], cwd=tmp_path, text=True).split()
    assert [float(word) for word in words] == pytest.approx(best.coef, rel=1e-3, abs=0)
