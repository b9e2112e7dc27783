"""A shortcut for long, clean files: the full reader sees only the ends, and Arrow converts the rest as it parses."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa  # type: ignore[import-untyped]

from ..problem import DataProblem
from .assemble import assemble
from .limits import MAX_ROWS
from .summaries import may_hold_summaries
from .table import Table
from .text import parse_even, read_text

END_LINES = 6
END_CHARACTERS = 50_000


def read_clean(text: str, filename: str) -> Table | None:
    """The table that the full reader would give, or None if there may be anything to interpret or leave out."""
    head, tail = text[:END_CHARACTERS].split("\n", END_LINES), text[-END_CHARACTERS:].rsplit("\n", END_LINES)
    if len(text) < 2 * END_CHARACTERS or min(len(head), len(tail)) <= END_LINES:
        return None
    try:
        grid = read_text("\n".join(head[:-1] + tail[1:]), filename, None)
        ends = assemble(grid, None, None)
    except DataProblem:
        return None
    # Among semicolons, 1.234 needs a question. A blank line shows only where a value belongs.
    if ends.notes or grid.separator not in ",\t" or all(dtype == "str" for dtype in ends.frame.dtypes):
        return None

    table = parse_even(text, grid.separator, pa.Schema.from_pandas(ends.frame, preserve_index=False), skip_rows=1)
    if table is None or table.num_rows > MAX_ROWS:
        return None
    frame = table.to_pandas(use_threads=False).set_axis(pd.RangeIndex(2, table.num_rows + 2))
    for name, column in frame.items():
        if column.dtype == "str":
            frame[name] = column = column.str.strip()
            if column.str.startswith("#").any():
                return None
        elif not np.isfinite(column.to_numpy()).all():
            return None
    return None if may_hold_summaries(frame) else replace(ends, frame=frame)
