"""The bytes of a text file to a grid of cells."""

import re
from collections import defaultdict
from statistics import mode

import charset_normalizer
import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
from pyarrow import compute, csv

from ..problem import DataProblem
from .cells import Cells
from .grid import Grid
from .limits import MAX_COLUMNS, MEGABYTE, check_extent
from .separator import WIDE_GAP, find_separator, sample_lines, split

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
LONGEST_ROW = MEGABYTE
CONTROL_CHARACTER = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
INVISIBLE = "\0\x1a\ufeff\u200b\u200e\u200f"


def read_text(content: bytes, filename: str, separator: str | None) -> Grid:
    decoded = _decode(content)
    text = _tidy(decoded)
    if hint := re.match(r'"?sep=([^\w\s"]|\t)"?[,;]*\n', text, re.IGNORECASE):  # Excel's way to name it
        separator = separator or (hint[1] if hint[1].isascii() else None)
    lines = sample_lines(text)
    if not lines:
        raise DataProblem("The file is empty.")
    separator = separator or find_separator(lines, filename)
    width = mode(len(split(line, separator)) for line in reversed(lines))
    check_extent(1, width)  # before any work on one enormous line
    text = _single_separators(text, separator)
    unchanged = text is decoded and text.isascii() and len(text) == len(content)  # Then spare a large copy.
    data = content if unchanged else text.encode()
    return _cut(data, "\t" if separator == WIDE_GAP else separator, separator in (" ", WIDE_GAP), width)


def _decode(content: bytes) -> str:
    # The library judges prose, and a table's signs and digits look like noise to it. With that judgement
    # turned off, the answer is the first of the encodings in which all the bytes are valid.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=ENCODINGS, threshold=np.inf, steps=1, chunk_size=1
    ).best()
    if match is None or len(CONTROL_CHARACTER.findall(start := str(match)[:2000])) > len(start) / 50:
        raise DataProblem(
            "The file is binary, or text in an unusual encoding. Save it as CSV (UTF-8) or an Excel workbook."
        )
    return str(match)


def _tidy(text: str) -> str:
    """The text with one kind of line end, also after its last line, and no invisible characters."""
    for character in INVISIBLE:
        if character in text:  # far quicker than a `replace` that finds nothing
            text = text.replace(character, "")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") and not text.endswith("\n\n") else text.rstrip("\n") + "\n"


def _single_separators(text: str, separator: str) -> str:
    """The text with one character between its cells: a tab in place of each wide gap."""
    if separator == WIDE_GAP:
        edits = [(r"(?m)^[ \t]+|[ \t]+$", ""), (r"[ \t]{2,}", "\t")]
    elif separator == " ":
        uneven = any(gap in text for gap in ("\t", "  ", " \n", "\n ", "# ")) or text[0] == " "
        edits = [(r"[ \t]{2,}|\t", " "), (r"(?m)^ | $", ""), (r"(?m)^# ", "#")] if uneven else []
    else:
        # A quotation mark opens a cell only if it comes first.
        spaced = '"' in text and f'{separator} "' in text
        edits = [(f'{re.escape(separator)} +"([^"])', f'{separator}"\\1')] if spaced else []
    if edits:
        whole = pa.scalar(text)
        for pattern, replacement in edits:
            whole = compute.replace_substring_regex(whole, pattern, replacement)
        text = whole.as_py()
    return text


def _cut(data: bytes, separator: str, spaced: bool, width: int) -> Grid:
    line_count = _count_lines(data)
    check_extent(line_count, width)
    usual, others = _parse(data, separator, width)
    row_count = usual.num_rows + sum(map(len, others.values()))
    check_extent(row_count, max([width, *others]))

    notes: tuple[str, ...] = ()
    if row_count < line_count:
        _check_quotes(data, separator)
        notes = ("Some quoted cells run over several lines. Rows are numbered as in a spreadsheet.",)

    # Arrow reads rows of one width at a time, so the others are read in groups and put back in place.
    widths = np.full(row_count, width)
    pieces = {width: usual}
    for other, rows in others.items():
        widths[list(rows)] = other
        pieces[other], _ = _parse("\n".join([*rows.values(), ""]).encode(), separator, other)
    table = pa.concat_tables([pieces[key] for key in sorted(pieces)], promote_options="default")
    if others:
        places = np.empty(row_count, np.intp)
        places[np.argsort(widths, kind="stable")] = np.arange(row_count)
        table = table.take(places)
    columns = [Cells(column.combine_chunks().fill_null("")).trimmed() for column in table.columns]
    return Grid(columns, widths, " " if spaced else separator, notes)


def _count_lines(data: bytes) -> int:
    """The same as `data.count`, at several times the speed."""
    blocks = np.array_split(np.frombuffer(data, np.uint8), len(data) // MEGABYTE + 1)
    return sum(int(np.count_nonzero(block == ord("\n"))) for block in blocks)


def _parse(data: bytes, separator: str, width: int) -> tuple[pa.Table, dict[int, dict[int, str]]]:
    """The rows of this width as a table of text, and the other rows by width and position."""
    others: dict[int, dict[int, str]] = defaultdict(dict)

    def set_aside(row: csv.InvalidRow) -> str:
        others[row.actual_columns][row.number - 1] = row.text
        return "skip"

    names = [str(position) for position in range(width)]
    try:
        table = csv.read_csv(
            pa.BufferReader(data),
            csv.ReadOptions(column_names=names, use_threads=False, block_size=LONGEST_ROW),
            csv.ParseOptions(
                delimiter=separator,
                newlines_in_values=b'"' in data,
                ignore_empty_lines=False,
                invalid_row_handler=set_aside,
            ),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid as error:
        raise DataProblem(
            f"A row is far too long: it has more than {MAX_COLUMNS} columns, an enormous cell, "
            "or a quotation mark that is never closed."
        ) from error
    return table, others


def _check_quotes(data: bytes, separator: str) -> None:
    """Refuse a stray quotation mark, which would swallow the rows after it."""
    ends = re.escape(separator) + r"\n"
    cell = rf'"(?:[^"]++|"")*+" *|"(?:[^"\n]++|"")*+"[^{ends}]*+|(?!")[^{ends}]*+'
    sound = re.match(rf"(?:(?:{cell})[{ends}])*+".encode(), data)
    if sound and sound.end() < len(data):
        line = data.count(b"\n", 0, sound.end()) + 1
        raise DataProblem(f"A quotation mark on line {line:,} is never closed. Close it or remove it.")
