"""Learners' own data, held for their stages' requests under keys that only their browsers know."""

import secrets
import threading
from collections import OrderedDict

from core import Dataset

from .data import Scatter

MOST_TABLES = 64

_held: OrderedDict[str, tuple[Scatter, ...]] = OrderedDict()
_lock = threading.Lock()


class MissingTableError(LookupError):
    """The table has been let go, or the server restarted. Its browser can offer it again."""


def hold(dataset: Dataset) -> str:
    """Returns its key."""
    key = secrets.token_urlsafe()
    with _lock:
        _held[key] = Scatter.each(dataset)
        if len(_held) > MOST_TABLES:
            _held.popitem(last=False)
    return key


def find(key: str) -> tuple[Scatter, ...]:
    """Nothing, for no key."""
    if not key:
        return ()
    with _lock:
        if key not in _held:
            raise MissingTableError
        _held.move_to_end(key)
        return _held[key]
