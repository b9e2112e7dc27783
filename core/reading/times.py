"""Clock times and durations: 9:30, 1:02:03.5, 4:15 pm."""

import numpy as np

from .cells import Cells, Floats

TIME = (
    r"(?P<hour>\d{1,4}):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?(?:[.,](?P<fraction>\d+))?"
    "[ \u00a0\u202f]?(?P<half>(?i:[ap]\\.?m\\.?))?"
)


def seconds(parts: dict[str, Cells]) -> Floats:
    """The seconds since midnight for the groups of TIME, NaN where there is no time."""
    hour, minute, second = (parts[name].floats() for name in ("hour", "minute", "second"))
    hour = np.where(parts["half"].filled(), hour % 12 + 12 * parts["half"].containing("[pP]"), hour)
    fraction = Cells.joined([Cells.of(["0."] * len(hour)), parts["fraction"]]).floats()
    return 3600 * hour + 60 * minute + np.where(np.isnan(second), 60 * fraction, second + fraction)


def read_times(cells: Cells) -> tuple[Floats, list[str]]:
    """Times as numbers in the unit before the first colon, so that 2:30 is 2.5 whether hours or minutes."""
    parts = cells.parts(TIME)
    values = seconds(parts) / 3600
    long = parts["second"].filled()
    if not long.any():
        return values, ["times were read in the unit before the colon, so 2:30 is 2.5"]
    short = ~long & ~parts["half"].filled() & np.isfinite(values)
    remark = "times were read as hours, so 2:30:00 is 2.5"
    if short.any():
        remark += ", and a time such as 59:30 as minutes and seconds"
    return np.where(short, values / 60, values), [remark]
