"""Numbers as people write them: either decimal mark, grouped digits, signs, currencies and units."""

import re

import pandas as pd

from .grid import Cells, containing, sample
from .table import Ambiguity, quoted

MINUSES = "−–‒‐‑-"
CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪₫₱₦฿¢]|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|Rs\.?|Fr\.|kr\.?|zł|Kč)"
UNIT = (
    rf"(?:{CURRENCY}|[%‰]|° ?[CF]?|[nµμmck]?m[²³]?|[µμmk]?g|[mµμ]?s|m?[lL]|in|ft|mi|lbs?|oz|secs?|mins?"
    r"|h|hrs?|hours?|days?|years?|yrs?|mph|km/h|m/s|k?N|m?V|mA|k?W|kWh|k?Hz|k?Pa|k?J|k?cal|bpm|ppm|pts|points)"
)
OTHER_MARK = {".": ",", ",": "."}


def _pattern(decimal: str) -> str:
    indian = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if decimal == "." else ""
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{OTHER_MARK[decimal]}'’ ]\d{{3}})+{indian}|\d+)"
    fraction = r"\.\d*" if decimal == "." else r",\d+"
    digits = rf"(?:{whole}(?:{fraction})?|[{decimal}]\d+)(?:[eE][-+]?\d+)?"
    sign, currency, unit = f"[+{MINUSES}] *", f"(?:{CURRENCY} *)?", f"(?: *{UNIT})?"
    signed = f"(?:{sign}{currency}|{currency}(?:{sign})?){digits}{unit}"
    accounting = rf"{currency}(?:\( *{currency}{digits}{unit} *\)|{digits}-){unit}"
    return f"^'?(?:{signed}|{accounting}|{CURRENCY} *-|- *{CURRENCY})$"  # An account shows zero as "$ -".


NUMBER_WITH = {decimal: re.compile(_pattern(decimal), re.ASCII) for decimal in OTHER_MARK}
NUMBER = "|".join(pattern.pattern for pattern in NUMBER_WITH.values())


def read_numbers(cells: Cells, decimal: str) -> tuple["pd.Series[float]", list[str]]:
    """The values of the cells that are numbers in the column's usual unit, and remarks on how they were read."""
    cells = cells[containing(cells, NUMBER_WITH[decimal].pattern)]
    digits = cells.str.replace(rf"^(?:{CURRENCY}|[^\d.,])*|\D+$", "", regex=True)
    around = cells.str.replace(r"[.,]?\d(?:.*\d)?\.?", "", regex=True)
    plain = digits.str.replace(f"[{OTHER_MARK[decimal]}'’ ]", "", regex=True).str.replace(",", ".")
    values = plain.replace("", "0").astype("float64[pyarrow]").astype(float)
    values = values.mask(around.str.contains(f"[({MINUSES}]"), 0 - values)

    remarks = []
    for mark, name in ((",", "commas"), (".", "points")):
        if (mark, decimal) != (".", ".") and digits.str.contains(mark, regex=False).any():
            remarks.append(f"{name} were read as {'decimal' if mark == decimal else 'thousands'} marks")

    units = around.str.replace(f"['()+. {MINUSES}]", "", regex=True)
    uses = units.value_counts()
    usual, bare = next(filter(None, uses.index), ""), uses.get("", 0)
    if usual.isalpha() and uses[usual] < bare:
        usual = ""  # Among bare numbers, "6l" is a slip of the finger and not six litres.
    if usual:
        warning = ", but some cells had none: check their scale" if bare else ""
        remarks.append(f"{quoted(usual)} was dropped and the numbers kept as written{warning}")
    return values[units.isin(["", usual]) & (values.abs() < float("inf"))], remarks


def proven_mark(cells: Cells, search: bool) -> str | None:
    """The decimal mark under which more cells are numbers. All are searched only if a sample leaves doubt."""
    texts = sample(cells)
    point, comma = (sum(map(bool, map(pattern.fullmatch, texts))) for pattern in NUMBER_WITH.values())
    if search and abs(point - comma) < len(texts) / 4:
        point, comma = (containing(cells, pattern.pattern).sum() for pattern in NUMBER_WITH.values())
    if point != comma:
        return "." if point > comma else ","
    return "." if any(re.match(r"[$£].*,", text) for text in texts) else None


def customary_mark(name: str, cells: Cells, separator: str) -> str:
    """The mark that goes with the separator. A point among semicolons or a comma among tabs must be asked about."""
    if separator != ",":
        mark, word = (".", "point") if separator == ";" else (",", "comma")
        marked = cells[cells.str.contains(mark, regex=False)]
        for example in map(quoted, marked[containing(marked, NUMBER)]):
            raise Ambiguity(
                f"The {word} in {example} (column {quoted(name)}) could be a decimal mark or a thousands mark.",
                f"What does the {word} in {example} mean?",
                "decimal",
                {"It marks the decimals": mark, "It marks the thousands": OTHER_MARK[mark]},
            )
    return "," if separator == ";" else "."
