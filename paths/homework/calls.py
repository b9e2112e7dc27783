"""The calls behind homework."""

from dataclasses import dataclass

from lessons.common import tables

from ..playing import PathRequest, find_path
from .hand_in import HandIn, write_hand_in
from .marks import DroppedFile, Gradebook, gradebook


@dataclass(frozen=True)
class HandInRequest:
    which: PathRequest
    work: HandIn


def hand_in(request: HandInRequest) -> str:
    """The file's text."""
    return write_hand_in(request.work, find_path(request.which))


@dataclass(frozen=True)
class MarkingRequest:
    which: PathRequest
    files: tuple[DroppedFile, ...]
    table: str = ""


def mark_homework(request: MarkingRequest) -> Gradebook:
    return gradebook(find_path(request.which), request.files, tables.find(request.table))
