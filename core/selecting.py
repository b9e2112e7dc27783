"""From a table's columns to a data set that can be fitted."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from .arrays import Floats
from .datasets import MOST_PREDICTORS, About, Dataset
from .dates import Calendar
from .fitting import fit
from .problem import DataProblem
from .reading.table import quoted

# What a column's name says of it, once it is in lower case with spaces between its words.
COUNTER = "row ?(?:names?)?|no|nr|index|idx|obs|case|subject|individual|identifier|record|seq|unnamed.*"
LABEL = re.compile(rf"^(?:{COUNTER})$|\b(?:id|(?:number|code|no)$|zip)\b")
ERROR = r"unc\w*|err|errors?|s ?[de]|sem|[sd]?sdev|std\w*|sigma|ci|lower|upper|moe|^(?:d|delta ?)[xy]$"
HELPER = re.compile(rf"\b(?:{ERROR}|flags?|qc|status|^n ?(?:days|obs)?$|lat|lon|^long$|latitude|longitude)\b")
CALENDAR = re.compile("^(?:decimal )?(?:year|yr|month|day|date|quarter|timestamp)(?: decimal)?$")
TIME = re.compile(r"\b(?:time|t|(?:year|month|week|day|hour|minute|second)s?|age|dose|period|generation)\d*\b")
LONGEST_NAME = 60
BY_CHOICE = "You left it out"


@dataclass(frozen=True)
class Selection:
    y: str
    x: tuple[str, ...]
    logged: tuple[str, ...] = ()  # Columns to replace by their base-10 logarithm.
    left_out: tuple[int, ...] = ()  # Rows, by their numbers in the file.

    def with_columns(self, y: str, x: Iterable[str]) -> "Selection":
        """A logarithm goes with its column, and ends when that is no longer in use."""
        x = tuple(dict.fromkeys(x))
        return replace(self, y=y, x=x, logged=tuple(name for name in self.logged if name in (y, *x)))

    def with_x(self, x: str) -> "Selection":
        """Picking y swaps the two."""
        return self.with_columns(self.x[0] if x == self.y else self.y, [x, *self.x[1:]])

    def with_y(self, y: str) -> "Selection":
        return self.with_x(self.y) if y == self.x[0] else self.with_columns(y, (name for name in self.x if name != y))

    def renamed(self, names: Mapping[Any, Any]) -> "Selection":
        x, logged = (tuple(names.get(name, name) for name in old) for old in (self.x, self.logged))
        return replace(self, y=names.get(self.y, self.y), x=x, logged=logged)


@dataclass(frozen=True, eq=False)
class Selected:
    dataset: Dataset
    dropped: pd.Series  # The reason for each row that cannot be used, by its number in the file.


def number_columns(frame: pd.DataFrame) -> list[str]:
    return [str(name) for name, kind in frame.dtypes.items() if kind.kind == "f"]


def predictor_columns(frame: pd.DataFrame) -> list[str]:
    return [str(name) for name, kind in frame.dtypes.items() if kind.kind in "fM"]


def why_not_offered(column: pd.Series) -> str:
    """Why a column of text can be neither x nor y."""
    texts = column[column != ""].dropna().head(1000)
    words = texts[pd.to_numeric(texts, errors="coerce").isna()]
    example = quoted((words if len(words) else texts).iloc[0], 20)
    fault = "has too many cells that are not numbers" if len(words) < len(texts) else "holds text"
    return f"{quoted(str(column.name))} {fault}, such as {example}."


@np.errstate(all="ignore")  # What overflows, or has no log, resembles nothing.
def suggest(frame: pd.DataFrame) -> Selection:
    """Columns called x and y; or else the last measurement, against a date or the first other measurement."""
    numbers, predictors = number_columns(frame), predictor_columns(frame)
    if not numbers or len(predictors) < 2:
        found = f"only “{predictors[0]}” is one" if len(predictors) == 1 else f"it has {len(numbers) or 'none'}"
        raise DataProblem(f"A line needs two columns of numbers, or numbers and dates. In this table {found}.")
    spaced = {name: re.sub("(?<=[a-z])(?=[A-Z])", " ", name).replace("±", " err ") for name in predictors}
    called = {name: " ".join(re.findall(r"[^\W_]+", words.lower())) for name, words in spaced.items()}
    has_y = "y" in called.values()
    faults = {name: _drawbacks(frame[name], called[name], has_y, len(predictors) > 2) for name in predictors}

    def as_y(name: str) -> tuple[object, ...]:
        worst, lesser, is_calendar = faults[name][:3], faults[name][3:], bool(CALENDAR.search(called[name]))
        return called[name] != "y", worst, is_calendar, lesser, called[name] == "x"

    def as_x(name: str) -> tuple[object, ...]:
        is_apart, is_x = (frame[name].notna() & frame[y].notna()).sum() < 3, called[name] == "x"
        is_stamp = name not in numbers and _is_stamp(frame, name, y)
        return is_apart, not (has_y and is_x), faults[name], not is_x, is_stamp, name in numbers

    y = min(reversed(numbers), key=as_y)
    x = min((name for name in predictors if name != y), key=as_x)
    y = _in_first_run(frame[x], predictors[predictors.index(x) : predictors.index(y) + 1]) or y
    if _is_copy(frame[y], frame[x]):
        ranks = {name: (as_y(name), _is_copy(frame[name], frame[x])) for name in reversed(numbers) if name != x}
        y = min(ranks, key=ranks.__getitem__)
    return Selection(y, (x,))


def _is_stamp(frame: pd.DataFrame, name: str, y: str) -> bool:
    """Whether a column tells when each form came in. A logger asks nothing, keeps even time, and drifts."""
    steps, drifts = frame[name].diff().abs(), frame[y].diff().var() < 2 * frame[y].var()
    is_log = (
        drifts and "?" not in "".join(frame.columns) and (steps - steps.median()).abs().median() <= steps.median() / 10
    )
    return frame[name].head(100).dt.time.nunique() > 2 and not is_log


def _in_first_run(x: pd.Series, names: list[str]) -> str | None:
    """The last name's twin beside the first, if runs stand side by side: t1, v1, t2, v2."""
    words = [Counter(re.findall(r"\d+|[^\W\d_]+", name)) for name in names]
    twins = [at for at in range(1, len(names) // 2) if words[0] + words[-1] == words[at] + words[-at - 1]]
    is_run = twins and (any(map(str.isdigit, words[-1] - words[twins[0]])) or x.dropna().is_monotonic_increasing)
    return names[twins[0]] if is_run else None  # but not the widths of sepals and petals


def _drawbacks(column: pd.Series, name: str, has_y: bool, has_choice: bool) -> tuple[bool, ...]:
    """The signs that a column is no measurement, worst first."""
    values = column.dropna().to_numpy()
    if not len(values) or values.min() == values.max():
        return (True,) * 6
    steps = np.diff(values := values.astype(float, copy=False))
    may_count = column.dtype.kind == "f" and not TIME.search(name) and not (has_y and name == "x")
    counts_up = (steps >= 1).all() and np.median(steps) == 1
    counts_groups = ((steps == 0) | (steps == 1)).all() and steps.sum() > 10
    counts_rows = bool(may_count and (values[0] in (0, 1) or values[0] > 2100) and (counts_up or counts_groups))
    is_either_or = has_choice and len(values) > 4 and ((values == values.min()) | (values == values.max())).all()
    is_label, is_helper = bool(not name or LABEL.search(name)), has_choice and bool(HELPER.search(name))
    return False, is_label, len(values) < len(column) / 2, is_helper, counts_rows, bool(is_either_or)


def _is_copy(one: pd.Series, other: pd.Series) -> bool:
    """Whether two columns are the same quantity: in other units, squared, or as a logarithm."""
    a, b = (pd.to_numeric(column.dropna().head(2000)).astype(float) for column in (one, other))
    pairs = [(a, b), (a, b**2), (a**2, b), (a, b.where(b > 0).map(np.log)), (a.where(a > 0).map(np.log), b)]
    return any(abs(left.corr(right, min_periods=5)) > 0.9999 for left, right in pairs)


def select(frame: pd.DataFrame, selection: Selection) -> Selected:
    """Raises a DataProblem if no line could be fitted to the selection."""
    if not 1 <= len(selection.x) <= MOST_PREDICTORS:
        raise DataProblem(f"Choose from 1 to {MOST_PREDICTORS} columns for x.")
    if selection.y in selection.x:
        raise DataProblem(f"“{selection.y}” cannot be both x and y.")
    if frame[selection.y].dtype.kind == "M":
        raise DataProblem(f"“{selection.y}” holds dates, which can be x but not y.")
    names = [selection.y, *selection.x]
    dropped = _unusable_rows(frame[names], selection)
    kept = frame[names].drop(index=dropped.index)
    if len(kept) < len(names) + 1:
        usable = f"{len(kept)} of the {len(frame):,} can be used"
        raise DataProblem(f"Too few rows: this fit needs {len(names) + 1}, and {usable}.")

    labels, columns, calendars = zip(*(_variable(kept[name], name in selection.logged) for name in names), strict=True)
    x = np.column_stack(columns[1:])
    fit(pd.DataFrame(x, columns=[f"“{name}”" for name in selection.x]), columns[0])  # For its refusals alone.
    about = About("Your data", labels[1:], labels[0], calendars=calendars[1:], private=True)
    return Selected(Dataset(about, x, columns[0], kept.index.to_numpy(), _row_names(frame, kept.index)), dropped)


def with_first(data: Dataset, column: int) -> Dataset:
    """The same data, with this predictor in front."""
    order = [column, *(other for other in range(data.x.shape[1]) if other != column)]
    labels, calendars = zip(*((data.about.x_labels[at], data.about.calendar(at)) for at in order), strict=True)
    about = replace(data.about, x_labels=labels, calendars=calendars)
    return replace(data, about=about, x=data.x[:, order]) if column else data


def _row_names(frame: pd.DataFrame, rows: pd.Index) -> tuple[str, ...] | None:
    """The first column of text that gives each of the rows a short label of its own."""
    for name in frame.columns.difference(predictor_columns(frame), sort=False):
        labels = frame.loc[rows, name].astype(str)
        if labels.head(100).is_unique and labels.is_unique and labels.str.len().between(1, LONGEST_NAME).all():
            return tuple(labels)
    return None


def _unusable_rows(frame: pd.DataFrame, selection: Selection) -> pd.Series:
    faults = {BY_CHOICE: pd.Series(frame.index.isin(selection.left_out), frame.index)}
    faults |= {f"No value for “{name}”": frame[name].isna() for name in frame}
    for name in frame.filter(selection.logged):
        faults[f"“{name}” is not above zero, so it has no log"] = frame[name] <= 0
    return pd.DataFrame(faults).loc[lambda found: found.any(axis=1)].idxmax(axis=1)


def _variable(column: pd.Series, logged: bool) -> tuple[str, Floats, Calendar | None]:
    if (values := column.to_numpy()).dtype.kind == "M":
        calendar = Calendar.of(values)
        return f"{column.name} ({calendar.meaning})", calendar.count(values), calendar
    return (f"log₁₀({column.name})", np.log10(values), None) if logged else (str(column.name), values, None)
