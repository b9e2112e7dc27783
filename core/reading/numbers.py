"""Numbers as people write them: either decimal mark, grouped digits, signs, currencies and units."""

import re
from collections import Counter

import numpy as np

from .cells import Cells, Floats
from .table import Ambiguity
from .wording import quoted

SPACES = " \u00a0\u2009\u202f"
MINUSES = "−–‒‐‑-"
CURRENCY = (
    r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪₫₱₦฿¢円元]|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|BRL|ZAR"
    r"|Rs\.?|Fr\.|kr\.?|zł|Kč)"
)
UNIT = (
    rf"(?:{CURRENCY}|[%‰]|° ?[CF]?|[nµμmck]?m[²³]?|[µμmk]?g|[mµμ]?s|m?[lL]|in|ft|mi|lbs?|oz|secs?|mins?"
    r"|h|hrs?|hours?|days?|years?|yrs?|mph|km/h|m/s|m?V|mA|k?W|kWh|k?Hz|k?Pa|k?J|k?cal|bpm|ppm|pts|points)"
)
OTHER_MARK = {".": ",", ",": "."}


def _digits(decimal: str) -> str:
    """The pattern of a number with no sign or unit."""
    group = f"[{OTHER_MARK[decimal]}'’{SPACES}]"
    indian = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if decimal == "." else ""
    whole = rf"(?:[1-9]\d{{0,2}}(?:{group}\d{{3}})+{indian}|\d+)"
    fraction = r"\.\d*" if decimal == "." else r",\d+"
    return rf"(?:{whole}(?:{fraction})?|[{decimal}]\d+)(?:[eE][-+−]?\d+)?"


def _number(digits: str) -> str:
    """The pattern of those digits with all that may stand around them."""
    gap = f"[{SPACES}]*"
    sign, currency, unit = f"[+{MINUSES}]{gap}", f"(?:{CURRENCY}{gap})?", f"(?:{gap}{UNIT})?"
    signed = f"(?:{sign}{currency}|{currency}(?:{sign})?){digits}{unit}"
    accounting = rf"{currency}(?:\({gap}{currency}{digits}{unit}{gap}\)|{digits}-){unit}"
    return f"'?(?:{signed}|{accounting})"


NUMBER_WITH = {decimal: re.compile(_number(_digits(decimal)), re.ASCII) for decimal in OTHER_MARK}
NUMBER = "|".join(pattern.pattern for pattern in NUMBER_WITH.values())


def read_numbers(cells: Cells, decimal: str) -> tuple[Floats, list[str]]:
    """Each cell's value, NaN where it has none, and remarks on how they were read."""
    remarks = ["commas were read as decimal marks"] if decimal == "," and cells.holds(",") else []
    grouped = cells.holds(OTHER_MARK[decimal])
    values = None if grouped else _with_point(cells, decimal).cast("float64")
    if values is None:
        values, remarks_on_unit = _undress(cells, decimal)
        if grouped and np.isfinite(values[cells.containing(f"[{OTHER_MARK[decimal]}]")]).any():
            remarks.append(f"{'commas' if decimal == '.' else 'points'} were read as thousands marks")
        remarks += remarks_on_unit
    return np.where(np.isinf(values), np.nan, values) if np.isinf(values).any() else values, remarks


def _with_point(cells: Cells, decimal: str) -> Cells:
    return cells if decimal == "." else cells.replace(",", ".")


def _undress(cells: Cells, decimal: str) -> tuple[Floats, list[str]]:
    """Values freed of signs, grouping and the column's unit. A cell in another unit is not comparable."""
    valid = cells.matching(NUMBER_WITH[decimal].pattern)
    before = f"(?:{CURRENCY}|['(+{SPACES}{MINUSES}])*"
    parts = cells.where(valid).parts(rf"(?P<before>{before})(?P<digits>{_digits(decimal)})(?P<after>\D*)")
    digits = parts["digits"].without(f"[^0-9eE+−{decimal}-]").replace("−", "-")

    dressings, worn = Cells.joined([parts["before"], parts["after"]]).distinct()
    units = [re.sub(f"['()+{SPACES}{MINUSES}]", "", dressing) for dressing in dressings]
    uses: Counter[str] = Counter()
    for unit, count in zip(units, np.bincount(worn), strict=True):
        uses[unit] += count
    usual = max(filter(None, uses), key=uses.__getitem__, default="")
    if usual.isalpha() and uses[usual] < uses[""]:
        usual = ""  # Among bare numbers, "6l" is a slip of the finger and not six litres.
    signs = np.array([-1.0 if re.search(f"[({MINUSES}]", dressing) else 1.0 for dressing in dressings])
    signs[[unit not in ("", usual) for unit in units]] = np.nan

    values = np.full(len(cells), np.nan)
    values[valid] = _with_point(digits, decimal).floats() * signs[worn]
    if usual == "%" and uses[""]:
        return values, ["“%” was dropped and the numbers kept as written, but some cells had none: check their scale"]
    return values, [f"{quoted(usual)} was dropped and the numbers kept as written"] if usual else []


def decimal_marks(columns: dict[str, Cells], separator: str, decimal: str | None) -> dict[str, str]:
    """Each column's decimal mark: by its own cells, else the caller, other columns or the separator."""
    usual = "," if separator == ";" else "."
    suspect = "," if (decimal or usual) == "." else ",."
    proven = {name: _proven_mark(cells, suspect) for name, cells in columns.items()}
    elsewhere = {mark for mark in proven.values() if mark}
    agreed = decimal or (elsewhere.pop() if len(elsewhere) == 1 else None)

    # A comma that does not separate cells, or a point in a file of semicolons, has no usual meaning.
    doubtful = {",": "", ";": "."}.get(separator, ",")
    for name, cells in columns.items():
        if not (proven[name] or agreed) and cells.holds(doubtful):
            _ask_about_mark(name, cells, doubtful)
    return {name: mark or agreed or usual for name, mark in proven.items()}


def _proven_mark(cells: Cells, suspect: str) -> str | None:
    """The mark under which more cells are numbers. All are searched only if a sample leaves room to doubt."""
    texts = cells.sample().texts()
    counts = {mark: sum(map(bool, map(pattern.fullmatch, texts))) for mark, pattern in NUMBER_WITH.items()}
    if abs(counts["."] - counts[","]) < len(texts) / 4 and cells.holds(suspect):
        counts = {mark: int(cells.matching(pattern.pattern).sum()) for mark, pattern in NUMBER_WITH.items()}
    if counts["."] != counts[","]:
        return max(counts, key=counts.__getitem__)
    return "." if any(re.match(r"[$£].*,", text) for text in texts) else None


def _ask_about_mark(name: str, cells: Cells, mark: str) -> None:
    open_to_both = cells.where(cells.matching(NUMBER) & cells.containing(f"[{mark}]"))
    if len(open_to_both):
        example, word = quoted(open_to_both.text(0)), "comma" if mark == "," else "point"
        raise Ambiguity(
            f"The {word} in {example} (column {quoted(name)}) could be a decimal mark or a thousands mark.",
            f"What does the {word} in {example} mean?",
            "decimal",
            {"It marks the decimals": mark, "It marks the thousands": OTHER_MARK[mark]},
        )
