"""Totals, means and other rows that were computed from the data.

A label is weak evidence (Total is a company, Max a pupil) and may be in any language, so the arithmetic decides.
"""

import re
from itertools import takewhile

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .columns import Column, Kind
from .grid import Floats, Mask, Places, containing, only

TOTAL = (
    "(?:sub-?)?total(?:e?s?)|totaal|sums?|summe|(?:ins)?gesamt(?:summe)?|somme|suma|soma|overall"
    "|means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde"
)
NON_LATIN_TOTAL = "[合总總総小][计計]|平均|итого|всего|среднее"  # Arrow's \b knows only Latin letters.
STATISTIC = (  # Each group has the name that pandas has for it.
    r"(?i)(?:(?P<sum>all|Σ|∑)|(?P<count>n|count|number of .*)|(?P<median>median)|(?P<var>var(?:iance)?)"
    r"|(?P<min>min(?:imum)?|lowest)|(?P<max>max(?:imum)?|highest)|(?P<sem>sem?|st(?:d|andard)?\.? ?err(?:or)?)"
    r"|(?P<std>s\.?d|std|st(?:d|andard)?\.? ?dev(?:iation)?)|range|\d\d%)[ .:=]*"
)
MENTIONS_TOTAL = rf"(?i)\b(?:{TOTAL})\b|{NON_LATIN_TOTAL}"
IS_TOTAL = rf"(?i)\W*(?:(?:grand|class|column|overall|sub) )?(?:{TOTAL}|{NON_LATIN_TOTAL})(?: ?\(.*\))?\W*"
END_ROWS, LONGEST_BLOCK, MOST_COLUMNS = 1_000, 6, 8  # More columns would add little to the proof.
PROOF, SUSPICION = 0.001, 0.03  # the chances below which a row is left out, and is kept with a note


@np.errstate(all="ignore")  # A sum that overflows matches nothing.
def find_summaries(columns: list[Column], data: Mask) -> tuple[Mask, Mask]:
    """The summaries among the rows of data, and the rows that look like one but stay in."""
    numbers = [column.values for column in columns if column.kind is Kind.NUMBER][-MOST_COLUMNS:]
    if not numbers:
        return np.zeros_like(data), np.zeros_like(data)
    summaries, doubtful = _labelled(columns, numbers, data)
    timed = [column.values for column in columns if column.kind in (Kind.DATE, Kind.TIME)]
    for row, chance in _unlabelled(numbers, data & ~summaries).items():
        if all(np.isnan(times[row]) for times in timed):  # A summary has no date.
            summaries[row], doubtful[row] = chance < PROOF, True
    return summaries, doubtful & ~summaries


def _labelled(columns: list[Column], numbers: list[Floats], data: Mask) -> tuple[Mask, Mask]:
    """The summaries that a known word points to, and the rows that are named like a total."""
    summaries, mentions, named = np.zeros_like(data), np.zeros_like(data), []
    for column in columns:
        if column.kind is Kind.TEXT:
            named.append(_matching(column, MENTIONS_TOTAL) & data)
            mentions |= named[-1]
        elif column.is_word.any():  # A word where a value belongs is no one's name.
            summaries |= _matching(column, f"{MENTIONS_TOTAL}|^{STATISTIC}$") & data
    if mentions.any():
        adding_up = mentions & _adding_up(_take(numbers, slice(None)), data, mentions | summaries)
        if 2 * adding_up.sum() >= mentions.sum():  # Otherwise the label is a category, and those few are chance.
            summaries |= adding_up

    def label(row: int) -> str:
        return next(filter(None, (column.word(row) for column in columns)), "")

    # At the end of the table less proof is needed, and none for the rows that follow a proven one.
    last = np.flatnonzero(data)[::-1][:20]
    block = sorted(takewhile(lambda row: summaries[row] or mentions[row] or re.fullmatch(STATISTIC, label(row)), last))
    for row in block:
        text, shown, above = label(row), _take(numbers, row), _take(numbers, np.flatnonzero((data & ~summaries)[:row]))
        name = (match := re.fullmatch(STATISTIC, text)) and match.lastgroup
        computed = name and len(above) > 2 and _share(_near(shown, pd.DataFrame(above).agg(name)), shown) == 1
        is_category = text in map(label, np.flatnonzero((mentions & ~summaries)[: block[0]])[:20])  # as a rating is
        too_large = mentions[row] and len(above) > 1 and _share(shown > np.fmax.reduce(above), shown) == 1
        if summaries[row] or computed or (not is_category and (too_large or re.fullmatch(IS_TOTAL, text))):
            summaries[row:] = data[row:]
            break
    return summaries, named[0] if named else mentions


def _matching(column: Column, pattern: str) -> Mask:
    # Totals stand at either end, and subtotals recur, so a long column's ends tell whether to search it.
    ends = column.is_word.copy()
    ends[END_ROWS:-END_ROWS] = False
    found = containing(only(column.cells, ends), pattern)
    return containing(only(column.cells, column.is_word), pattern) if found.any() else found


