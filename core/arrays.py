"""Array types, and the checks that turn a caller's input into them."""

from collections.abc import Hashable, Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .problem import DataProblem

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]
Names = tuple[Hashable, ...]
Matrix = Annotated[Floats, 2]  # The count of its axes, which a browser is told.

LARGEST = 1e100  # Sums of squares must stay finite.
ROWS_IN_CACHE = 4096  # About as many rows of a design as the processor keeps at hand.


def pieces(count: int, size: int) -> list[slice]:
    return [slice(first, first + size) for first in range(0, count, size)]


def numbers(values: ArrayLike, name: str) -> Floats:
    """`values` as finite floats, or a DataProblem that says where they are not."""
    try:
        given = np.asanyarray(values)
        if given.dtype.kind in "mMc":
            raise TypeError  # NumPy would cast these, silently picking a time unit or the real part.
        array = given.astype(float, copy=False)
    except (TypeError, ValueError, OverflowError):
        raise DataProblem(
            f"{name} must hold only real numbers, in rows of equal length. Convert any text or dates first."
        ) from None
    if hasattr(array, "filled"):  # Masked values are missing.
        array = array.filled(np.nan)
    array = np.asarray(array)
    # One quick pass clears almost all data. A NaN, an infinity or an overflow fails it.
    flat = array.ravel(order="K")
    if not np.vdot(flat, flat) <= LARGEST and not (usable := np.abs(array) <= LARGEST).all():
        place = np.argwhere(~np.atleast_1d(usable))[0]
        value = np.atleast_1d(array)[tuple(place)]
        fault = "a missing value (NaN)" if np.isnan(value) else f"a value too large to fit ({value:g})"
        fault = "an infinite value" if np.isinf(value) else fault
        raise DataProblem(f"{name} has {fault} in row {place[0] + 1}.")
    return array


def observations(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    """Predictors as an n×k matrix, and the n responses that go with them."""
    predictors, response = numbers(x, "x"), numbers(y, "y")
    if predictors.ndim == 1:
        predictors = predictors[:, None]
    if response.ndim == 2 and response.shape[1] == 1:
        response = response[:, 0]
    if predictors.ndim != 2:
        raise DataProblem("x must be a list of numbers, or a table with one column for each predictor.")
    if response.ndim != 1:
        raise DataProblem("y must be a single column of numbers.")
    if len(predictors) != len(response):
        raise DataProblem(
            f"x and y must have the same length, but x has {len(predictors)} rows and y has {len(response)}."
        )
    return predictors, response


def predictor_rows(x: ArrayLike, count: int, names: Names = ()) -> Floats:
    """New values of `count` predictors, as an m×count matrix. If they have `names`, so may x's columns."""
    given = numbers(_by_name(x, names), "x")
    rows = given.reshape(-1, 1) if count == 1 and given.ndim < 2 else np.atleast_2d(given)
    if rows.shape[1:] != (count,):
        raise DataProblem(f"Each row of x must hold {count} number{'s' * (count != 1)}: one for each predictor.")
    return rows


def labels(x: object) -> Names:
    """What pandas calls a table's columns, or a single column. Empty if it only counts them."""
    found = tuple(x.columns) if hasattr(x, "columns") else (getattr(x, "name", None),)
    return () if found in ((None,), tuple(range(len(found)))) else found


def _by_name(x: Any, names: Names) -> Any:
    """The named columns of a table, or entries of one of its rows, in that order. Without names, x as it is."""
    is_table = hasattr(x, "columns")
    is_row = not is_table and hasattr(x, "iloc") and len(names) > 1
    given = labels(x) if is_table else labels(x.to_frame().T) if is_row else ()
    if not names or not given or given == names:
        return x
    for name in names:
        if given.count(name) != 1 or names.count(name) != 1:
            fault = "has no column" if name not in given else "cannot be matched: more than one column is"
            raise DataProblem(f"x {fault} called “{name}”. The fit's predictors are {', '.join(map(str, names))}.")
    return x[list(names)]


def positive(value: float, name: str) -> float:
    if not isinstance(value, int | float | np.integer | np.floating) or not 0 < value <= LARGEST:
        raise DataProblem(f"{name} must be a finite number above zero, not {value}.")
    return float(value)


def column_names(x: object, count: int) -> Sequence[str]:
    """What to call each predictor in a message: its name in pandas, or else its place."""
    if hasattr(x, "columns"):
        return [str(name) for name in x.columns]
    if count == 1:
        return [str(getattr(x, "name", None) or "x")]
    return [f"column {place + 1} of x" for place in range(count)]
