"""Dates in any usual order and spelling, and times with or without them."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime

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
_NO_RANGE = r"(?![^-:]*\d- ?\d\d?\b(?!-))"  # One hyphen makes June 9-15 a week.
_NO_RATING = r"(?!\d\d?\.\d\d?/)"  # as in 6.6/10

EITHER_ORDER = re.compile(rf"{_NO_RANGE}{_NO_RATING}(?P<day>\d\d?)[-/.] ?(?P<month>\d\d?)[-/.] ?{_YEAR}")
MONTH_AND_NUMBER = re.compile(rf"{_NAME}-(?P<year>\d\d)")
_OTHER_LAYOUTS = (
    rf"{_FULL_YEAR}[-/.年년] ?(?P<month>\d\d?)[-/.月월] ?(?P<day>\d\d?)[.日일]?",
    f"{_WEEKDAY}{_DAY}{_GAP}?{_NAME}{_GAP}?{_YEAR}",
    f"{_NO_RANGE}{_WEEKDAY}{_NAME}{_GAP}{_DAY}{_GAP}{_YEAR}",
    f"{_FULL_YEAR}{_GAP}{_NAME}(?:{_GAP}{_DAY})?",
    f"{_NAME}{_GAP}{_FULL_YEAR}",
    f"{_FULL_YEAR}[-/M](?P<month>0[1-9]|1[0-2])",
    f"(?P<month>0?[1-9]|1[0-2])[-/]{_FULL_YEAR}",
    f"{_FULL_YEAR}[- ]?(?P<month>Q[1-4])",
    f"(?P<month>Q[1-4])[- ]{_FULL_YEAR}",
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
    found = {text: match for layout in LAYOUTS[::-1] for text in texts if (match := layout.fullmatch(text))}
    either, monthly = ([match for match in found.values() if match.re is layout] for layout in LAYOUTS[:2])
    are_seasons = all(text == f"{at['year']}-{(int(at['year']) + 1) % 100:02}" for text, at in found.items())  # 2010-11
    if are_seasons or not _are_years(name, monthly, answers.month_year):
        return None
    day_first = _is_day_first(name, either, answers.day_first)
    # Two digits mean no later year than this one, unless that would tear a run of years apart.
    short, now = np.array([int(at["year"]) for at in found.values() if len(at["year"]) == 2]), date.today().year
    last_year = min((now, now + 5, 1999), key=lambda last: np.ptp((last - short) % 100) if len(short) else 0)

    def midnight(text: str) -> datetime:
        match = found[text]
        year, month, day = int(match["year"]), _month(match["month"]), int(match.groupdict("1").get("day", 1))
        month, day = (day, month) if match.re is EITHER_ORDER and not day_first else (month, day)
        return datetime(year if year >= 100 else last_year - (last_year - year) % 100, month, day)

    remarks = {
        f"dates were read with the {'day' if day_first else 'month'} first": either,
        f"two-digit years were read as {last_year - 99} to {last_year}": len(short),
        "times were converted to UTC": containing(clocks, "[-+]").any(),
    }
    times = _read_distinct(clocks, lambda text: round(3.6e9 * _hours(CLOCK, text)) if text else 0, "timedelta64[us]")
    return _read_distinct(days, midnight, "datetime64[us]") + times, [said for said, holds in remarks.items() if holds]


def _is_day_first(name: str, dates: list[re.Match[str]], answer: bool | None) -> bool:
    """A cell such as 13/04/2026 proves the order, and 03.04.2026 has the day first by custom."""
    pairs = {match[0]: (int(match[1]), int(match[2])) for match in dates}
    if len(proven := {first > 12 for first, second in pairs.values() if (first > 12) != (second > 12)}) == 1:
        return proven.pop()
    for text, (first, second) in pairs.items():
        if answer is None and first != second and max(first, second) <= 12 and "." not in text:
            question = f"Which comes first in the date {quoted(text)} (column {quoted(name)}): the day or the month?"
            raise Ambiguity(question, "day_first", {"The day": True, "The month": False})
    return answer is not False


def _are_years(name: str, dates: list[re.Match[str]], answer: bool | None) -> bool:
    """Jun-15 may be a day with no year, unless some such number is no day, or the months come evenly."""
    steps = set(np.diff(sorted(12 * int(match["year"]) + _month(match["month"]) for match in dates)))
    if not dates or not all(0 < int(match["year"]) < 32 for match in dates) or (len(dates) > 2 and steps in ({1}, {3})):
        return True
    if answer is None:
        question = f"Is the number in {quoted(dates[0][0])} (column {quoted(name)}) a year or a day?"
        raise Ambiguity(question, "month_year", {"A year": True, "A day (the column stays text)": False})
    return answer


def read_times(cells: Cells) -> tuple[Floats, list[str]]:
    """Times as numbers in the unit before the first colon, so that 2:30 is 2.5 whether hours or minutes."""
    values = _read_distinct(cells, lambda text: _hours(TIME, text), "float64")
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
    values = np.full(len(coded.dictionary), None, dtype)
    for place, text in enumerate(coded.dictionary.to_pylist()):
        with suppress(KeyError, ValueError):  # A word, or 30 February
            values[place] = None if text is None else read(text)
    return values[coded.indices]


def _month(text: str) -> int:
    named = (month for month, names in enumerate(MONTHS, 1) if re.fullmatch(names, text, re.IGNORECASE))
    return int(text) if text.isdigit() else 3 * int(text[1]) - 2 if text[0] == "Q" else next(named)


def _hours(pattern: str, text: str) -> float:
    """A time in the unit before its first colon, less its zone's offset."""
    if not (match := re.fullmatch(pattern, text)) or (pattern is CLOCK and int(match[1]) > 24):
        raise ValueError(text)
    hour, minute, second, fraction, half, *zone = match.groups("")
    hours = int(hour) % 12 + 12 * (half[0] in "pP") if half else int(hour)
    sixtieths = float((second[1:] or minute) + fraction.replace(",", "."))
    offset = int(zone[0] + zone[1]) + int(zone[0] + (zone[2] or "0")) / 60 if any(zone) else 0
    return hours + (int(minute) + sixtieths / 60 if second else sixtieths) / 60 - offset
