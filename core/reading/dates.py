"""Dates in any usual order and spelling, and times with or without them."""

import re
from collections.abc import Callable
from datetime import date, datetime, timedelta

import numpy as np
from pyarrow import compute  # type: ignore[import-untyped]

from .grid import Cells, Floats, containing, without
from .table import Ambiguity, Answers, quoted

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
_NAME = rf"(?P<month>(?i:{'|'.join(MONTHS)}))\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_FULL_YEAR = r"(?P<year>[12]\d{3})"
_GAP = "(?: de |[-/., ] ?)"
_WEEKDAY = r"(?:(?i:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"

EITHER_ORDER = re.compile(rf"(?P<day>\d\d?)[-/.] ?(?P<month>\d\d?)[-/.] ?{_YEAR}")
MONTH_AND_NUMBER = re.compile(rf"{_NAME}-(?P<year>\d\d)")
_OTHER_LAYOUTS = (
    rf"{_FULL_YEAR}[-/.年년] ?(?P<month>\d\d?)[-/.月월] ?(?P<day>\d\d?)[.日일]?",
    f"{_WEEKDAY}{_DAY}{_GAP}?{_NAME}{_GAP}?{_YEAR}",
    f"{_WEEKDAY}{_NAME}{_GAP}{_DAY}{_GAP}{_YEAR}",
    f"{_FULL_YEAR}{_GAP}{_NAME}(?:{_GAP}{_DAY})?",
    f"{_NAME}{_GAP}{_FULL_YEAR}",
    f"{_FULL_YEAR}[-/M](?P<month>0[1-9]|1[0-2])",
    f"(?P<month>0?[1-9]|1[0-2])[-/]{_FULL_YEAR}",
    f"{_FULL_YEAR}[- ]?Q(?P<quarter>[1-4])",
    f"Q(?P<quarter>[1-4])[- ]{_FULL_YEAR}",
)
LAYOUTS = (EITHER_ORDER, MONTH_AND_NUMBER, *map(re.compile, _OTHER_LAYOUTS))
TIME = r"(\d{1,4}):([0-5]\d)(:[0-5]\d)?([.,]\d+)? ?((?i:[ap]\.?m\.?))?"
CLOCK = rf"(?:T|,? +| at ){TIME} ?(?:Z|UTC|[A-Z]{{1,3}}T)? ?(?:([-+])(\d\d?):?(\d\d)?)?"
DATE = re.sub(r"\?P<\w+>", "?:", f"(?:{'|'.join(layout.pattern for layout in LAYOUTS)})(?:{CLOCK})?")


def read_dates(name: str, cells: Cells, answers: Answers) -> tuple[np.ndarray, list[str]] | None:
    """The dates of the cells that have one, and remarks on how they were read. None if they are no dates."""
    # Days and times recur far more than their combinations do, so they are read apart.
    days, clocks = without(cells, f"{CLOCK}$"), compute.replace_substring_regex(cells, f"^.*?({CLOCK})?$", r"\1")
    texts = days.unique().drop_null().to_pylist()
    matches = {text: next(filter(None, (layout.fullmatch(text) for layout in LAYOUTS)), None) for text in texts}
    found, remarks = list(filter(None, matches.values())), dict[str, None]()
    are_seasons = all(match[0] == f"{match['year']}-{(int(match['year']) + 1) % 100:02}" for match in found)  # 2010-11
    if are_seasons or not _are_years(
        name, [match for match in found if match.re is MONTH_AND_NUMBER], answers.month_year
    ):
        return None
    day_first = _is_day_first(name, [match for match in found if match.re is EITHER_ORDER], answers.day_first)
    # Two digits mean no later year than this one, unless that would tear a run of years apart.
    short, now = np.array([int(match["year"]) for match in found if len(match["year"]) == 2] or [0]), date.today().year
    last_year = min((now, now + 5, 1999), key=lambda last: np.ptp((last - short) % 100))

    def day(text: str) -> datetime | None:
        match = matches[text]
        if match is None:
            return None
        parts = match.groupdict("1")
        year, day = int(parts["year"]), int(parts.get("day", 1))
        month = 3 * int(parts["quarter"]) - 2 if "quarter" in parts else _month(parts["month"])
        if match.re is EITHER_ORDER:
            remarks[f"dates were read with the {'day' if day_first else 'month'} first"] = None
            day, month = (day, month) if day_first else (month, day)
        if year < 100:
            remarks[f"two-digit years were read as {last_year - 99} to {last_year}"] = None
            year = last_year - (last_year - year) % 100
        try:
            return datetime(year, month, day)
        except ValueError:  # such as 30 February
            return None

    def time_of_day(text: str) -> timedelta | None:
        match = re.fullmatch(CLOCK, text)
        if match is None:
            return timedelta(0)
        hours, (sign, offset_hours, offset_minutes) = _hours(match), match.groups("0")[-3:]
        if sign != "0":
            remarks["times were converted to UTC"] = None
        offset = (int(offset_hours) + int(offset_minutes) / 60) * (-1 if sign == "-" else 1)
        return timedelta(hours=hours - offset) if hours <= 24 else None

    moments = _read_distinct(days, day, "datetime64[us]") + _read_distinct(clocks, time_of_day, "timedelta64[us]")
    return moments, list(remarks)


