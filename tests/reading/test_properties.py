"""Tables written in many dialects come back as they were, and no input breaks the reader."""

import csv
import io
import random
from datetime import date, timedelta

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import DataProblem
from core.reading import read_table

MARKS = [(".", ""), (".", ","), (".", "'"), (",", ""), (",", "."), (",", " ")]
DATE_FORMATS = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d %B %Y", "%b %d, %Y"]
NAMES = ["Zoë", "Lee, Jo", 'the "twin"', "Ann Marie", "a;b", "Max", "Total Recall", "Room 12"]
TITLES = [[], [["Field trip"]], [["Plots, spring term"], []], [["# exported"], ["Site", "North"], []]]
PIECES = [*',;\t\n\r "#|-.:%(', "\n", "\n", "1", "25", "1,234", "x", "Total", "NA", "1/2/24", "é", "\0", "9:30"]


@pytest.mark.parametrize("seed", range(150))
def test_a_table_comes_back_as_it_was_written(seed):
    chance = random.Random(seed)
    count = chance.choice([4, 9, 60])
    columns = {
        "name": chance.choices(NAMES, k=count),
        "day": [date(2024, 1, 13) + timedelta(9 * row) for row in range(count)],
        "Größe": [chance.randrange(-(10**7), 10**7) / 100 for _ in range(count)],
        "cost": [chance.randrange(10**6) / 100 for _ in range(count)],
    }
    names = [*chance.sample(["name", "day"], chance.randrange(3)), "Größe", "cost"]
    (decimal, group), date_format = chance.choice(MARKS), chance.choice(DATE_FORMATS)
    dress = chance.choice(["{}", "{} €", "${}", "{}%"])

    def written(value):
        if isinstance(value, float):
            return dress.format(f"{value:,.2f}".translate({ord(","): group, ord("."): decimal}))
        return value.strftime(date_format) if isinstance(value, date) else value

    rows = [[written(columns[name][row]) for name in names] for row in range(count)]
    if chance.random() < 0.3:
        rows.insert(2, chance.choice([[], names]))
    if chance.random() < 0.3 and len(names) > 2:
        rows.append([*["Total", ""][: len(names) - 2], *(written(sum(columns[name])) for name in names[-2:])])
    rows = [*chance.choice(TITLES), names, *rows, *chance.choice([[], [[], ["Source: our own count"]]])]
    file = io.StringIO()
    csv.writer(
        file,
        delimiter=chance.choice(",;\t|"),
        lineterminator=chance.choice(["\n", "\r\n", "\r"]),
        quoting=chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ).writerows(rows)
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])

    table = read_table(file.getvalue().encode(encoding), "data.csv", keep_closing=True)

    columns["day"] = list(pd.to_datetime(columns["day"]))
    assert table.frame.to_dict("list") == {name: columns[name] for name in names}
    accounted = sorted([*table.frame.index, *table.left_out["row"], rows.index(names) + 1])
    assert accounted == list(range(1, len(rows) + 1))


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES), min_size=4, max_size=60).map("".join).map(str.encode))
def test_any_bytes_give_a_table_or_a_data_problem(content):
    try:
        table = read_table(content, "pasted.txt")
    except DataProblem:
        return
    assert table.frame.columns.is_unique
    assert not set(table.frame.index) & set(table.left_out["row"])
