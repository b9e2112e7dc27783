"""Numbers as people write them: either decimal mark, grouped digits, signs, currencies and units."""

import re

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import compute

from .grid import Cells, Floats, containing, only, without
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


def read_numbers(cells: Cells, decimal: str) -> tuple[Floats, list[str]]:
    """The values of the cells that are numbers in the column's usual unit, and remarks on how they were read."""
    cells = only(cells, containing(cells, NUMBER_WITH[decimal].pattern))
    digits = without(cells, rf"^(?:{CURRENCY}|[^\d.,])*|\D+$")
    around = without(cells, r"[.,]?\d(?:.*\d)?\.?")
    plain = compute.replace_substring(without(digits, f"[{OTHER_MARK[decimal]}'’ ]"), ",", ".")
    values = np.asarray(compute.ascii_lpad(plain, 1, "0").cast("float64"))
    values = np.where(containing(around, f"[({MINUSES}]"), 0 - values, values)

    remarks = []
    for mark, name in ((",", "commas"), (".", "points"), (" ", "spaces")):
        if (mark, decimal) != (".", ".") and containing(digits, f"[{mark}]").any():
            remarks.append(f"{name} were read as {'decimal' if mark == decimal else 'thousands'} marks")

    units = without(around, f"['()+. {MINUSES}]")
    uses = {use["values"]: use["counts"] for use in units.value_counts().to_pylist()}
    usual, bare = max(filter(None, uses), key=uses.__getitem__, default=""), uses.get("", 0)
    if usual.isalpha() and uses[usual] < bare:
        usual = ""  # Among bare numbers, "6l" is a slip of the finger and not six litres.
    if usual:
        warning = ", but some cells had none: check their scale" if bare else ""
        remarks.append(f"{quoted(usual)} was dropped and the numbers kept as written{warning}")
    in_unit = np.asarray(compute.is_in(units, pa.array(["", usual])))
    return np.where(in_unit & np.isfinite(values), values, np.nan), remarks


def proven_mark(cells: Cells, sample: list[str], search: bool) -> str | None:
    """The decimal mark under which more cells are numbers. All are searched only if the sample leaves doubt."""
    if not search:  # All are bare numbers, so one cell tells.
        return None if all(map(NUMBER_WITH[","].fullmatch, sample)) else "."
    point, comma = (sum(map(bool, map(pattern.fullmatch, sample))) for pattern in NUMBER_WITH.values())
    if abs(point - comma) < len(sample) / 4:
        point, comma = (containing(cells, pattern.pattern).sum() for pattern in NUMBER_WITH.values())
    if point != comma:
        return "." if point > comma else ","
    return "." if any(re.match(r"[$£].*,", text) for text in sample) else None


def customary_mark(name: str, cells: Cells, sample: list[str], separator: str) -> str:
    """The mark that goes with the separator, unless a cell such as 1.200 must be asked about."""
    if separator == ",":  # Where the point marks thousands, programs do not separate with commas.
        return "."
    usual, other = (",", ".") if separator == ";" else (".", ",")
    unusual = cells.filter(compute.match_substring(cells, other))
    doubts = [(other, text.as_py()) for text in unusual.filter(containing(unusual, NUMBER))[:1]] if len(unusual) else []
    if any(re.fullmatch(rf"-?\d{{3}}|.*{CURRENCY}.*", text) for text in sample):  # Beside 980, 1.200 is hardly 1.2.
        doubts += [(usual, text) for text in sample if re.search(rf"\d[{usual}]\d{{3}}", text)]
    for mark, text in doubts:
        word = "point" if mark == "." else "comma"
        cause = f"The {word} in {quoted(text)} (column {quoted(name)}) could be a decimal mark or a thousands mark."
        choices = {"It marks the decimals": mark, "It marks the thousands": OTHER_MARK[mark]}
        raise Ambiguity(cause, f"What does the {word} in {quoted(text)} mean?", "decimal", choices)
    return usual
