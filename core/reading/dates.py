"""Dates in any usual order and spelling, with or without a time and a time zone."""

import re

import numpy as np
from numpy.typing import NDArray

from .cells import Cells, Floats, Mask
from .table import Ambiguity
from .times import TIME, seconds
from .wording import quoted

Dates = NDArray[np.datetime64]

# English, German, French, Spanish, Italian, Portuguese and Dutch.
MONTHS = (
    "jan(?:uary?|uari|v|vier|eiro)?|ene(?:ro)?|gen(?:naio)?",
    "feb(?:ruary?|ruari|rero|braio)?|f[ée]v(?:r|rier|ereiro)?",
    "mar(?:ch|s|zo|ço)?|märz?|mrz|maart|mrt",
    "apr(?:ile?)?|a[bv]r(?:il)?",
    "ma[yi]o?|mag(?:gio)?|mei",
    "jun(?:e|io?|ho)?|juin|giu(?:gno)?",
    "jul(?:y|io?|ho)?|juil(?:let)?|lug(?:lio)?",
    "aug(?:ust|ustus)?|août|ago(?:sto)?",
    "sep(?:t|tember|tembre|tiembre)?|set(?:tembre|embro)?",
    "o[ck]t(?:ober|obre|ubre)?|ott(?:obre)?|out(?:ubro)?",
    "nov(?:ember|embre|iembre|embro)?",
    "d[eé][cz](?:ember|embre|embro)?|dic(?:iembre|embre)?",
)
CENTURY_TURN = 50  # A two-digit year below this is in the 2000s.

_NAME = rf"(?P<month>(?i:{'|'.join(MONTHS)}))\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_GAP = "(?: de |[-/., ] ?)"
_WEEKDAY = r"(?:(?i:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_ZONE = r" ?(?:Z|UTC|GMT|(?P<zone>[A-Z]{1,3}T))? ?(?P<offset>[-+]\d\d?(?::?\d\d)?)?"
_CLOCK = f"(?:(?:T|,? +| at ){TIME}{_ZONE})?"

EITHER_ORDER = rf"(?P<day>\d\d?)[-/.] ?(?P<month>\d\d?)[-/.] ?{_YEAR}{_CLOCK}"
LAYOUTS = (
    rf"(?P<year>\d{{4}})[-/.年] ?(?P<month>\d\d?)[-/.月] ?(?P<day>\d\d?)[.日]?{_CLOCK}",
    EITHER_ORDER,
    f"{_WEEKDAY}{_DAY}{_GAP}?{_NAME}{_GAP}?{_YEAR}{_CLOCK}",
    f"{_WEEKDAY}{_NAME}{_GAP}{_DAY}{_GAP}{_YEAR}{_CLOCK}",
    rf"(?P<year>\d{{4}}){_GAP}{_NAME}(?:{_GAP}{_DAY}{_CLOCK})?",
    rf"{_NAME}(?:{_GAP}(?P<year>\d{{4}})|-(?P<short_year>\d\d))",
    r"(?P<year>[12]\d{3})[-/M](?P<month>0[1-9]|1[0-2])",
    r"(?P<month>0?[1-9]|1[0-2])[-/](?P<year>[12]\d{3})",
    r"(?P<year>[12]\d{3})[- ]?Q(?P<quarter>[1-4])",
    r"Q(?P<quarter>[1-4])[- ](?P<year>[12]\d{3})",
)
DATE = re.sub(r"\?P<\w+>", "?:", "|".join(LAYOUTS))


def read_dates(cells: Cells, day_first: bool | None) -> tuple[Dates, list[str]]:
    """Each cell's date, NaT where it has none, and remarks on how they were read."""
    if (iso := cells.cast("timestamp[us]")) is not None:
        return iso, []
    dates = np.full(len(cells), np.datetime64("NaT", "us"))
    remarks: list[str] = []
    for layout in LAYOUTS:
        waiting = np.flatnonzero(np.isnat(dates))
        fitting = waiting[cells.at(waiting).matching(layout)] if len(waiting) else waiting
        if not len(fitting) or (layout == EITHER_ORDER and day_first is None):
            continue
        parts = cells.at(fitting).parts(layout)
        if layout == EITHER_ORDER:
            remarks.append(f"dates were read with the {'day' if day_first else 'month'} first")
            if not day_first:
                parts["day"], parts["month"] = parts["month"], parts["day"]
        dates[fitting] = _days(parts, remarks) + _time_of_day(parts, remarks)
    return dates, remarks


