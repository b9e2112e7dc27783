"""Numbers, dates and times, and the questions that they can raise."""

import pandas as pd
import pytest

from core.reading import Ambiguity, read_table


def paste(cells, **options):
    text = "n\tvalue\n" + "".join(f"{row}\t{cell}\n" for row, cell in enumerate(cells))
    return read_table(text.encode(), "pasted.txt", **options)


@pytest.mark.parametrize(
    "expected",
    [
        {"($1,250.50)": -1250.5, "-$3": -3, "$-4": -4, "5.00-": -5, "+6": 6},
        {"1,23,456": 123456, "12,345": 12345},
        {"1'234.5": 1234.5, "CHF 2’000": 2000},
        {"1 234,5": 1234.5, "2\u202f000,25 €": 2000.25},
        {"1.234.567": 1234567, "2.000": 2000},
        {"1,5E-3": 0.0015, "−2,5e2": -250},
        {"12.5%": 12.5, ".5 %": 0.5},
        {"Rs.500": 500, "Rs. 20": 20},
        {"12 kg": 12, "13.5kg": 13.5},
        {"26.6C": 26.6, "-3 C": -3},
        {"8 / 10": 8, "7.50 / 10": 7.5},
        {"temp:3": 3, "temp: -4.5": -4.5},
        {"CO2=410ppm": 410, "CO2=395.5ppm": 395.5},
        {"9.8 m/s2": 9.8, "1e-3 m/s2": 0.001},
        {"Week 3": 3, "Week 12": 12},
        {"Day 1,5": 1.5, "Day 2": 2},
        {"pH7.1": 7.1, "pH7": 7},
        {"Co-op 3": 3, "Co-op 4,5": 4.5},
        {"temp 3C": 3, "temp -2.5C": -2.5},
        {"8 out of 10": 8, "10 out of 10": 10},
        {"5 mg/100ml": 5, "7.5 mg/100ml": 7.5},
        {"3 cm-1": 3, "4 cm-1": 4},
        {"5% p": 5, "3%": 3, "4%": 4},
        {"1.5 p": 1.5, "2 p": 2, "3 E": 3},
        {"1 year": 1, "2 years": 2},
        {"11.2 p": 11.2, "7": 7, "8.1 be": 8.1, "9*": 9, "4.5 (1)": 4.5, "12[a]": 12},
        {"$ -": 0, "$2.50": 2.5},
        {"1:30": 1.5, "2:15 pm": 14.25},
        {"09:30": 9.5, "09:45:00": 9.75},
        {"１２．５": 12.5, "－３": -3},
        {"59:24": 0.99, "1:30:00": 1.5},
    ],
)
def test_numbers(expected):
    assert list(paste(expected).frame["value"]) == pytest.approx(list(expected.values()), rel=1e-12)


