"""Bringing a table in: by upload, paste or typing. Only one that can be fitted replaces the last."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd
import pyarrow as pa  # type: ignore[import-untyped]
import streamlit as st

from core import DataProblem
from core.reading import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, Ambiguity, Table, read_table
from core.selecting import Selected, Selection, select, suggest

from ... import own_data, pickers, settings
from ...text import alert, small_print

MEGABYTES = MAX_BYTES >> 20
LIMITS = (
    f"Up to {MEGABYTES} MB, {MAX_ROWS:,} rows and {MAX_COLUMNS} columns; {MAX_UNPACKED_BYTES >> 20} MB for an "
    "unpacked workbook. It stays in memory, for you alone, until you close or reload this tab."
)


@dataclass(frozen=True, eq=False)
class Offer:
    """What was brought, and the learner's answers so far on how to read it."""

    name: str
    content: bytes = field(repr=False)
    answers: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Adopted:
    offer: Offer
    table: Table
    selection: Selection
    selected: Selected


def adopted() -> Adopted | None:
    return st.session_state.get("adopted")


def adopt(offer: Offer, table: Table, selection: Selection) -> None:
    selected = select(table.frame, selection)
    st.session_state["adopted"] = Adopted(offer, table, selection, selected)
    own_data.keep(selected.dataset)
    pickers.choose_data(own_data.NAME)


def propose(offer: Offer) -> None:
    st.session_state["offer"] = offer
    st.session_state.pop("offer-problem", None)


def bring_in() -> None:
    ways = {"upload": "Upload", "paste": "Paste", "type": "Type"}
    way = settings.choice("way", "How to bring data in", ways, label_visibility="collapsed", width="stretch")
    {"upload": _upload, "paste": _paste, "type": _type}[way]()
    with st.container(key="offer-status", gap="xsmall"):
        _read_offer()


def _upload() -> None:
    def take() -> None:
        if file := st.session_state["upload"]:
            propose(Offer(file.name, file.getvalue()))

    label = "A CSV, TSV, text or Excel file"
    st.file_uploader(label, key="upload", on_change=take, max_upload_size=MEGABYTES)


def _paste() -> None:
    text = st.text_area("Copy the cells from a spreadsheet, headings too", key="pasted", persist_state="session")
    if st.button("Use these cells"):
        propose(Offer("Pasted", text.encode(errors="replace")))


def _type() -> None:
    state = st.session_state
    if "typing" not in state:  # Streamlit forgets a table's edits while it is off the page.
        state["typing-start"] = state.get("typed", pd.DataFrame({"x": [""] * 4, "y": [""] * 4}))
    with st.container(horizontal=True, wrap=False):
        names = [
            st.text_input(f"Name of {axis}", axis, key=f"typed-{axis}", persist_state="session") or axis
            for axis in "xy"
        ]
    # Cells are text, so that the reader takes decimal commas and dates here as it does in a file.
    state["typed"] = st.data_editor(
        state["typing-start"], key="typing", num_rows="dynamic", hide_index=True, height=205, placeholder=""
    ).reset_index(drop=True)
    if st.button("Use these rows"):
        content = state["typed"].to_csv(index=False, header=names, sep="\t").encode(errors="replace")
        propose(Offer("Typed", content, {"separator": "\t"}))


def _read_offer() -> None:
    offer: Offer | None = st.session_state.get("offer")
    if offer is None:
        return
    if "offer-problem" not in st.session_state:
        sheets: tuple[str, ...] = ()
        try:
            with st.spinner("Reading…"):
                table = read_table(offer.content, offer.name, **offer.answers)
                pa.default_memory_pool().release_unused()  # Arrow would keep five times the file's size.
                sheets = table.sheets
                adopt(offer, table, suggest(table.frame))
                del st.session_state["offer"]
            st.rerun()  # The lesson list was drawn with links to the earlier data.
        except DataProblem as problem:
            st.session_state["offer-problem"] = (problem.with_traceback(None), sheets)

    fault, sheets = st.session_state["offer-problem"]
    if isinstance(fault, Ambiguity):
        alert(f"{fault.cause} {fault.question}")
        _ask(offer, "Your answer", fault.argument, fault.choices)
        return
    alert(str(fault))
    if len(sheets) > 1:
        _ask(offer, "Try another sheet", "sheet", {sheet: sheet for sheet in sheets})
    if own_data.get():
        small_print("Your earlier data is still in place.")


def _ask(offer: Offer, label: str, argument: str, choices: Mapping[str, Any]) -> None:
    # A drop-down list, since its options stay plain text where a button's label is Markdown.
    key = f"answer-{id(offer)}"

    def answer() -> None:
        propose(replace(offer, answers=offer.answers | {argument: choices[st.session_state[key]]}))

    st.selectbox(label, choices, index=None, key=key, on_change=answer)
