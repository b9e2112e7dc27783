"""Bytes to a table: `read_table`, what it returns, what it raises, and its limits."""

from .grid import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES
from .reader import read_table
from .table import Ambiguity, Table

__all__ = ["MAX_BYTES", "MAX_COLUMNS", "MAX_ROWS", "MAX_UNPACKED_BYTES", "Ambiguity", "Table", "read_table"]
