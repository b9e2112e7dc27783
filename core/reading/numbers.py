"""Numbers as people write them: either decimal mark, grouped digits, signs, units and flags."""

import re
from collections import Counter

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import compute

from .grid import Cells, Floats, containing, only, without
from .table import Ambiguity, quoted

MINUSES = "−–‒‐‑-"
CURRENCY = r"(?:[A-Z]{0,2}[$¢-¥฿₠-₿]|[A-Z]{3} |Rs\.?|Fr\.|kr\.?)"
LETTER = rf"(?:[A-Za-z$%]|[^\x00-\x7f≤≥≈±{MINUSES}])"
BEFORE = rf"(?:{LETTER}[^\d:=,;|\t]*\d?[:=]|{CURRENCY})"  # temp:3, $3
AFTER = rf"(?:{LETTER}(?:[ ./]?{LETTER})*\.?\^?[23]?|/ *\d+(?:\.0+)?)"  # 26.6C, 8 / 10
FOOTNOTE = r" *(?:[*†‡]+|[(\[]\w{1,2}[)\]])"
BARE = re.compile(r"-?[0-9]+\.?[0-9]*")
FLAG = re.compile("[bcdefinprsuz]{1,3}")  # Statistical offices mark a value as provisional, estimated and so on.
PARTS = (
    rf"^(?P<before>[^0-9.,]*?{BEFORE}[^0-9.,]*|[^0-9.,]*)(?P<digits>(?:[.,'’ ]?\d)*\.?(?:[eE][-+]?\d+)?)(?P<after>.*)"
)
OTHER_MARK = {".": ",", ",": "."}


def _pattern(decimal: str) -> str:
    indian = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if decimal == "." else ""
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{OTHER_MARK[decimal]}'’ ]\d{{3}})+{indian}|\d+)"
    fraction = r"\.\d*" if decimal == "." else r",\d+"
    digits = rf"(?:{whole}(?:{fraction})?|[{decimal}]\d+)(?:[eE][-+]?\d+)?"
    sign, before, currency, after = f"[+{MINUSES}] *", f"(?:{BEFORE} *)?", f"(?:{CURRENCY} *)?", f"(?: *{AFTER})?"
    signed = f"(?:{sign}{currency}|{before}(?:{sign})?){digits}{after}(?:{FOOTNOTE})?"
    # An account shows a debt as (5) or 5.00-, and zero as "$ -". Without cents, 50- is the start of a class.
    debt = rf"{currency}(?:\( *{currency}{digits}{after} *\)|{whole}[{decimal}]\d\d-){after}"
    return f"^'?(?:{signed}|{debt}|[$€£] *-|- *[$€£])$"


NUMBER_WITH = {decimal: re.compile(_pattern(decimal), re.ASCII) for decimal in OTHER_MARK}
NUMBER = "|".join(pattern.pattern for pattern in NUMBER_WITH.values())


def unit_of(text: str) -> str:
    """What stands before and after a number, but for its sign, a footnote or a plural."""
    if BARE.fullmatch(text):
        return ""
    around = re.sub(PARTS, r"\g<before>\g<after>", re.sub(f"{FOOTNOTE}$", "", text))
    return re.sub(f"['()+. {MINUSES}]|(?<=[a-z][a-z])s$", "", around)


def usual_unit(uses: Counter[str]) -> tuple[str, set[str]]:
    """The unit that a column's numbers share, if any, and all that may stand beside them."""
    usual = max(filter(None, uses), key=uses.__getitem__, default="")
    if uses[usual] < uses[""] and not re.fullmatch(f"%|{CURRENCY}", usual):
        usual = ""  # Among bare numbers, "6l" is a slip of the finger and not six litres.
    flags = filter(FLAG.fullmatch, uses) if not usual or FLAG.fullmatch(usual) else ()
    return usual, {"", usual, *flags}


def read_numbers(cells: Cells, decimal: str) -> tuple[Floats, list[str]]:
    """The values of the cells that are numbers in the column's usual unit, and remarks on how they were read."""
    cells = only(cells, containing(cells, NUMBER_WITH[decimal].pattern))
    before, digits, after = compute.extract_regex(cells, PARTS).flatten()
    plain = compute.replace_substring(without(digits, f"[{OTHER_MARK[decimal]}'’ ]"), ",", ".")
    values = np.asarray(compute.ascii_lpad(plain, 1, "0").cast("float64"))
    values = np.where(containing(before, f"[({MINUSES}][^:=]*$") | containing(after, "^-"), 0 - values, values)

    remarks = []
    for mark, name in ((",", "commas"), (".", "points"), (" ", "spaces")):
        if (mark, decimal) != (".", ".") and containing(digits, f"[{mark}]").any():
            remarks.append(f"{name} were read as {'decimal' if mark == decimal else 'thousands'} marks")

    forms = compute.binary_join_element_wise(before, after, pa.scalar("0", before.type))
    uses, units = Counter[str](), {}
    for form, count in (found.values() for found in forms.drop_null().value_counts().to_pylist()):
        units[form] = unit_of(form)
        uses[units[form]] += count
    usual, allowed = usual_unit(uses)
    if dropped := sorted(allowed - {""}):
        warning = ", but some cells had none: check their scale" if usual and uses[""] else ""
        remarks.append(f"{quoted(', '.join(dropped))} was dropped and the numbers kept as written{warning}")
    in_unit = np.asarray(compute.is_in(forms, pa.array([form for form in units if units[form] in allowed], forms.type)))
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
