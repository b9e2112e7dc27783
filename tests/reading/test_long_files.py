"""Long files take a shortcut, which must never change what is read."""

import pandas as pd
import pytest

from core.reading import read_table
from core.reading.clean import read_clean

COUNT = 5_000
LINES = ["name,day,x,y", *(f"pupil {row},2024-01-{row % 28 + 1:02},{row % 7},{row}.5" for row in range(COUNT))]
SUMS = f"{sum(row % 7 for row in range(COUNT))},{sum(row + 0.5 for row in range(COUNT))}"


def test_a_clean_file_takes_the_shortcut():
    assert read_clean("\n".join(LINES), "data.csv").frame.shape == (COUNT, 4)


@pytest.mark.parametrize("place", [COUNT // 2, COUNT + 1])
@pytest.mark.parametrize(
    "line",
    [
        " Ann ,2024-02-01, 1,2",
        "",
        LINES[0],
        "# Ann,2024-02-01,1,2",
        "Ann,2024-02-30,1,2",
        "Ann,2024-02-01,NA,inf",
        "Ann,2024-02-01,1,2,3",
        '"Ann\nLee",2024-02-01,1,2',
        f"Total,2024-02-01,{SUMS}",
        f",2024-02-01,{SUMS}",
        f"Max,2024-02-01,6,{COUNT - 0.5}",
    ],
)
def test_the_shortcut_agrees_with_the_full_reader(line, place):
    content = "\n".join([*LINES[:place], line, *LINES[place:]]).encode()
    quick, full = read_table(content, "data.csv"), read_table(content, "data.csv", separator=",")
    pd.testing.assert_frame_equal(quick.frame, full.frame)
    assert quick.notes == full.notes
