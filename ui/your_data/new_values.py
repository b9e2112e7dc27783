"""What is typed into Predict's boxes. It may be private, so the tab keeps it and the address does not."""

import hashlib
from dataclasses import dataclass
from typing import Any, ClassVar
from uuid import uuid4

import streamlit as st

from ..slots import Slot

TYPED = "new-values"  # A session has none until something is typed, or its browser has been heard.
LONGEST = 100


@dataclass(frozen=True)
class NewValuesSlot:
    module: ClassVar[str] = "new-values"
    typed: dict[str, str] | None
    run: str  # New each time, so that the browser speaks again if it was not heard.


def key(title: str, column: str) -> str:
    """A column keeps its value when its log is taken, or rows are left out."""
    return hashlib.sha256(repr((title, column)).encode()).hexdigest()[:16]


def typed(key: str, otherwise: str) -> str:
    return str(st.session_state.get(TYPED, {}).get(key, otherwise))


def enter(key: str, text: str) -> None:
    st.session_state.setdefault(TYPED, {})[key] = text[:LONGEST]


def keep_in_browser(keys: list[str]) -> None:
    """Only those of the data on show, so that a table's go when it does."""
    known = st.session_state.get(TYPED)
    slot: Any = NewValuesSlot(known and {key: known[key] for key in keys if key in known}, uuid4().hex)
    Slot.mount(slot, on_kept_change=_hear)


def _hear() -> None:
    kept = st.session_state[f"lab-{NewValuesSlot.module}"].get("kept")
    st.session_state.setdefault(TYPED, kept if isinstance(kept, dict) else {})
