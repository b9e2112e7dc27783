"""Remembering a learner's latest results between reruns."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

Result = TypeVar("Result")


def latest(slot: str, inputs: object, compute: Callable[[], Result]) -> Result:
    """One result for each slot, kept in the learner's own session: bounded, and never shared."""
    slots = st.session_state.setdefault("latest", {})
    if slot not in slots or slots[slot][0] != inputs:
        slots[slot] = (inputs, compute())
    return slots[slot][1]


def forget() -> None:
    st.session_state.pop("latest", None)
