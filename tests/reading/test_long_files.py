"""Long files are judged by samples and by their ends, which must not hide an odd row."""

import pytest

from core.reading import read_table

COUNT = 5_000
LINES = ["name,day,x,y", *(f"pupil{row},2024-01-{row % 28 + 1:02},{row % 7},{row}.5" for row in range(COUNT))]
SUMS = f"{sum(row % 7 for row in range(COUNT))},{sum(row + 0.5 for row in range(COUNT))}"


def read_with(line, place):
    return read_table("\n".join([*LINES[:place], line, *LINES[place:]]).encode(), "data.csv")


@pytest.mark.parametrize("line", ["", LINES[0], "# Ann,2024-02-01,1,2", "Ann,2024-02-01,1,2,3"])
def test_one_odd_row_in_the_middle_is_left_out(line):
    table = read_with(line, COUNT // 2)
    assert (len(table.frame), list(table.left_out["row"])) == (COUNT, [COUNT // 2 + 1])


def test_one_odd_cell_in_the_middle_is_named():
    assert list(read_with("Ann,2024-02-30,NA,inf", COUNT // 2).unread["text"]) == ["2024-02-30", "inf"]


@pytest.mark.parametrize("place", [1, COUNT + 1])
def test_a_total_at_either_end_is_left_out(place):
    assert list(read_with(f"Total,,{SUMS}", place).left_out["row"]) == [place + 1]


def test_the_frame_can_be_changed():
    frame = read_with(LINES[1], 1).frame
    frame.loc[2, "y"] = 7
    assert frame["y"].iloc[0] == 7
