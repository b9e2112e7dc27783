"""From a table's columns to a data set that can be fitted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from .arrays import Floats
from .datasets import MOST_PREDICTORS, About, Dataset
from .dates import Calendar
from .first_choice import first_choice
from .fitting import fit
from .problem import DataProblem
from .reading.table import quoted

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


def suggest(frame: pd.DataFrame) -> Selection:
    """The first choice of x and y, or a DataProblem if the table has no such pair."""
    numbers, predictors = number_columns(frame), predictor_columns(frame)
    if not numbers or len(predictors) < 2:
        found = f"only “{predictors[0]}”" if len(predictors) == 1 else "no column of numbers"
        raise DataProblem(f"A line needs two columns of numbers, or numbers and dates. This table has {found}.")
    x, y = first_choice(frame[predictors])
    return Selection(y, (x,))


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
