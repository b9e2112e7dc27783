"""Totals, means and other rows that were computed from the data.

A label alone is weak evidence (Total is a company, Max a pupil), so the arithmetic is checked as well.
"""

import re
from itertools import takewhile
from math import isclose

import numpy as np
import pandas as pd

from .columns import Column, Kind
from .grid import Cells, at, containing

TOTAL = (
    "(?:sub-?)?total(?:e?s?)|totaal|sums?|summe|(?:ins)?gesamt(?:summe)?|somme|suma|soma|overall"
    "|means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde"
)
STATISTICS = {  # by the name that pandas has for each
    "sum": "all|Σ|∑",
    "count": "n|count|number of .*",
    "median": "median",
    "min": "min(?:imum)?|lowest",
    "max": "max(?:imum)?|highest",
    "var": "var(?:iance)?",
    "std": r"s\.?d|std|st(?:d|andard)?\.? ?dev(?:iation)?",
    "sem": r"sem?|st(?:d|andard)?\.? ?err(?:or)?",
}
MENTIONS_TOTAL = rf"(?i)\b(?:{TOTAL})\b"
IS_TOTAL = rf"(?i)\W*(?:(?:grand|class|column|overall|sub) )?(?:{TOTAL})(?: ?\(.*\))?\W*"
IS_STATISTIC = rf"(?:{'|'.join(STATISTICS.values())}|range|\d\d%)[ .:=]*"
END_ROWS = 1_000


@np.errstate(all="ignore")  # A sum that overflows matches nothing.
def find_summaries(columns: list[Column], data: pd.Index) -> tuple[pd.Index, pd.Index]:
    """The summaries among the rows of data, and the rows that are named like a total but stay in."""
    numbers = {column.name: column.values for column in columns if column.kind is Kind.NUMBER}
    summaries = mentions = data[:0]
    if not numbers or data.empty:
        return summaries, mentions
    table = at(pd.DataFrame(numbers, copy=False), data)
    named = None
    for column in columns:
        if column.kind is Kind.TEXT:
            found = _rows_matching(column.words, MENTIONS_TOTAL)
            mentions, named = mentions.union(found), found if named is None else named
        else:  # A word where a value belongs is no one's name.
            summaries = summaries.union(_rows_matching(column.words, f"{MENTIONS_TOTAL}|^{IS_STATISTIC}$"))

    if len(mentions := mentions.intersection(data)):
        adding_up = mentions[_adds_up(table, mentions.union(summaries.intersection(data))).loc[mentions]]
        # Where most such rows do not add up, the label is a category, and the few that do are chance.
        summaries = summaries.union(adding_up if 2 * len(adding_up) >= len(mentions) else [])
    summaries = summaries.union(_closing_block(columns, table, summaries, mentions))
    return summaries, mentions if named is None or mentions.empty else named.intersection(data).difference(summaries)


def may_hold_summaries(frame: pd.DataFrame) -> bool:
    """A quick look that errs towards yes."""
    texts = [cells for _, cells in frame.items() if cells.dtype == "str"]
    labelled = any(len(_rows_matching(cells, MENTIONS_TOTAL)) or _is_statistic(cells.iloc[-1]) for cells in texts)
    return labelled or _is_bare_total(frame.select_dtypes("number"), any(not cells.iloc[-1] for cells in texts))


def _is_statistic(label: str) -> bool:
    return bool(re.fullmatch(IS_STATISTIC, label, re.IGNORECASE))


def _rows_matching(words: Cells, pattern: str) -> pd.Index:
    # Totals stand at either end, and subtotals recur, so a long column's ends tell whether to search it.
    if len(words) and any(containing(end, pattern).any() for end in (words.iloc[:END_ROWS], words.iloc[-END_ROWS:])):
        return words.index[containing(words, pattern)]
    return words.index[:0]


def _adds_up(table: pd.DataFrame, rows: pd.Index) -> "pd.Series[bool]":
    """Whether most numbers in each of these rows are the sum or mean of the other rows, or of its own group."""
    plain, shown = table.drop(rows), table.loc[rows]
    groups = plain.groupby(rows.searchsorted(plain.index))
    sums, counts = (part.reindex(range(len(rows))).to_numpy(float) for part in (groups.sum(), groups.count()))
    matched = np.zeros(shown.shape, bool)
    for total, count in ((sums, counts), (plain.sum().to_numpy(), plain.count().to_numpy())):
        matched |= (count > 1) & (_near(shown, total) | _near(shown, total / np.maximum(count, 1)))
    return 2 * matched.sum(axis=1) > shown.count(axis=1)


def _near(shown: pd.DataFrame | pd.Series, exact: np.ndarray | pd.Series) -> np.ndarray:
    """A summary is often shown with fewer digits than it has."""
    return np.isclose(shown, exact, rtol=0.005, atol=0) | np.asarray(shown == np.round(exact, 1))


def _closing_block(columns: list[Column], table: pd.DataFrame, summaries: pd.Index, mentions: pd.Index) -> pd.Index:
    """The summaries at the end of the table, where less proof is needed: all that follow a proven one."""

    def label(row: int) -> str:
        return next((column.words[row] for column in columns if row in column.words.index), "")

    def is_labelled(row: int) -> bool:
        return row in summaries or row in mentions or _is_statistic(label(row))

    block = pd.Index(sorted(takewhile(is_labelled, table.index[::-1][:20])), dtype=int)
    if block.empty:
        last = table.index[-1]
        has_gap = any(column.cells[last] == "" for column in columns)
        return table.index[-1:] if not label(last) and _is_bare_total(table, has_gap) else block
    earlier = mentions.difference(summaries).difference(block)
    for row in block:
        shown, above = table.loc[row].dropna(), table.loc[: row - 1].drop(summaries, errors="ignore")
        text = label(row)
        names = [name for name, words in STATISTICS.items() if re.fullmatch(f"(?i)(?:{words})[ .:=]*", text)]
        computed = (
            len(above) > 2 and len(shown) and any(_near(shown, above[shown.index].agg(name)).all() for name in names)
        )
        is_category = text in map(label, earlier[:20])  # as "Average" is among ratings
        too_large = row in mentions and len(above) > 1 and len(shown) and (shown > above[shown.index].max()).all()
        if row in summaries or computed or (not is_category and (too_large or re.fullmatch(IS_TOTAL, text))):
            return block[block >= row]
    return block[:0]


def _is_bare_total(table: pd.DataFrame, has_gap: bool) -> bool:
    """Whether a last row with no label holds exact sums. A blank cell where the label would be makes it likelier."""
    filled = [values for _, column in table.items() if not np.isnan((values := column.to_numpy())[-1])]
    if not filled or len(table) < 3 or (not has_gap and (len(table) < 5 or len(filled) < 2)):
        return False
    if not all(values[-1] and isclose(np.nansum(values[:-1]), values[-1]) for values in filled):
        return False
    # On a line through the origin, one sum that matches brings the others with it.
    return has_gap or len({round(values[-2] / values[-1], 9) for values in filled}) > 1
