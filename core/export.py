"""A fit to take away: its rows as CSV, and short programs that find it again from that file.

The programs pick columns by position, so that no text of the user's is ever part of them. A folder of downloads
may hold an older file of the same name, so each first checks that it has read the rows it was written for.
"""

import csv
from collections.abc import Sequence

import numpy as np
import pandas as pd

from .datasets import Dataset
from .fitting import Line
from .words import inert

FILE_NAME = "fit.csv"
WRONG_FILE = f"This {FILE_NAME} holds other data. Download it again, and put it in place of the older one."

PYTHON = """import numpy as np
from scipy import optimize, stats

table = np.loadtxt("{file}", delimiter=",", skiprows=1, ndmin=2, encoding="utf-8")
y, x = table[:, 1], table[:, 2:{end}]

# Make sure that this is the right file
means = np.average(table[:, 1:{end}], axis=0, weights=np.arange(1, len(y) + 1))
if len(y) != {n} or len(means) != {p} or not all(abs(means - [{means}]) <= [{slack}]):
    raise SystemExit("{wrong}")

# Work in standard units, which solvers need
unit = {unit!r}
X = np.column_stack([np.ones(len(y)), (x - x.mean(0)) / x.std(0)])
z = (y - np.median(y)) / unit

{solve}

slopes = b[1:{p}] * unit / x.std(0)
intercept = b[0] * unit + np.median(y) - slopes @ x.mean(0)
print(intercept, *slopes)
"""

R = """table <- read.csv("{file}")
y <- table[[2]]
x <- as.matrix(table[3:{end}])

# Make sure that this is the right file
means <- apply(cbind(y, x), 2, weighted.mean, w = as.numeric(seq_along(y)))
if (length(y) != {n} || !all(abs(means - c({means})) <= c({slack})))
  stop("{wrong}")

# Work in standard units, which solvers need
unit <- {unit!r}
spread <- sqrt(colMeans(scale(x, scale = FALSE)^2))
X <- cbind(1, scale(x, scale = spread))
z <- (y - median(y)) / unit

{solve}

slopes <- b[2:{p}] * unit / spread
intercept <- b[1] * unit + median(y) - sum(slopes * colMeans(x))
cat(format(c(intercept, slopes), digits = 10), "\\n")
"""


def as_csv(data: Dataset, lines: Sequence[Line]) -> bytes:
    """The row's number, y, each x, then each family's fitted value and residual."""
    names = ["row", data.about.y_label, *data.about.x_labels]
    columns = [data.row_numbers, data.y, *data.x.T]
    for line in lines:
        names += [f"fitted_{line.noise.name}", f"residual_{line.noise.name}"]
        columns += [data.y - line.residuals, line.residuals]
    table = pd.DataFrame(dict(enumerate(columns)))
    # Quoted for spreadsheets that split at semicolons, and marked as UTF-8 for Excel.
    text = table.to_csv(index=False, header=[inert(name) for name in names], quoting=csv.QUOTE_NONNUMERIC)
    return text.encode("utf-8-sig")


def as_python(data: Dataset, best: Line) -> str:
    program = _program(PYTHON, best.noise.source.python, data, best)
    used = [module for module in ("optimize", "stats") if f"{module}." in program]
    return program.replace("from scipy import optimize, stats\n", f"from scipy import {', '.join(used)}\n" * bool(used))


def as_r(data: Dataset, best: Line) -> str:
    return _program(R, best.noise.source.r, data, best)


def _program(template: str, solve: str, data: Dataset, best: Line) -> str:
    unit = float(f"{best.scale or data.y.std() or 1:.2g}")
    middle = (data.y - best.residuals).mean() - np.median(data.y)
    start = ", ".join(f"{value / unit:.1f}" for value in (middle, *best.coef[1:] * data.x.std(axis=0)))
    p = len(best.coef)
    # Weighted by position, a mean also tells if two values have changed places.
    table = np.column_stack([data.y, data.x])
    means = np.average(table, axis=0, weights=np.arange(1, len(table) + 1))
    return template.format(
        file=FILE_NAME,
        wrong=WRONG_FILE,
        n=len(table),
        p=p,
        end=p + 1,
        means=", ".join(map(repr, means.tolist())),
        slack=", ".join(f"{gap:.0e}" for gap in 1e-12 * abs(table).max(axis=0)),
        unit=unit,
        solve=solve.replace("START", start),
    )
