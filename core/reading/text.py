"""The bytes of a text file to a grid of cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from statistics import mode
from typing import Any

import charset_normalizer
import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import compute
from pyarrow import csv as arrow_csv

from ..problem import DataProblem
from .columns import is_value
from .grid import Grid, check_size, plain, spread
from .header import ROW_NAMES
from .table import Ambiguity, NoData, quoted

ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]  # Any bytes are valid in the last.
CONTROL_CHARACTER = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
WIDE_GAP = "  "  # Aligned columns, whose cells may hold single spaces.
SEPARATORS = ("\t", ";", "|", ",", " ", WIDE_GAP)  # The earlier wins a tie.
ONE_COLUMN = "\t"
LONGEST_LINE = 20_000
# After pages of notes, NIST's files begin their table with a line such as "Data:  y  x".
DATA_LABEL = re.compile(r"(?im)^#? *(?:data|columns|fields|variables):(?=(?: +[a-z]\w*)+ *\n[\s-]*\.?\d[-+.\de ]*$)")
MAX_CELLS = 25_000_000  # A full table within the limit on bytes has no more than this.
SPARE_ROWS = 1_000  # for titles and notes


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, made plain and with no empty lines at its end, and the encoding in which it was read."""
    # No detector can judge a table of numbers. With the library's judgement turned off, it names the first of
    # the encodings in which all the bytes are valid.
    unjudged: dict[str, Any] = {"threshold": np.inf, "steps": 1, "chunk_size": 1, "preemptive_behaviour": False}
    encoding = encoding or charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, **unjudged)[0].encoding
    try:
        text = plain(content.decode(encoding, "replace"))
    except (LookupError, UnicodeError) as error:
        raise DataProblem(f"The encoding must be one that Python knows, such as 'cp1251', not {encoding!r}.") from error
    if len(CONTROL_CHARACTER.findall(text[:2000])) > max(1, len(text[:2000]) / 50):
        raise DataProblem("The file is binary, or text in an unusual encoding. Save it as CSV (UTF-8) or .xlsx.")
    return text.rstrip("\n") if text.endswith("\n\n") else text, encoding  # Stripping copies it all.


def read_text(text: str, filename: str, separator: str | None) -> Grid:
    if not separator and (label := DATA_LABEL.search(text, 0, LONGEST_LINE)):
        notes = [f"# {line.strip()}".expandtabs() for line in text[: label.start()].split("\n")[:-1]]
        table = ["\t".join(line.split()) for line in text[label.end() :].split("\n")]
        text, separator = "\n".join(notes + table), "\t"
    if not (lines := _sample_lines(text)):
        raise NoData
    hint = re.match(r'(?i)"?sep=([,;|\t:])"?[,;]*\n', text)  # Excel's way to name the separator
    separator = separator or (hint[1] if hint else _find_separator(lines, filename))
    data, width = text.encode(), mode(map(len, _split_each(lines[::-1], separator)))  # Later lines win a tie.
    line_count = int(np.count_nonzero(np.frombuffer(data, np.uint8)[:-1] == ord("\n"))) + 1  # quicker than `count`
    check_size(line_count - SPARE_ROWS, width, MAX_CELLS)
    if separator[0] == " " and (tabbed := _printout_with_tabs(text)):
        return read_text(tabbed, filename, "\t")
    padded = separator[0] == " " or ('"' in text and f'{separator} "' in text)  # Spaces stand before some cells.
    with suppress(pa.ArrowInvalid):  # The quick parser takes only rows of one width.
        if not padded and len(even := _parse_even(data, separator, width)) == line_count:
            columns = [column.combine_chunks() for column in even.columns]
            return Grid(columns, np.full(line_count, width, np.int16), separator)
    return _parse_uneven(data, separator, padded, line_count)


def _printout_with_tabs(text: str) -> str | None:
    """R and pandas print each value flush with the end of its column's name, after a row name that may hold spaces."""
    header, *lines = text.rstrip("\n").split("\n")
    ends = ([word.end() for word in re.finditer(r"\S+", line)] for line in (header, *lines))
    if not (header.startswith(" ") and (names := next(ends)) and all(own[1:][-len(names) :] == names for own in ends)):
        return None
    rows = [[ROW_NAMES, *header.split()], *(line.rsplit(None, len(names)) for line in lines)]
    return "\n".join(map("\t".join, rows))


