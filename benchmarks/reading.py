"""How fast `read_table` is beside `pandas.read_csv`."""

import io
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa  # type: ignore[import-untyped]

from core.reading import read_table

from .timing import seconds

SIZES = (10_000, 100_000, 1_000_000)
RUNS = 7  # The first few pay for fresh memory.
MESSY_ROWS = 100_000


def measurements(rows: int, columns: int = 3) -> pd.DataFrame:
    values = np.random.default_rng(0).normal(5000, 1000, (rows, columns)).round(2)
    return pd.DataFrame(values).add_prefix("x")


def register(rows: int) -> pd.DataFrame:
    days = pd.Timestamp("2000-01-01") + pd.to_timedelta(np.arange(rows) % 9000, "D")
    return measurements(rows, 2).assign(name=[f"pupil{row}" for row in range(rows)], day=days)


def messy_files() -> dict[str, str]:
    frame = register(MESSY_ROWS)
    european = frame.to_csv(index=False, sep=";", decimal=",", date_format="%d.%m.%Y")
    totals = ";".join(f"{frame[name].sum():.2f}".replace(".", ",") for name in ("x0", "x1"))
    money = frame.assign(x0=frame["x0"].map("${:,.2f}".format), x1=frame["x1"].map("({:,.0f})".format))
    lines = measurements(MESSY_ROWS).to_csv(index=False).splitlines()
    return {
        "title, decimal commas, dates, total": f"Survey\n\n{european}{totals};Total;\n",
        "currency, brackets, month names": money.to_csv(index=False, date_format="%d %b %Y"),
        "ragged, blank and mistyped rows": "\n".join(
            (line, f"{line},", f"{line}o", f"{line}\n")[row % 4 * (row % 5 > 2)] for row, line in enumerate(lines)
        ),
        "aligned with spaces": "\n".join(line.replace(",", "    ") for line in lines),
    }


def compare(label: str, frame: pd.DataFrame) -> None:
    content = frame.to_csv(index=False).encode()
    ours = seconds(partial(read_table, content, "data.csv"), RUNS)
    theirs = seconds(lambda: pd.read_csv(io.BytesIO(content)), RUNS)
    peak = pa.default_memory_pool().max_memory()
    print(
        f"{label:16}{len(frame):>10,} rows {ours * 1e3:7.1f} ms {ours / theirs:5.2f} × read_csv "
        f"{ours / len(frame) * 1e9:6.0f} ns a row   Arrow's peak so far {peak / 1e6:4.0f} MB"
    )


def main() -> None:
    for rows in SIZES:
        compare("3 numbers", measurements(rows))
    for rows in SIZES:
        compare("names and dates", register(rows))
    compare("500 numbers", measurements(SIZES[0], 500))
    for label, text in messy_files().items():
        print(f"{label:38}{seconds(partial(read_table, text.encode(), 'data.csv'), RUNS):5.2f} s")
