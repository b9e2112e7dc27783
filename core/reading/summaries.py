"""Totals, means and other rows that were computed from the data.

A label alone proves nothing (Total is a company, Max a pupil), and nor do numbers alone (1, 2, 3, 6). It takes both.
"""

import re
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .columns import Column
from .grid import Floats, Mask, containing, only

SUM = "(?:sub-?)?total(?:e?s?)|totaal|sums?|summe|(?:ins)?gesamt(?:summe)?|somme|suma|soma|overall"
MEAN = "means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde"
STATISTICS = {  # The labels of each, under the name that pandas has for it.
    "mean": MEAN,
    "count": "n|count",
    "median": "median",
    "var": "var(?:iance)?",
    "min": "min(?:imum)?|lowest",
    "max": "max(?:imum)?|highest",
    "sem": r"sem?|st(?:d|andard)?\.? ?err(?:or)?",
    "std": r"s\.?d|std|st(?:d|andard)?\.? ?dev(?:iation)?",
}
LABEL = (
    rf"(?i)^\W*(?:{SUM}|{MEAN})\b|\b(?:{SUM}|{MEAN})(?: \(.*\))?[ .:=*]*$|[合总總総小][计計]|平均|итого|всего|среднее"
    rf"|^(?:all|Σ|∑|range|{'|'.join(STATISTICS.values())})[ .:=]*$"
)
END_ROWS, LONGEST_BLOCK, MOST_COLUMNS = 1_000, 8, 8  # More columns would add little to the proof.


@np.errstate(all="ignore")  # A sum that overflows matches nothing.
def find_summaries(columns: list[Column], data: Mask) -> tuple[Mask, Mask]:
    """The rows whose label and numbers both say summary, and the closing rows of which only one does."""
    proven, doubtful = np.zeros_like(data), np.zeros_like(data)
    numbers = [column.values for column in columns if column.kind == "number"][-MOST_COLUMNS:]
    if not numbers:
        return proven, doubtful
    if len(labels := _labels(columns, data)):
        agrees = _agreeing(pd.DataFrame(np.transpose(numbers)), data, labels)
        # A label that recurs on rows which do not add up is a category, and sets nothing apart.
        proven[labels.index] = agrees & (agrees.groupby(labels).transform("mean") >= 0.5)
        doubtful[labels.index] = ~agrees & ~labels.duplicated(keep=False)
    rows = np.flatnonzero(data & ~proven)
    dates = [column.values for column in columns if column.kind in ("date", "time")]
    known = [values[data & ~proven] for values in numbers]
    for start in range(max(2, len(rows) - LONGEST_BLOCK), len(rows)):
        is_undated = all(np.isnan(values[rows[start:]]).all() for values in dates)
        if is_undated and all(doubtful[rows[at]] or _adds_up(known, at, start) for at in range(start, len(rows))):
            return proven, np.isin(np.arange(len(data)), rows[start:])
    return proven, np.zeros_like(data)


def _labels(columns: list[Column], data: Mask) -> pd.Series:
    """The words that set a row apart as a summary, by its place."""
    labels: dict[int, str] = {}
    for column in columns:
        # Totals stand at either end, and subtotals recur, so a long column's ends tell whether to search it.
        ends = column.is_word & data
        ends[END_ROWS:-END_ROWS] = False
        if ends.any() and containing(only(column.cells, ends), LABEL).any():
            found = containing(only(column.cells, column.is_word & data), LABEL)
            if (data & ~found).sum() > 1:
                labels |= zip(np.flatnonzero(found), column.cells.filter(found).to_pylist(), strict=True)
    return pd.Series(labels, dtype=object)


def _agreeing(table: pd.DataFrame, data: Mask, labels: pd.Series) -> pd.Series:
    """Whether each row holds what its label says, of all the plain rows or of the run of them just above it."""
    plain = data & ~table.index.isin(labels.index)
    values, shown = table[plain].reindex(table.index), table.loc[labels.index].to_numpy()
    runs = values.groupby(np.cumsum(np.diff(np.cumsum(data & ~plain)[plain], prepend=-1) > 0)[np.cumsum(plain) - 1])
    is_run = runs.transform("count").loc[labels.index].to_numpy() > 1

    def holds(statistic: Any) -> Mask:
        return _near(shown, values.agg(statistic)) | (
            is_run & _near(shown, runs.transform(statistic).loc[labels.index])
        )

    # The plain rows leave out a pupil called Max, whom a true total counts.
    is_sum = (holds("sum") | _near(shown, table[data].sum().to_numpy() - shown, 1e-9)) & (shown != 0)
    agrees = is_sum | holds("mean")  # A row of totals often has the mean of a rate.
    for statistic, pattern in STATISTICS.items():
        if (named := labels.str.fullmatch(f"(?:{pattern})[ .:=]*", flags=re.IGNORECASE).to_numpy(bool)).any():
            agrees[named], is_sum[named] = holds(statistic)[named], False
            if statistic in ("count", "min", "max"):  # Max may top his class, so these count only beside others.
                agrees[named & ~labels.index.isin([*labels.index - 1, *labels.index + 1])] = False
    return pd.Series(2 * agrees.sum(axis=1) + is_sum.any(axis=1) > (~np.isnan(shown)).sum(axis=1), labels.index)


def _adds_up(numbers: list[Floats], row: int, end: int) -> bool:
    """Whether most of a row's numbers are the sums or means of the rows before `end`, and unlike any number there."""
    votes = 0
    for shown, above in ((values[row], values[:end]) for values in numbers if not np.isnan(values[row])):
        total, count = above.sum(where=(counted := ~np.isnan(above))), np.count_nonzero(counted)
        agrees = count > 2 and any(_near(shown, [total, total / count], 1e-9))
        votes += 1 if agrees and shown != 0 and shown not in above else -1
    return votes > 0


def _near(shown: Floats, exact: ArrayLike, tolerance: float = 0.005) -> Mask:
    """A summary is often shown with fewer digits than it has."""
    exact = np.asarray(exact)
    return (abs(shown - exact) <= tolerance * abs(exact)) | np.any([shown == exact.round(n) for n in (1, 2, 3)], axis=0)
