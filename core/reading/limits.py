"""How large a file may be, and the refusals past that."""

from ..problem import DataProblem

MEGABYTE = 2**20
MAX_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ROWS = 1_000_000
MAX_COLUMNS = 500


def check_bytes(size: int, limit: int, subject: str) -> None:
    if size > limit:
        raise DataProblem(f"{subject} is larger than the limit of {limit // MEGABYTE} MB.")


def check_table(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise DataProblem(f"The file has more than {MAX_ROWS:,} rows, which is the limit.")
    if columns > MAX_COLUMNS:
        raise DataProblem(f"The file has more than {MAX_COLUMNS:,} columns, which is the limit.")


def check_extent(rows: int, columns: int, *, spare_rows: int, max_cells: int) -> None:
    """Refuse a rectangle of cells before memory is spent on it: one far-away cell can ask for billions."""
    check_table(rows - spare_rows, columns - 10)  # Some rows and columns may be titles and margins.
    if (rows - spare_rows) * columns > max_cells:
        raise DataProblem(
            f"The file spans {rows:,} rows and {columns:,} columns, more than the limit of {max_cells:,} "
            "cells. Look for a stray cell far from the table."
        )
