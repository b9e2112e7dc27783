"""Why a row is left out."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Reasons = NDArray[np.int8]  # one Reason a row


class Reason(IntEnum):
    DATA = 0
    HEADER = 1
    ABOVE = 2
    UNITS = 3
    BLANK = 4
    COMMENT = 5
    TOO_LONG = 6
    TOO_SHORT = 7
    REPEATED_HEADER = 8
    TEXT = 9
    SUMMARY = 10
    FOOTER = 11
    OTHER_TABLE = 12


WORDING = {
    Reason.BLANK: "blank",
    Reason.ABOVE: "a title or note above the table",
    Reason.UNITS: "units or a second line of the header",
    Reason.COMMENT: "a comment",
    Reason.TOO_LONG: "more cells than the table has columns",
    Reason.TOO_SHORT: "too few cells to tell their columns",
    Reason.REPEATED_HEADER: "the header again",
    Reason.TEXT: "text with no values",
    Reason.SUMMARY: "a total or other summary",
    Reason.FOOTER: "a note below the table",
    Reason.OTHER_TABLE: "part of another table",
}