def _parse_even(data: bytes, separator: str, width: int) -> pa.Table:
    types = {str(place): pa.large_string() for place in range(width)}
    reading = arrow_csv.ReadOptions(column_names=list(types), block_size=max(2**20, len(data) // 8))
    parsing = arrow_csv.ParseOptions(delimiter=separator, newlines_in_values=b'"' in data, ignore_empty_lines=False)
    converting = arrow_csv.ConvertOptions(column_types=types, check_utf8=False)
    return arrow_csv.read_csv(pa.BufferReader(data), reading, parsing, converting)


def _parse_uneven(data: bytes, separator: str, padded: bool, line_count: int) -> Grid:
    rows, batches, notes, line = _split(map(bytes.decode, io.BytesIO(data)), separator, padded), [], [], 0
    try:
        while batch := list(islice(rows, 2_000)):  # A few at a time, as Python's strings are large.
            check_size(line_count - SPARE_ROWS, max(map(len, batch)), MAX_CELLS)
            batches.append(pa.array(batch, pa.list_(pa.large_string())))
        if sum(map(len, batches)) < line_count:  # Make sure that no stray quotation mark swallowed rows.
            for row in _split(map(bytes.decode, io.BytesIO(data)), separator, padded, strict=True):
                line += 1 + "".join(row).count("\n")
            notes.append("Some quoted cells run over several lines. Rows are numbered as in a spreadsheet.")
    except csv.Error as error:
        where = f"A quotation mark on line {line + 1:,}" if line else "A cell is far too long, or a quotation mark"
        raise DataProblem(f"{where} is never closed. Close it or remove it.") from error
    uneven = pa.chunked_array(batches)
    widths = compute.list_value_length(uneven).to_numpy()
    even = compute.list_slice(uneven, 0, widths.max(), return_fixed_size_list=True)
    columns = [compute.list_element(even, place).fill_null("").combine_chunks() for place in range(widths.max())]
    return Grid(columns, widths, separator[0], notes)


def _split(lines: Iterable[str], separator: str, padded: bool = True, strict: bool = False) -> Iterator[list[str]]:
    if separator == WIDE_GAP:
        return (re.split(r"\s{2,}|\t", line.strip()) for line in lines)
    if separator == " ":
        lines = (" ".join(line.split()).replace("# ", "#", line.startswith("#")) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=padded, strict=strict)


def _split_each(lines: list[str], separator: str) -> list[list[str]]:
    """Lines that are not neighbours in the file, so that no quotation may run from one to the next."""
    return [next(_split([line], separator)) for line in lines]


def _sample_lines(text: str) -> list[str]:
    """The first lines and some from all over the file, without blanks and comments."""
    lines = text[: 10 * LONGEST_LINE].split("\n", 32)
    if len(lines) > 32:
        starts = {text.rfind("\n", 0, position) + 1 for position in spread(len(text))[1::3]}
        lines[12:] = [text[start : start + LONGEST_LINE].partition("\n")[0] for start in sorted(starts)]
    lines = [line[:LONGEST_LINE] for line in lines if line.strip()]
    return [line for line in lines if not line.startswith("#")] or lines


def _find_separator(lines: list[str], filename: str) -> str:
    present = [separator for separator in SEPARATORS if separator in "\n".join(lines)]
    best = max([ONE_COLUMN, *present], key=lambda separator: _score(lines, separator))

    # Where whole lines are values, "1,5" may be one number or two. Then the header tells, or else the user.
    whole = _split_each([line for line in lines if is_value(line)], best)
    others = _split_each([line for line in lines if not is_value(line)], best)
    cut = [row for row in others if len(row) > 1]
    if len(whole) < max(1, len(cut)) or any(all(map(is_value, row)) for row in cut):
        return best
    if len(whole[0]) == 1 or len(set(map(len, whole))) > 1 or not all(map(is_value, filter(None, whole[0]))):
        return ONE_COLUMN
    if others or (best == "," and filename.lower().endswith(".csv")):
        return best if cut or not others else ONE_COLUMN
    question = f"Is a line such as {quoted(lines[0])} one number, or separate columns?"
    raise Ambiguity(question, "separator", {"One number": ONE_COLUMN, "Separate columns": best})


def _score(lines: list[str], separator: str) -> float:
    """Higher for cutting the lines evenly, into values, under a header of that width. Zero for no table."""
    rows = [(row, sum(map(is_value, row))) for row in _split_each(lines, separator) if len(row) > 1]
    data = [row for row, values in rows if values]
    spaced = separator[0] == " "  # Spaces also part the words of titles and names, so they must do clearly better.
    if not rows or (spaced and not data):
        return 0
    width, even = Counter(map(len, data or [row for row, _ in rows])).most_common(1)[0]
    value_share = sum(values for _, values in rows) / max(1, sum(len(row) - row.count("") for row in data))
    headed = any(len(row) == width and not values for row, values in rows)
    return 1 + even / len(lines) + value_share / 2 + headed / 4 - spaced / 8
