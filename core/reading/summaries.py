"""Totals, means and other rows that were computed from the data.

A label alone proves nothing (Total is a company, Max a pupil), and nor do numbers alone (1, 2, 3, 6). It takes both.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..arrays import Floats
from .columns import Column
from .grid import Mask, containing, only

SUM = "(?:sub-?)?total(?:e?s?)|totaal|sums?|summe|(?:ins)?gesamt(?:summe)?|somme|suma|soma|overall"
MEAN = "means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde"
RESULT = "slope|gradient|intercept|error|uncertainty"  # of working, which no sum can prove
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
    rf"|^(?:all|Σ|∑|range|{RESULT}|{'|'.join(STATISTICS.values())})[ .:=]*$"
)
NAME = rf"(?i:sd|se)|(?i:{SUM}|{MEAN})(?:\W+[A-Z][\w']+)+"  # as of a state, a street or a company
END_ROWS = 1_000


def find_summaries(columns: list[Column], numbers: Floats, data: Mask) -> tuple[Mask, Mask]:
    """The rows whose label and numbers both say summary, and those of which at least the label does."""
    proven, labelled = np.zeros_like(data), np.zeros_like(data)
    if len(labels := _labels(columns, data)):
        proven[labels.index] = _agreeing(labels, pd.DataFrame(numbers.T), data)
        labelled[labels.index] = ~labels.duplicated(keep=False)
    return proven, labelled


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


def _agreeing(labels: pd.Series, numbers: pd.DataFrame, data: Mask) -> pd.Series:
    """Whether each row holds what its label says, of all the plain rows or of the run of them just above it."""
    places, plain = labels.index, data & ~numbers.index.isin(labels.index)
    values, shown = numbers[plain].reindex(numbers.index), numbers.loc[places].to_numpy()
    runs = values.groupby(pd.Series(np.cumsum(data & ~plain)).where(plain).ffill())
    is_run = runs.transform("count").loc[places] > 1

    def holds(statistic: Any) -> Mask:
        return near(shown, values.agg(statistic)) | near(shown, runs.transform(statistic).loc[places].where(is_run))

    # The plain rows leave out a pupil called Max, whom a true total counts.
    is_sum = (holds("sum") | near(shown, numbers[data].sum().to_numpy() - shown, 1e-9)) & (shown != 0)
    agrees = is_sum | holds("mean")  # A row of totals often has the mean of a rate.
    is_alone = ~places.isin([*places - 1, *places + 1])
    for statistic, pattern in STATISTICS.items():
        if (named := labels.str.fullmatch(f"(?i:{pattern})[ .:=]*")).any():
            agrees[named], is_sum[named] = holds(statistic)[named], False
            if statistic in ("count", "min", "max"):  # Max may top his class, so these count only beside others.
                agrees[named & is_alone] = False
    # Mean Close may be an average street.
    is_amid = (places > plain.argmax()) & (places < np.flatnonzero(plain)[-1]) & ~labels.duplicated(keep=False)
    agrees[labels.str.fullmatch(NAME) & is_alone & is_amid & ~is_sum.any(axis=1)] = False
    proven = pd.Series(2 * agrees.sum(axis=1) + is_sum.any(axis=1) > np.isfinite(shown).sum(axis=1), places)
    # A label that recurs on rows which do not add up is a category.
    return proven & (proven.groupby(labels).transform("mean") >= 0.5)


def near(shown: Floats, exact: ArrayLike, tolerance: float = 0.005) -> Mask:
    """A summary is often shown with fewer digits than it has."""
    exact = np.asarray(exact)
    return (abs(shown - exact) <= tolerance * abs(exact)) | np.any([shown == exact.round(n) for n in (1, 2, 3)], axis=0)
