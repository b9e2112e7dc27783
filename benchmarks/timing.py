"""The stopwatch for work that needs no browser."""

import contextlib
import io
import time
import warnings
from collections.abc import Callable


def seconds(work: Callable[[], object], least_runs: int = 1) -> float:
    """The least time of several runs: many if they are quick, and few if it is slow."""
    times: list[float] = []
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        while len(times) < least_runs or sum(times) < (0.03 if len(times) >= 3 else 0.3):
            start = time.perf_counter()
            work()
            times.append(time.perf_counter() - start)
    return min(times)
