"""Totals, means and other rows that were computed from the data.

A label alone is weak evidence (Total is a company, Max a pupil), so the arithmetic is checked as well.
"""

import re
from collections.abc import Callable
from math import isclose

import numpy as np
from numpy.typing import ArrayLike

from .cells import Floats, Mask, Positions
from .columns import Column
from .kinds import Kind

TOTAL = (
    "(?:sub-?)?totals?|totale?s?|totaal|sums?|summe|gesamt|insgesamt|gesamtsumme|somme|suma|soma|summa|razem"
    "|means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde|overall"
)
TOTAL_SIGNS = "Σ|∑|合計|合计|总计|平均|итого|всего"
STATISTICS: dict[str, Callable[[Floats], ArrayLike]] = {
    f"{TOTAL}|{TOTAL_SIGNS}|all|media": lambda sample: [sample.sum(), sample.mean()],
    "n|count": len,
    "median|50%": np.median,
    "25%|75%": lambda sample: np.percentile(sample, [25, 75]),
    "min(?:imum)?": np.min,
    "max(?:imum)?": np.max,
    "range": np.ptp,
    "var(?:iance)?": lambda sample: [sample.var(), sample.var(ddof=1)],
    r"s\.?d|std|st(?:d|andard)?\.? ?dev(?:iation)?": lambda sample: [sample.std(), sample.std(ddof=1)],
    r"sem?|st(?:d|andard)?\.? ?err(?:or)?": lambda sample: sample.std(ddof=1) / np.sqrt(len(sample)),
}
MENTIONS_TOTAL = rf"(?i:\b(?:{TOTAL})\b|{TOTAL_SIGNS})"
IS_TOTAL = rf"(?i:\W*(?:(?:grand|class|column|overall|sub) )?(?:{TOTAL}|{TOTAL_SIGNS})(?: ?\(.*\))?[ .:=*]*)"
IS_STATISTIC = f"(?i:(?:{'|'.join(STATISTICS)})[ .:=]*)"
ROUNDING = 0.005  # A summary is often shown with fewer digits than it has.
LONGEST_BLOCK = 20
END_ROWS = 2_500


def find_summaries(columns: list[Column], data: Mask) -> tuple[Mask, Mask]:
    """The summaries among the rows of data, and the rows that are called a total but stay in."""
    numbers = [column.values for column in columns if column.kind is Kind.NUMBER and column.values is not None]
    summary, called_total, mentioned = (np.zeros(len(data), bool) for _ in range(3))
    if not numbers:
        return summary, called_total
    for column in columns:
        if (rows := _labelled(column, data)).size:
            mentioned[rows] = True
            if column.values is not None:  # A word where a value belongs is no one's name.
                summary[rows] = True
            elif column is columns[0]:
                called_total[rows] = column.cells.at(rows).matching(IS_TOTAL)

    if mentioned.any():
        rows = np.flatnonzero(mentioned)
        matched, filled = np.sum([_adds_up(values, rows, data & ~mentioned) for values in numbers], axis=0)
        is_last = rows == np.flatnonzero(data)[-1]
        adds_up = (2 * matched > filled) & ((matched > 1) | called_total[rows] | is_last)
        # Where most such rows do not add up, the label is a category, and the few that do are chance.
        summary[rows] |= adds_up & ((2 * adds_up.sum() >= len(rows)) | (is_last & (matched > 1)))
    _mark_closing_block(columns, numbers, data, summary, called_total)
    return summary, called_total & ~summary


def _labelled(column: Column, data: Mask) -> Positions:
    rows = np.flatnonzero(column.words & data)
    if not len(rows):
        return rows
    pattern = MENTIONS_TOTAL if column.values is None else f"{MENTIONS_TOTAL}|^{IS_STATISTIC}$"
    # Totals stand at either end, and subtotals recur, so a long column's ends tell whether to search it.
    ends = (rows[:END_ROWS], rows[-END_ROWS:])
    if not any(column.cells.at(end).containing(pattern).any() for end in ends):
        return rows[:0]
    return rows[column.cells.at(rows).containing(pattern)]


def _adds_up(values: Floats, rows: Positions, plain: Mask) -> tuple[Mask, Mask]:
    """Whether each row has the sum or mean of the plain rows, or of its own group, and any value at all."""
    counted = plain & np.isfinite(values)
    matched = np.zeros(len(rows), bool)
    with np.errstate(all="ignore"):
        sums, counts = np.cumsum(np.where(counted, values, 0)), np.cumsum(counted)
        group = np.diff(sums[rows], prepend=0), np.diff(counts[rows], prepend=0)
        for total, count in (group, (sums[rows], counts[rows]), (sums[-1], counts[-1])):
            matched |= (count > 1) & (_near(values[rows], total) | _near(values[rows], total / count))
    return matched, np.isfinite(values[rows])


def _near(shown: Floats, exact: Floats) -> Mask:
    return np.asarray(np.isclose(shown, exact, rtol=ROUNDING, atol=0) | (shown == np.round(exact, 1)))


def _mark_closing_block(
    columns: list[Column], numbers: list[Floats], data: Mask, summary: Mask, called_total: Mask
) -> None:
    """Add to `summary` the last rows of the table, where less proof is needed."""
    block: list[np.intp] = []
    last_rows = np.flatnonzero(data)[::-1][:LONGEST_BLOCK]
    for row in last_rows:
        label = _label(columns, row)
        if not (summary[row] or re.fullmatch(f"{IS_TOTAL}|{IS_STATISTIC}", label)):
            if not block and not label and _is_bare_total(columns, numbers, row, data):
                summary[row] = True
            break
        block.insert(0, row)
    if not block:
        return

    plain = data & ~summary
    is_category = (called_total & plain)[: block[0]].any()  # as "Average" is among ratings
    for place, row in enumerate(block):
        named = called_total[row] and not is_category
        if summary[row] or named or _is_statistic(_label(columns, row), numbers, row, plain[:row]):
            summary[block[place:]] = True
            return


def _label(columns: list[Column], row: np.intp) -> str:
    return next((column.cells.text(row) for column in columns if column.words[row]), "")


def _is_statistic(label: str, numbers: list[Floats], row: np.intp, above: Mask) -> bool:
    """Whether every number in a row is the statistic that its label names, of the rows above it."""
    named = [compute for name, compute in STATISTICS.items() if re.fullmatch(f"(?i:{name})[ .:=]*", label)]
    matches = []
    for values in numbers:
        sample = values[:row][above & np.isfinite(values[:row])]
        if named and len(sample) > 2 and np.isfinite(values[row]):
            with np.errstate(all="ignore"):
                matches.append(_near(values[row], np.asarray(named[0](sample), float)).any())
    return bool(matches) and all(matches)


def _is_bare_total(columns: list[Column], numbers: list[Floats], row: np.intp, data: Mask) -> bool:
    """Whether a last row with no label holds only exact sums. In a tiny full table that can be chance."""
    filled = [values for values in numbers if np.isfinite(values[row])]
    has_gap = not all(column.cells.text(row) for column in columns)
    if not filled or data[:row].sum() < (2 if has_gap else 4) or (len(filled) < 2 and not has_gap):
        return False
    with np.errstate(all="ignore"):
        if not has_gap and len({round(values[row - 1] / values[row], 9) for values in filled}) == 1:
            return False  # On a line through the origin, one sum that matches brings the others with it.
        sums = (values[:row].sum(where=data[:row] & np.isfinite(values[:row])) for values in filled)
        return all(total and isclose(values[row], total) for values, total in zip(filled, sums, strict=True))
