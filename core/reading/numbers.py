"""Numbers as people write them: either decimal mark, grouped digits, signs, units and flags."""

import re
from collections import Counter
from functools import lru_cache

import numpy as np
from pyarrow import compute  # type: ignore[import-untyped]

from .grid import Cells, Floats, containing, only, without
from .table import Ambiguity, quoted

Unit = tuple[str, str]  # what stands before a number, and after it
NO_UNIT = ("", "")
MINUSES = "−–‒‐‑-"
OTHER_MARK = {".": ",", ",": "."}
MARK_NAMES = {",": "comma", ".": "point", " ": "space"}
CURRENCY = r"(?:[A-Z]{0,2}[$¢-¥฿₠-₿]|[A-Z]{3} |Rs\.?|Fr\.|kr\.?)"
LETTER = rf"(?:[A-Za-z$%]|[^\x00-\x7f≤≥≈±{MINUSES}])"
FOOTNOTE = r" *(?:[*†‡#]+|[(\[]\w{1,2}[)\]])"
FLAG = r" +[bcdefinprsuzEPR]{1,3}"  # Statistical offices mark a value as provisional, estimated and so on.
ORDINAL = "(?i:st|nd|rd|th|er|re|ère|ème)"
POWERS = {3: "[kK]|thousand|Tsd|тыс", 6: "[mM](?:n|io|illions?)?|млн", 9: "B|[bB](?:n|illions?)|Mrd|млрд", 12: "TR?|tn"}
POWERS |= {4: "[万萬만]", 8: "[亿億억]"}  # East Asia counts in myriads.
DIGITS = r"(?:[.,'’ ]?\d)*\.?(?:[eE][-+]?\d+)?"
SIGNS = f"[('+ {MINUSES}]*"
# Not units: the S of the name S3, the < of a bound, and the end of a range such as 0-4 or 50-.
AROUND = re.compile(
    rf"{SIGNS}(?P<before>{LETTER}[^\d:=]*\d?[:=]|{CURRENCY}|{LETTER}\D*?(?= \W?\d|(?<!-)\d+\.\d)|){SIGNS}"
    rf"(?=[.,]?\d){DIGITS}[) ]*(?P<after>(?:{LETTER}|[/\"]).*?|)-?(?:{FOOTNOTE}|\))?"
)


def _grammar(decimal: str, before: str, after: str) -> str:
    indian = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if decimal == "." else ""
    whole = rf"(?:[1-9]\d{{0,2}}(?:[{OTHER_MARK[decimal]}'’ ]\d{{3}})+{indian}|\d+)"
    fraction = r"\.\d*" if decimal == "." else r",\d+"
    digits = rf"(?:{whole}(?:{fraction})?|[{decimal}]\d+)(?:[eE][-+]?\d+)?"
    sign, before, after = f"[+{MINUSES}] *", f"(?:{before} *)?", f"(?: *{after})?"
    signed = f"(?:{sign}{before}|{before}(?:{sign})?){digits}{after}(?:{FOOTNOTE})?"
    # An account shows a debt as (5) or 5.00-, and zero as "$ -". Without cents, 50- is the start of a class.
    debt = rf"{before}(?:\( *{before}{digits}{after} *\)|{whole}[{decimal}]\d\d-){after}"
    return f"^'?(?:{signed}|{debt}|[$€£] *-|- *[$€£])$"


# With no column to judge by, a cell is a number only beside something short: temp:3, $3, 26.6C, 8 / 10.
_BEFORE = rf"(?:{LETTER}[^\d:=,;|\t]*\d?[:=]|{CURRENCY})"
_AFTER = rf"(?:{LETTER}(?:[ ./]?{LETTER})*\.?\^?[23]?|/ *\d+(?:\.0+)?)"
NUMBER = "|".join(_grammar(decimal, _BEFORE, _AFTER) for decimal in OTHER_MARK)


def _literal(text: str) -> str:
    """A pattern for the text, however it is spaced."""
    return " *".join(map(re.escape, text.replace(" ", "")))


@lru_cache
def written_in(unit: Unit, decimal: str) -> re.Pattern[str]:
    """Numbers in this unit or in none. A flag may follow the unit, but in its place it is another unit."""
    before, after = map(_literal, unit)
    after = f"(?:{ORDINAL}|e)" if re.fullmatch(ORDINAL, unit[1]) else after
    plural = "s?" * bool(re.search("[a-z][a-z]$", unit[1]))
    after = rf"{after}{plural}\.?(?:{FLAG})?" if after else "" if before else f"(?:{FLAG}|[epr]|er)"
    return re.compile(_grammar(decimal, before, after), re.ASCII)


