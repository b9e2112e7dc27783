"""What a cell holds, judged by its looks alone."""

import re
from collections.abc import Iterable
from enum import Enum

from .cells import Cells, Mask
from .dates import DATE
from .numbers import NUMBER
from .times import TIME


class Kind(Enum):
    NUMBER = "a number"
    DATE = "a date"
    TIME = "a time"
    TEXT = "text"
    MISSING = "missing"


VALUE_KINDS = (Kind.NUMBER, Kind.DATE, Kind.TIME)

_MISSING_WORDS = (
    *("", "-", "--", "–", "—", "−", ".", "..", "...", "…", "?", "??", "*", ":", "\\N"),
    *("NA", "N/A", "N.A.", "<NA>", "NaN", "-NaN", "NaT", "null", "none", "nil", "missing", "(blank)"),
    *("no data", "not available", "unknown", "absent", "ND", "n.d.", "n/d", "k.A."),
    *("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!", "#CALC!"),
    *("#NV", "#WERT!", "#ZAHL!", "#BEZUG!", "#VALEUR!", "#N/D", "#¡DIV/0!", "#¡VALOR!"),
)
MISSING = {case(word) for word in _MISSING_WORDS for case in (str, str.lower, str.upper, str.capitalize)}
_MISSING_CELLS = Cells.of(sorted(MISSING))

_VALUE = re.compile(f"(?P<NUMBER>{NUMBER})|(?P<DATE>{DATE})|(?P<TIME>{TIME})", re.ASCII)
_LONGEST_VALUE = 400


def kind_of(text: str) -> Kind:
    if text in MISSING:
        return Kind.MISSING
    match = _VALUE.fullmatch(text) if len(text) <= _LONGEST_VALUE else None
    return Kind[str(match.lastgroup)] if match else Kind.TEXT


def is_missing(cells: Cells) -> Mask:
    missing = ~cells.ending_in_digit()  # Most cells of most files are ruled out here.
    if missing.any():
        missing[missing.copy()] = cells.where(missing).among(_MISSING_CELLS)
    return missing


def is_value(text: str) -> bool:
    return kind_of(text) in VALUE_KINDS


def usual_kind(kinds: Iterable[Kind]) -> Kind:
    """The kind of value in at least half of the cells that are not missing, or else text."""
    present: list[Kind] = [kind for kind in kinds if kind is not Kind.MISSING]
    if not present:
        return Kind.MISSING
    usual = max(VALUE_KINDS, key=present.count)
    return usual if 2 * present.count(usual) >= len(present) else Kind.TEXT