def _is_day_first(name: str, dates: list[re.Match[str]], answer: bool | None) -> bool:
    """A cell such as 13/04/2026 proves the order, and 03.04.2026 has the day first by custom."""
    pairs = {match[0]: (int(match[1]), int(match[2])) for match in dates}
    if len(proven := {first > 12 for first, second in pairs.values() if (first > 12) != (second > 12)}) == 1:
        return proven.pop()
    for text, (first, second) in pairs.items():
        if answer is None and first != second and max(first, second) <= 12 and "." not in text:
            cause = f"The date {quoted(text)} (column {quoted(name)}) could begin with the day or the month."
            question = f"Which comes first in the date {quoted(text)}?"
            raise Ambiguity(cause, question, "day_first", {"The day": True, "The month": False})
    return answer is not False


def _are_years(name: str, dates: list[re.Match[str]], answer: bool | None) -> bool:
    """Jun-15 may be a day with no year, unless some such number is no day, or the months come evenly."""
    steps = set(np.diff(sorted(12 * int(match["year"]) + _month(match["month"]) for match in dates)))
    if not dates or not all(0 < int(match["year"]) < 32 for match in dates) or (len(dates) > 2 and steps in ({1}, {3})):
        return True
    if answer is None:
        cause = f"The number in {quoted(dates[0][0])} (column {quoted(name)}) could be a year or a day."
        choices = {"A year": True, "A day (the column stays text)": False}
        raise Ambiguity(cause, f"What is the number in {quoted(dates[0][0])}?", "month_year", choices)
    return answer


def read_times(cells: Cells) -> tuple[Floats, list[str]]:
    """Times as numbers in the unit before the first colon, so that 2:30 is 2.5 whether hours or minutes."""
    values = _read_distinct(cells, lambda text: (match := re.fullmatch(TIME, text)) and _hours(match), "float64")
    in_hours, is_time = containing(cells, ":.*[:mM]"), ~np.isnan(values)
    if not (is_time & containing(cells, ":.*:")).any():
        return values, ["times were read in the unit before the colon, so 2:30 is 2.5"]
    # 59:24 beside 1:02:10 has no hours, but 09:30 beside 09:45:30 has no seconds.
    short, usual = values[is_time & ~in_hours], np.median(values[is_time & in_hours])
    if abs(short - usual).sum() < abs(short / 60 - usual).sum():
        return values, ["times were read as hours, so 2:30:00 and 2:30 are 2.5"]
    return np.where(in_hours, values, values / 60), ["times were read as hours, so 2:30:00 is 2.5 and 30:00 is 0.5"]


def _read_distinct(cells: Cells, read: Callable[[str], object], dtype: str) -> np.ndarray:
    coded = cells.dictionary_encode(null_encoding="encode")
    values = np.array([None if text is None else read(text) for text in coded.dictionary.to_pylist()], dtype)
    return values[coded.indices]


def _month(text: str) -> int:
    named = (month for month, names in enumerate(MONTHS, 1) if re.fullmatch(names, text, re.IGNORECASE))
    return int(text) if text.isdigit() else next(named)


def _hours(time: re.Match[str]) -> float:
    hour, minute, second, fraction, half = time.groups("")[:5]
    hours = int(hour) % 12 + 12 * (half[0] in "pP") if half else int(hour)
    sixtieths = float((second[1:] or minute) + fraction.replace(",", "."))
    return hours + (int(minute) + sixtieths / 60 if second else sixtieths) / 60
