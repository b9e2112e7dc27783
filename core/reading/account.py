"""The account of a reading: each row left out, each cell not read, and notes that sum them up."""

from collections import defaultdict

import numpy as np
import pandas as pd

from .cells import Cells, Mask, Positions
from .columns import Column
from .grid import Grid
from .reasons import WORDING, Reason, Reasons
from .wording import counted, listed, quoted

_NOTHING_LEFT_OUT = pd.DataFrame({"row": [0], "text": "", "reason": ""}).iloc[:0]
_NOTHING_UNREAD = pd.DataFrame({"row": [0], "column": "", "text": "", "expected": ""}).iloc[:0]


def left_out_rows(grid: Grid, reasons: Reasons) -> tuple[pd.DataFrame, list[str]]:
    last = len(reasons) - int(np.argmax(reasons[::-1] != Reason.BLANK))  # The file ends here, to the eye.
    rows = np.flatnonzero(reasons[:last] > Reason.HEADER)
    why = reasons[rows]
    if not len(rows):
        return _NOTHING_LEFT_OUT.copy(), []
    wording = Cells.of([WORDING.get(reason, "") for reason in Reason])
    texts = {"text": grid.lines(rows).series(), "reason": wording.picked(why).series()}
    notes = [f"Left out {row_list(rows[why == reason])}: {WORDING[Reason(reason)]}." for reason in np.unique(why)]
    return pd.DataFrame({"row": rows + 1, **texts}, copy=False), notes


def unread_cells(columns: list[Column], positions: Positions, data: Mask) -> tuple[pd.DataFrame, list[str]]:
    frames, notes = [], []
    for column in columns:
        if column.values is not None and (unread := column.words & data).any():
            rows, cells, kind = positions[unread] + 1, column.cells.where(unread), column.kind.value
            frames.append(pd.DataFrame({"row": rows, "column": column.name, "text": cells.series(), "expected": kind}))
            notes.append(
                f"In {quoted(column.name)}, {counted(len(rows), 'cell')} could not be read as {kind} and "
                f"became missing: {'first ' * (len(rows) > 1)}{quoted(cells.text(0))} in row {rows[0]}."
            )
    if not frames:
        return _NOTHING_UNREAD.copy(), []
    return pd.concat(frames).sort_values("row", kind="stable", ignore_index=True), notes


def column_notes(columns: list[Column], data: Mask) -> list[str]:
    """One sentence for each way of reading, which names the columns that were read so."""
    names = defaultdict(list)
    for column in columns:
        remarks = list(dict.fromkeys(column.remarks))
        if column.values is not None and (data & ~column.known & ~column.words).any():
            remarks.append("some values are blank or marked as missing")
        for remark in remarks:
            names[remark].append(quoted(column.name))
    return [f"In {listed(found)}, {remark}." for remark, found in names.items()]


def row_list(positions: Positions) -> str:
    return f"row{'s' * (len(positions) > 1)} {listed(positions + 1)}"
