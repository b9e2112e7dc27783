"""Which of a table's columns to offer first as x and y. The learner can always choose others."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np
import pandas as pd

from .arrays import Floats

# What a column's name says of it, once it is in lower case with spaces between its words.
COUNTER = "row ?(?:names?)?|no|nr|index|idx|obs|case|identifier|record|seq|unnamed.*"
PERSON = "subject|individual|participant|respondent|patient|student|pupil"
LABEL = re.compile(rf"^(?:{COUNTER}|{PERSON})$|\b(?:id|(?:number|code|no)$|zip|fips)\b")
ERROR = r"unc\w*|err|errors?|s ?[de]|sem|[sd]?sdev|std\w*|sigma|ci|lower|upper|moe"
WORKED_OUT = r"^resid\w*|^predicted|^fitted|^n ?(?:days|obs)?$"
HELPER = re.compile(rf"\b(?:{ERROR}|{WORKED_OUT}|flags?|qc|status|battery|lat|lon|^long$|latitude|longitude)\b")
NO_RESPONSE = re.compile(r"(?:decimal )?(?:year|yr|month|day|date|quarter|timestamp)(?: decimal)?|column \d+")
TIME = re.compile(r"\b(?:time|t|(?:year|month|week|day|hour|minute|second)s?|age|dose|period|generation)\d*\b")


class Drawbacks(NamedTuple):
    """The signs that a column is no measurement, worst first."""

    is_constant: bool
    is_label: bool = True
    is_mostly_empty: bool = True
    is_helper: bool = True
    counts_rows: bool = True
    is_either_or: bool = True


@np.errstate(all="ignore")  # What overflows, or has no log, resembles nothing.
def first_choice(frame: pd.DataFrame) -> tuple[str, str]:
    """Columns called x and y; or else the last measurement, against a date or the first other measurement."""
    names, numbers = list(frame.columns), list(frame.select_dtypes("number").columns)
    called = {name: _plain_name(name) for name in names}
    has_y = "y" in called.values()
    faults = {name: _drawbacks(frame[name], called[name], list(called.values())) for name in names}

    def as_y(name: str) -> tuple[object, ...]:
        worst, lesser = faults[name][:3], faults[name][3:]
        return called[name] != "y", worst, bool(NO_RESPONSE.fullmatch(called[name])), lesser

    def as_x(name: str) -> tuple[object, ...]:
        is_apart = (frame[name].notna() & frame[y].notna()).sum() < 3
        is_stamp = name not in numbers and _is_stamp(frame[name], frame[y], names)
        return is_apart, not (has_y and called[name] == "x"), faults[name], is_stamp, name in numbers

    y = min(reversed(numbers), key=as_y)
    x = min((name for name in names if name != y), key=as_x)
    y = _in_first_run(frame[x], names[names.index(x) : names.index(y) + 1]) or y
    if _is_copy(frame[y], frame[x]):
        ranks = {name: (as_y(name), _is_copy(frame[name], frame[x])) for name in reversed(numbers) if name != x}
        y = min(ranks, key=ranks.__getitem__)
    return x, y


def _plain_name(name: str) -> str:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).replace("±", " err ")
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


def _drawbacks(column: pd.Series, name: str, names: list[str]) -> Drawbacks:
    values = column.dropna().to_numpy().astype(float, copy=False)
    if not len(values) or values.min() == values.max():
        return Drawbacks(is_constant=True)
    has_unit = re.search(r"[(\[]\D", str(column.name))
    is_quantity = column.dtype.kind == "M" or has_unit or TIME.search(name) or (name == "x" and "y" in names)
    is_error_of_another = (other := re.fullmatch("(?:delta ?|δ|d(?=[xy]$))(.+)", name)) and other[1] in names
    has_choice = len(names) > 2
    return Drawbacks(
        is_constant=False,
        is_label=not name or bool(LABEL.search(name)),
        is_mostly_empty=len(values) < len(column) / 2,
        is_helper=has_choice and bool(HELPER.search(name) or is_error_of_another),
        counts_rows=not is_quantity and _counts_up(values),
        is_either_or=has_choice and len(values) > 4 and bool(np.isin(values, (values.min(), values.max())).all()),
    )


def _counts_up(values: Floats) -> bool:
    """Whether the values number rows or groups of rows: from 0 or 1, or from too high for a year."""
    if values[0] not in (0, 1) and values[0] <= 2100:
        return False
    steps = np.diff(values)
    counts_rows = (steps >= 1).all() and np.median(steps) == 1
    counts_groups = np.isin(steps, (0, 1)).all() and steps.sum() > 10
    return bool(counts_rows or counts_groups)


def _is_stamp(times: pd.Series, y: pd.Series, names: list[str]) -> bool:
    """Whether a column only tells when each form came in. A logger asks nothing, keeps even time, and drifts."""
    steps = times.diff().abs()
    is_even = (steps - steps.median()).abs().median() <= steps.median() / 10
    drifts = y.diff().var() < y.var()  # Unrelated values would differ by twice their variance.
    is_log = is_even and drifts and not any("?" in name for name in names)
    return times.head(100).dt.time.nunique() > 2 and not is_log


def _in_first_run(x: pd.Series, names: list[str]) -> str | None:
    """The last name's twin beside the first, if runs stand side by side: v1 for t1, v1, t2, v2."""
    words = [Counter(re.findall(r"\d+|[^\W\d_]+", name)) for name in names]
    for at in range(1, len(names) // 2):
        if words[0] + words[-1] == words[at] + words[-at - 1]:  # t1 is to v1 as t2 is to v2.
            is_numbered = any(word.isdigit() for word in words[-1] - words[at])
            # The lengths and widths of sepals and petals are no runs.
            return names[at] if is_numbered or x.dropna().is_monotonic_increasing else None
    return None


def _is_copy(one: pd.Series, other: pd.Series) -> bool:
    """Whether two columns are the same quantity: in other units, squared, or as a logarithm."""
    a, b = (pd.to_numeric(column.dropna().head(2000)).astype(float) for column in (one, other))
    pairs = [(a, b), (a, b**2), (a**2, b), (a, b.where(b > 0).map(np.log)), (a.where(a > 0).map(np.log), b)]
    return any(abs(left.corr(right, min_periods=5)) > 0.9999 for left, right in pairs)