def unit_of(text: str) -> Unit:
    before, after = match.group("before", "after") if (match := AROUND.fullmatch(text)) else NO_UNIT
    return before.strip(), re.sub(r"(?<=[a-z][a-z])s$|\.$", "", after).strip()


def usual_unit(numbers: list[str]) -> Unit:
    """What stands beside most of the numbers. Among bare ones, "6l" is a slip of the finger and not six litres."""
    uses = Counter(map(unit_of, numbers))
    usual = max(filter(any, uses), key=uses.__getitem__, default=NO_UNIT)
    is_spaced = len(usual[1]) == 1 or " ".join(usual) in "".join(numbers)  # unlike 3rd and 12ppb
    is_flag = is_spaced and re.fullmatch(FLAG, " ".join(usual)) and usual[1][0] in "bepr"  # but s is for seconds
    is_shared = uses[usual] >= uses[NO_UNIT] or re.fullmatch(f"%|{CURRENCY}", "".join(usual))
    return usual if is_shared and not is_flag else NO_UNIT


def written_out(name: str, cells: Cells, answer: bool | None) -> Cells:
    """The cells with 21.5k as 21.5e3, if the user says so."""
    patterns = [rf"^({SIGNS}{CURRENCY}? ?[\d.,]*\d) ?(?:{words})\.?([^\pL\d]*)$" for words in ("", *POWERS.values())]
    if answer is False or not (marked := containing(cells, "|".join(patterns[1:]))).any():
        return cells
    counts = [containing(cells, pattern).sum() for pattern in patterns]
    is_unit = np.count_nonzero(counts) == 1 and not containing(cells, rf"\dk|{CURRENCY}").any()  # 273 K, 0.5 M
    are_metres = not containing(cells, r"[^m\d., ]|\d\d,?\d{3}").any()
    are_names = 2 * (len(cells) - cells.null_count - sum(counts)) >= marked.sum()  # 12A and 12B
    if is_unit or are_metres or are_names:
        return cells
    if answer is None:
        example = f"{quoted(cells[marked.argmax()].as_py())} (column {quoted(name)})"
        choices = {"Yes, multiply the numbers": True, "No, they mean something else": False}
        raise Ambiguity(f"Do endings as in {example} mean thousands (k), millions (m) and so on?", "multiples", choices)
    for power, pattern in zip(POWERS, patterns[1:], strict=True):
        cells = compute.replace_substring_regex(cells, pattern, rf"\1e{power}\2")
    return cells


def read_numbers(cells: Cells, unit: Unit, decimal: str) -> tuple[Floats, list[str]]:
    """The values of the cells that are numbers in this unit, and remarks on how they were read."""
    cells = only(cells, containing(cells, written_in(unit, decimal).pattern))
    parts = rf"^(?P<sign>{SIGNS})(?:{_literal(unit[0])}|)(?P<inner>[^0-9.,]*)(?P<digits>{DIGITS})"
    sign, inner_sign, digits, after = compute.extract_regex(cells, f"{parts}(?P<after>.*)").flatten()
    plain = compute.replace_substring(without(digits, f"[{OTHER_MARK[decimal]}'’ ]"), ",", ".")
    values = np.asarray(compute.ascii_lpad(plain, 1, "0").cast("float64"))
    negative = containing(sign, f"[({MINUSES}]") | containing(inner_sign, f"[({MINUSES}]") | containing(after, "^-")

    remarks = []
    for mark, name in MARK_NAMES.items():
        if (mark, decimal) != (".", ".") and containing(digits, f"[{mark}]").any():
            remarks.append(f"{name}s were read as {'decimal' if mark == decimal else 'thousands'} marks")
    if any(unit) and containing(after if unit[1] else cells, r"^[-+\d.,]*$").any():
        remarks.append("some cells had no unit: check their scale")
    if not unit[1] and (flagged := containing(after, r"[^)\s-]")).any():
        remarks.append(f"flags such as {quoted(after[flagged.argmax()].as_py())} were dropped and the numbers kept")
    return np.where(np.isfinite(values), np.where(negative, 0 - values, values), np.nan), remarks


def proven_mark(cells: Cells, sample: list[str], unit: Unit, search: bool) -> str | None:
    """The decimal mark under which more cells are numbers. All are searched only if the sample leaves doubt."""
    patterns = [written_in(unit, mark) for mark in ".,"]
    point, comma = (sum(map(bool, map(pattern.fullmatch, sample))) for pattern in patterns)
    if search and abs(point - comma) < len(sample) / 4:
        point, comma = (containing(cells, pattern.pattern).sum() for pattern in patterns)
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
        question = f"Does the {MARK_NAMES[mark]} in {quoted(text)} (column {quoted(name)}) mark decimals or thousands?"
        raise Ambiguity(question, "decimal", {"Decimals": mark, "Thousands": OTHER_MARK[mark]})
    return usual