def _adding_up(table: Floats, data: Mask, suspects: Mask) -> Mask:
    """The rows in which most numbers are the sum or mean of the unsuspected rows, or of those in its own group."""
    plain, agrees = pd.DataFrame(np.where((data & ~suspects)[:, None], table, np.nan)), np.zeros(table.shape, bool)
    for find in (plain.agg, plain.groupby(suspects.cumsum() - suspects).transform):
        agrees |= np.asarray(find("count") > 1) & (_near(table, find("sum")) | _near(table, find("mean")))
    return _share(agrees, table) > 0.5


def _unlabelled(numbers: list[Floats], data: Mask) -> dict[int, float]:
    """The rows whose numbers alone are suspect, with the chance that a row of data would agree so well."""
    found = dict.fromkeys(_subtotals(numbers, np.flatnonzero(data)), 0.0)
    data[list(found)] = False
    rows, known = np.flatnonzero(data), [data & ~np.isnan(values) for values in numbers]
    sums = np.array([values.sum(where=counted) for values, counted in zip(numbers, known, strict=True)])
    counts = np.array([np.count_nonzero(counted) for counted in known])
    closing = [(rows[start:], rows[:start]) for start in range(max(3, len(rows) - LONGEST_BLOCK), len(rows))]
    for block, others in [*closing, (rows[:1], rows[1:])] if closing else []:
        shown = _take(numbers, block)
        rest = sums - np.nansum(shown, axis=0)
        means = rest / (counts - (~np.isnan(shown)).sum(axis=0))
        is_close = (_share(_near(shown, rest) | _near(shown, means), shown) > 0.5).any()
        if is_close and (chance := _chance(shown, rest, means, _take(numbers, others[-END_ROWS:]))) < SUSPICION:
            statistics = pd.DataFrame(_take(numbers, others)).agg(["mean", *re.compile(STATISTIC).groupindex])
            if (_share(np.asarray(_near(shown[:, None], statistics).any(axis=1)), shown) > 0.5).all():
                return found | dict.fromkeys(block, chance)
    return found


def _subtotals(numbers: list[Floats], rows: Places) -> list[int]:
    """The rows of a short table that each add up three or more rows since the last, all the way down."""
    found = []
    while 3 < len(rows) <= 2 * END_ROWS:
        table = _take(numbers, rows)
        shown, sums, largest = table[3:], np.nancumsum(table, axis=0)[2:-1], np.fmax.accumulate(table)[2:-1]
        if not (closes := _share((abs(shown / sums - 1) < 1e-9) & (shown > largest), shown) > 0.5).any():
            return []
        found.append(rows[closes.argmax() + 3])
        rows = rows[closes.argmax() + 4 :]
    return found if len(found) > 1 else []


def _chance(shown: Floats, sums: Floats, means: Floats, usual: Floats) -> float:
    """Roughly how often a row like the usual ones would agree with these sums or means as the best one shown does."""
    is_sum, (centre, spread) = _near(shown, sums), pd.DataFrame(usual).agg(["mean", "std"]).to_numpy()
    if len(shown) == 1 and is_sum.any() and not np.isnan(shown).any() and _are_doses(usual[:, is_sum[0]]):
        return PROOF  # Which only just fails as proof.
    step = np.minimum(_last_digit(shown), _last_digit(usual).min(axis=0))
    window = np.maximum(step, 2 * abs(shown - np.where(is_sum, sums, means)))
    is_mean = (window <= step + 1e-12 * abs(shown)) & ~(shown[:, None] == usual).any(axis=1)
    agrees = (is_sum | is_mean) & (shown != 0)
    chances = window / spread / (1 + ((shown - centre) / spread) ** 2) ** 1.5  # Data can have long tails.
    # On a straight line, one column that agrees brings the others with it.
    independent = ~pd.DataFrame(abs(usual - centre).T / spread[:, None]).round(6).duplicated().to_numpy() & (spread > 0)
    return chances.prod(axis=1, where=agrees & independent).min(where=_share(agrees, shown) > 0.5, initial=1)


def _are_doses(table: Floats) -> bool:
    """In order, and in proportion. Doses such as 5, 10, 15, 20, 50 add up by design, and then so do the readings."""
    steps, shares = np.diff(table[:, 0]), table / np.nansum(table, axis=0)
    return not ((steps > 0).any() and (steps < 0).any()) and bool(np.nansum(np.ptp(shares, axis=1)) < 0.15)


def _last_digit(values: Floats) -> Floats:
    """What the last digit of each number is worth: 0.01 for 2.25, and 100 for 600."""
    scaled = values[..., None] / (steps := 10.0 ** np.arange(-9, 10))
    return np.where(abs(scaled - scaled.round()) > 1e-14 * abs(scaled), 0, steps).max(axis=-1)


def _take(numbers: list[Floats], rows: int | slice | Places) -> Floats:
    return np.array([values[rows] for values in numbers]).T


def _near(shown: Floats, exact: ArrayLike) -> Mask:
    """A summary is often shown with fewer digits than it has."""
    return (abs(shown / np.asarray(exact) - 1) <= 0.005) | (shown == np.asarray(exact).round(1))


def _share(agrees: Mask, shown: Floats) -> Floats:
    """The share of each row's numbers that agree."""
    return agrees.sum(axis=-1) / (~np.isnan(shown)).sum(axis=-1)
