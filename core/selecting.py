"""From a table's columns to a data set that can be fitted."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .arrays import Floats
from .datasets import MOST_PREDICTORS, About, Dataset
from .dates import Calendar
from .fitting import fit
from .problem import DataProblem

LABEL_LIKE = re.compile(r"row name|#|no\.?|nr\.?|index|row|(.*[\s_])?(id|number|code)", re.IGNORECASE)


@dataclass(frozen=True)
class Selection:
    y: str
    x: tuple[str, ...]
    logged: tuple[str, ...] = ()  # Columns to replace by their base-10 logarithm.


@dataclass(frozen=True, eq=False)
class Selected:
    dataset: Dataset
    dropped: pd.Series  # The reason for each row that cannot be used, by its number in the file.


def number_columns(frame: pd.DataFrame) -> list[str]:
    return [str(name) for name, kind in frame.dtypes.items() if kind.kind == "f"]


def predictor_columns(frame: pd.DataFrame) -> list[str]:
    return [str(name) for name, kind in frame.dtypes.items() if kind.kind in "fM"]


def suggest(frame: pd.DataFrame) -> Selection:
    """Columns called x and y; or else the last measurement, against a date or the first other measurement."""
    numbers, predictors = number_columns(frame), predictor_columns(frame)
    if not numbers or len(predictors) < 2:
        found = f"only “{predictors[0]}” is one" if len(predictors) == 1 else f"it has {len(numbers) or 'none'}"
        raise DataProblem(f"A line needs two columns of numbers, or numbers and dates. In this table {found}.")

    def drawbacks(name: str) -> tuple[bool, ...]:
        column = frame[name]
        return column.min() == column.max(), column.count() < len(frame) / 2, bool(LABEL_LIKE.fullmatch(name))

    faults = {name: drawbacks(name) for name in predictors}
    y = min(reversed(numbers), key=lambda name: (name.lower() != "y", faults[name], name.lower() == "x"))
    others = [name for name in predictors if name != y]
    return Selection(y, (min(others, key=lambda name: (name.lower() != "x", faults[name], name in numbers)),))


def select(frame: pd.DataFrame, selection: Selection) -> Selected:
    """Raises a DataProblem if no line could be fitted to the selection."""
    if not 1 <= len(selection.x) <= MOST_PREDICTORS:
        raise DataProblem(f"Choose from 1 to {MOST_PREDICTORS} columns for x.")
    if selection.y in selection.x:
        raise DataProblem(f"“{selection.y}” cannot be both x and y.")
    names = [selection.y, *selection.x]
    dropped = _unusable_rows(frame[names], selection.logged)
    kept = frame[names].drop(index=dropped.index)
    if len(kept) < len(names) + 1:
        raise DataProblem(
            f"Too few rows: this fit needs {len(names) + 1}, and {len(kept)} of the {len(frame):,} can be used."
        )

    labels, columns, calendars = zip(*(_variable(kept[name], name in selection.logged) for name in names), strict=True)
    x = np.column_stack(columns[1:])
    fit(pd.DataFrame(x, columns=[f"“{name}”" for name in selection.x]), columns[0])  # For its refusals alone.
    about = About("Your data", labels[1:], labels[0], calendars=calendars[1:], private=True)
    return Selected(Dataset(about, x, columns[0], kept.index.to_numpy()), dropped)


def _unusable_rows(frame: pd.DataFrame, logged: tuple[str, ...]) -> pd.Series:
    faults = {f"No value for “{name}”": frame[name].isna() for name in frame}
    faults |= {f"“{name}” is not above zero, so it has no log": frame[name] <= 0 for name in frame if name in logged}
    found = pd.DataFrame(faults)
    return found[found.any(axis=1)].idxmax(axis=1)


def _variable(column: pd.Series, logged: bool) -> tuple[str, Floats, Calendar | None]:
    values = column.to_numpy()
    if values.dtype.kind == "M":
        calendar = Calendar.of(values)
        return f"{column.name} ({calendar.meaning})", calendar.count(values), calendar
    return (f"log₁₀({column.name})", np.log10(values), None) if logged else (str(column.name), values, None)