@pytest.mark.parametrize(
    "expected",
    [
        {"13/01/2024": "2024-01-13", "02/03/2024": "2024-03-02"},
        {"1/13/99 4:15 PM": "1999-01-13 16:15", "2/3/24 12:05 AM": "2024-02-03 00:05"},
        {"03.04.2024": "2024-04-03", "05.04.2024": "2024-04-05"},
        {"5 Jan 2024": "2024-01-05", "Friday, March 1st, 2024": "2024-03-01", "3. März 2024": "2024-03-03"},
        {"2024年1月5日": "2024-01-05", "2024년 2월 7일": "2024-02-07"},
        {"2024-02": "2024-02-01", "2024 Q2": "2024-04-01"},
        {"Dec-23": "2023-12-01", "Jan-24": "2024-01-01", "Feb-24": "2024-02-01"},
        {"Mar-41": "1941-03-01", "Oct-98": "1998-10-01", "May-05": "2005-05-01"},
        {f"13/01/{year}": f"19{year}-01-13" for year in range(10, 60)},
        {"2024-01-05T10:00:01.5+05:30": "2024-01-05 04:30:01.5", "2024-01-05 23:00-02": "2024-01-06 01:00"},
    ],
)
def test_dates(expected):
    assert list(paste(expected).frame["value"]) == [pd.Timestamp(date) for date in expected.values()]


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("1.5", "12,3o"),
        ("1.5", "6l"),
        ("1.5", "inf"),
        ("2 kg", "500 g"),
        ("2 min", "50 s"),
        ("2 s", "7 d"),
        ("2", "14n"),
        ("£1.20", "50p"),
        ("$300", "$5 each"),
        ("7", "50-"),
        ("2024-01-05", "2024-02-30"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named_but_a_missing_one_is_not(good, bad):
    table = paste([good, bad, "n/a", good, "#DIV/0!", good])
    assert list(table.frame["value"].dropna().index) == [2, 5, 7]
    assert table.unread[["row", "column", "text"]].to_numpy().tolist() == [[3, "value", bad]]
    assert any(bad in note for note in table.notes)


@pytest.mark.parametrize(
    ("text", "argument", "example"),
    [
        ("x\ty\n1\t1,287\n2\t2,324\n", "decimal", "1,287"),
        ("x;y\n1;1.287\n2;2.324\n", "decimal", "1.287"),
        ("x\ty\n1\t1.200\n2\t980\n", "decimal", "1.200"),
        ("x;y\n1;1,200 €\n2;35 €\n", "decimal", "1,200"),
        ("x,y\n1,03/04/2026\n2,05/04/2026\n", "day_first", "03/04/2026"),
        ("x,y\nJun-01,2\nJun-15,3\n", "month_year", "Jun-01"),
        ("1,5\n2,7\n", "separator", "1,5"),
    ],
)
def test_each_answer_to_a_question_gives_another_table(text, argument, example):
    with pytest.raises(Ambiguity, match=f"{example}.*{argument}=") as raised:
        read_table(text.encode(), "pasted.txt")
    asked = raised.value
    assert example in asked.question
    assert "=" not in asked.question
    one, other = (read_table(text.encode(), "pasted.txt", **{asked.argument: v}) for v in asked.choices.values())
    assert not one.frame.equals(other.frame)


@pytest.mark.parametrize(
    "cells",
    [
        ["20-", "30-", "1935-"],
        ["1.50-", "1.55-"],
        ["Zone-1.5", "Zone-2.5"],
        ["Deaths (per 1,000 live births)"] * 3,
        ["<1", "<2"],
        ["5'11\"", "6'1\""],
        ["under 5", "under 9", "about 7"],
        ["S1", "S2", "S3"],
        ["7A", "7B", "8C"],
        ["0-4", "5-9"],
        ["2009-10", "2010-11"],
    ],
)
def test_classes_and_codes_stay_text(cells):
    assert list(paste(cells).frame["value"]) == cells


@pytest.mark.parametrize(("names", "encoding"), [("Рост,Вес", "cp1251"), ("身長,体重", "cp932"), ("é,ß", "mac_roman")])
def test_a_file_that_is_not_unicode_says_so_and_can_be_given_its_encoding(names, encoding):
    content = f"{names}\n1,2\n3,5\n".encode(encoding)
    guessed, told = read_table(content, "a.csv"), read_table(content, "a.csv", encoding=encoding)
    assert "encoding" in guessed.notes[0]
    assert guessed.frame.to_numpy().tolist() == [[1, 2], [3, 5]]
    assert (list(told.frame), told.notes) == (names.split(","), ())


def test_unicode_is_read_as_unicode_whatever_the_file_says_of_itself():
    table = read_table("# encoding: cp1252\né,ß\n1,2\n3,5\n".encode(), "a.csv")
    assert list(table.frame) == ["é", "ß"]


def test_a_stray_byte_refuses_nothing():
    table = read_table("town,é\nA".encode() + b"\x8d,1\nB,2\n", "a.csv", encoding="utf-8")
    assert table.frame.to_dict("list") == {"town": ["A�", "B"], "é": [1, 2]}
    assert "not valid" in table.notes[0]


def test_one_cell_anywhere_settles_a_column():
    assert paste(["1,287"] * 700 + ["2,5"] + ["1,287"] * 300).frame["value"].max() == 2.5


def test_a_point_between_commas_marks_the_decimals_even_beside_hundreds():
    assert list(read_table(b"x,y\n1,236\n2,13.875\n", "a.csv").frame["y"]) == [236, 13.875]


def test_one_fraction_among_whole_numbers_raises_no_question():
    assert paste(["980"] * 700 + ["2.5"] + ["980"] * 300).frame["value"].min() == 2.5


def test_another_column_settles_a_column():
    assert list(read_table(b"x\ty\n1.5\t1,287\n2\t2,324\n", "a.txt").frame["y"]) == [1287, 2324]


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("x\n1.287\n2.324\n", "decimal marks"),
        ("date\n46083\n46090\n", "codes for dates"),
        ("x\n5%\n0.06\n7%\n", "scale"),
    ],
)
def test_a_reading_that_may_surprise_has_a_note(text, remark):
    assert any(remark in note for note in read_table(text.encode(), "a.txt").notes)
