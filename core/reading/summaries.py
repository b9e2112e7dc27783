"""Rows of numbers that are no data: totals and means, a student's working, and codes under the header.

A label alone proves nothing (Total is a company, Max a pupil), and nor do numbers alone (1, 2, 3, 6). It takes both to
leave a row out. With less, a row at either end of the table is asked about.
"""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from .columns import BARE, Column
from .grid import Floats, Mask, Places, containing, only
from .rows import Rows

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
CODE = r"^(?:[A-Z]|DN[FS]|DS?Q|\W*\d[\d\W]*\w{0,3})$"  # X, DNF, >4 or 3a may stand for a value.
OPENING = re.compile(r"(?i)(?:weight(?:ing)?|point|code|maximum)s?[,;]|\(1\W+2\)|1\W+2\W+3(?![\d.])")  # or (1), (2)
WORKING = re.compile(rf"(?i)[(=:%]|<-|\b(?:{RESULT})\b")
END_ROWS, LONGEST_BLOCK, MOST_COLUMNS = 1_000, 12, 8  # More columns would add little to a proof.


@np.errstate(all="ignore")  # A sum that overflows matches nothing.
def leave_out_summaries(rows: Rows, columns: list[Column]) -> None:
    numbers = np.array([column.values for column in columns if column.kind == "number"][-MOST_COLUMNS:])
    if not len(numbers):
        return
    labels, key, place = _labels(columns, rows.kept), columns[0], rows.place
    proven = _proven(labels, pd.DataFrame(numbers.T), rows.kept) if len(labels) else np.zeros_like(rows.kept)
    rows.leave_out(proven, "a total or other summary")

    # Only a row with two values can be a point, so no other is worth a question.
    counts = sum((column.is_present & ~column.is_word for column in columns), np.uint16(0))
    points = np.flatnonzero(rows.kept & ~proven & (counts >= min(2, counts.max())))
    if len(points) < 2:
        return
    if key.kind or not rows.kept[points[-1] :].all():  # A separator cuts a value out of "Source: census, 2024".
        rows.leave_out(key.is_word & (counts > 0) & (place > points[-1]), "a note below the table")

    start, end = _keyed_rows(columns, points)
    is_unnamed = not key.cells[points[0]].as_py() and key.is_present[points[1:]].all()
    may_count = key.kind == "number" and key.values[points[0]] > 0 and key.values[points[1]] < 1000  # 1, 2, 3 is data.
    if is_unnamed or (OPENING.match(rows.texts(points[:1])[0]) and not may_count):
        start = max(start, points[1])
    rows.ask(place < start, "keep_opening", "is unlike the rows below it")

    last, further = points[2:][-LONGEST_BLOCK:], points[-2 * LONGEST_BLOCK :]
    working = next((row for row, text in zip(further, rows.texts(further), strict=True) if WORKING.search(text)), 0)
    after_summary, after_gap = points[points > place[proven].max(initial=0)][:1], last[~rows.kept[last - 1]]
    beginnings = [*after_summary, *after_gap[after_gap <= working], *_first_summaries(numbers, points, key, labels)]
    dated = np.any([~np.isnan(column.values) for column in columns if column.kind in ("date", "time")], axis=0)
    end = last[np.isin(last, beginnings) & (last > place[dated].max(initial=0))].min(initial=end)
    rows.ask((place >= end) & (end <= points[-1]), "keep_closing", "may be a total, a mean or some working")


def _labels(columns: list[Column], data: Mask) -> pd.Series:
    """The words that set a row apart as a summary, by its place."""
    labels: dict[int, str] = {}
    for column in columns:
        # Totals stand at either end, and subtotals recur, so a long column's ends tell whether to search it.
        words = only(column.cells, column.is_word & data)
        if column.is_word.any() and any(containing(end, LABEL).any() for end in (words[:END_ROWS], words[-END_ROWS:])):
            found = np.flatnonzero(containing(words, LABEL))
            if data.sum() - len({*labels, *found}) > 1:
                labels |= zip(found, words.take(found).to_pylist(), strict=True)
    return pd.Series(labels, dtype=object)


def _proven(labels: pd.Series, numbers: pd.DataFrame, data: Mask) -> Mask:
    """The rows that hold what their labels say, of all the plain rows or of the run of them just above it."""
    places, plain = labels.index, data & ~numbers.index.isin(labels.index)
    values, shown = numbers[plain].reindex(numbers.index), numbers.loc[places].to_numpy()
    runs = values.groupby(pd.Series(np.cumsum(data & ~plain)).where(plain).ffill())
    is_run = runs.transform("count").loc[places] > 1

    def holds(statistic: Any) -> Mask:
        return _near(shown, values.agg(statistic)) | _near(shown, runs.transform(statistic).loc[places].where(is_run))

    # The plain rows leave out a pupil called Max, whom a true total counts.
    is_sum = (holds("sum") | _near(shown, numbers[data].sum().to_numpy() - shown, 1e-9)) & (shown != 0)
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
    return numbers.index.isin(places[proven & (proven.groupby(labels).transform("mean") >= 0.5)])


def _keyed_rows(columns: list[Column], points: Places) -> tuple[int, int]:
    """Where a first column of values starts and ends, if words stand beyond them and none among them."""
    key = columns[0]
    begins_with_values = all(map(BARE.fullmatch, key.cells.take(points[:2]).to_pylist()))  # Most may be working.
    words = key.is_word & bool(key.kind or begins_with_values)
    words &= ~containing(only(key.cells, words), CODE)
    words |= ~key.is_present & np.any([column.is_word for column in columns if column.kind], axis=0)  # or further in
    body = points[(key.is_present & ~words)[points]]
    if len(body) < 2 or words[body[0] : body[-1]].any():
        return 0, len(words)
    start = body[0] if words[points[0] : body[0]].any() else 0
    return start, body[-1] + 1 if words[body[-1] :].any() else len(words)


def _first_summaries(numbers: Floats, points: Places, key: Column, labels: pd.Series) -> Iterator[int]:
    """The last rows from which on all may be summaries, or that have no name and are sums or means throughout."""
    numbers, labelled = numbers.take(points, axis=1), labels.drop_duplicates(keep=False).index
    totals, counts = np.nansum(numbers, axis=1), np.isfinite(numbers).sum(axis=1)
    for at in range(max(2, len(points) - LONGEST_BLOCK), len(points)):
        row, above, below = points[at], numbers.T[:at], numbers.T[at:]
        total, count = totals - np.nansum(below, axis=0), counts - np.isfinite(below).sum(axis=0)
        tolerance = 1e-9 if key.is_present[row] else 0.005
        agrees = (_near(below, total, tolerance) | _near(below, total / count, tolerance)) & (below != 0) & (count > 2)
        if agrees[0].any() and key.is_present[row]:  # Repeated measurements often equal their mean.
            agrees[0] &= (below[0] != above).all(axis=0)
        shares = agrees.sum(axis=1) / np.isfinite(below).sum(axis=1)
        is_bare_summary = shares[0] == 1 and agrees[0].sum() > 1 and not key.is_word[row]
        if is_bare_summary or all(np.isin(points[at:], labelled) | (shares > 0.5)):
            yield row


def _near(shown: Floats, exact: Floats | pd.Series | pd.DataFrame, tolerance: float = 0.005) -> Mask:
    """A summary is often shown with fewer digits than it has."""
    exact = np.asarray(exact)
    return (abs(shown - exact) <= tolerance * abs(exact)) | np.any([shown == exact.round(n) for n in (1, 2, 3)], axis=0)