def _days(parts: dict[str, Cells], remarks: list[str]) -> Dates:
    written = Cells.joined([parts[name] for name in ("year", "short_year") if name in parts])
    year = written.floats()
    if (year < 100).any():
        remarks.append(f"two-digit years were read as {1900 + CENTURY_TURN} to {1999 + CENTURY_TURN}")
        year = year + np.select([year < CENTURY_TURN, year < 100], [2000, 1900])
    month = 3 * parts["quarter"].floats() - 2 if "quarter" in parts else _months(parts["month"])
    day = np.nan_to_num(parts["day"].floats(), nan=1) if "day" in parts else np.ones(len(year))

    start = (12 * (year - 1970) + month - 1).astype("datetime64[M]")
    days = start + (day - 1).astype("timedelta64[D]")
    real = (month >= 1) & (month <= 12) & (days.astype("datetime64[M]") == start)
    return np.where(real, days, np.datetime64("NaT", "D"))


def _months(cells: Cells) -> Floats:
    def number(text: str) -> int:
        named = (month for month, names in enumerate(MONTHS, 1) if re.fullmatch(names, text, re.IGNORECASE))
        return int(text) if text.isdigit() else next(named, 0)

    texts, which = cells.distinct()
    return np.array([number(text) for text in texts], dtype=float)[which]


def _time_of_day(parts: dict[str, Cells], remarks: list[str]) -> NDArray[np.timedelta64]:
    if "hour" not in parts or not parts["hour"].filled().any():
        return np.zeros(1, "timedelta64[us]")
    clock = np.nan_to_num(seconds(parts))
    offsets, which = parts["offset"].distinct()
    if any(offsets):
        remarks.append("times were converted to UTC")
    elif parts["zone"].filled().any():
        remarks.append("times were kept as written, without their time zone")
    utc = clock - np.array([_offset_seconds(offset) for offset in offsets])[which]
    return np.where(clock <= 24 * 3600, np.round(utc * 1e6), np.nan).astype("timedelta64[us]")


def _offset_seconds(offset: str) -> int:
    digits = offset[1:].replace(":", "")
    hours, minutes = divmod(int(digits), 100) if len(digits) > 2 else (int(digits or 0), 0)
    return (-60 if offset.startswith("-") else 60) * (60 * hours + minutes)


def day_orders(columns: dict[str, Cells], day_first: bool | None) -> dict[str, bool]:
    """Whether each column's day comes first: by its own cells, else the caller or the other columns."""
    evidence = {
        name: _evidence(cells)
        for name, cells in columns.items()
        if any(re.fullmatch(EITHER_ORDER, text) for text in cells.sample().texts())
    }
    elsewhere = {order for orders, _ in evidence.values() for order in orders}
    settled = {}
    for name, (orders, doubtful) in evidence.items():
        if len(orders) == 1:
            settled[name] = True in orders
        elif day_first is not None:
            settled[name] = day_first
        elif len(elsewhere) == 1:
            settled[name] = True in elsewhere
        elif not doubtful or ("." in doubtful[:3] and not orders):  # 03.04.2026 is day first by custom.
            settled[name] = True
        else:
            raise Ambiguity(
                f"The date {quoted(doubtful)} (column {quoted(name)}) could begin with the day or the month.",
                f"Which comes first in the date {quoted(doubtful)}?",
                "day_first",
                {"The day": True, "The month": False},
            )
    return settled


def _evidence(cells: Cells) -> tuple[set[bool], str]:
    """The orders that some cell proves, and a cell whose date depends on the order."""
    cells = cells.where(cells.matching(EITHER_ORDER))
    parts = cells.parts(r"(?P<first>\d+)\D+(?P<second>\d+).*")
    first, second = parts["first"].floats(), parts["second"].floats()
    proofs: dict[bool, Mask] = {True: (first > 12) & (second <= 12), False: (second > 12) & (first <= 12)}
    doubtful = cells.where((first <= 12) & (second <= 12) & (first != second))
    return {order for order, proof in proofs.items() if proof.any()}, doubtful.text(0) if len(doubtful) else ""
