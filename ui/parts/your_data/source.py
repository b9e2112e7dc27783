"""Bringing a table in, by upload, paste or typing, and taking it out again."""

import re
from collections.abc import Callable

import pandas as pd
import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx

from core.importing import Source
from core.reading import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES

from ... import settings
from . import state

MEGABYTES = MAX_BYTES >> 20
LIMITS = (
    f"Up to {MEGABYTES} MB, {MAX_ROWS:,} rows and {MAX_COLUMNS} columns; {MAX_UNPACKED_BYTES >> 20} MB for an "
    "unpacked workbook. It stays in memory, for you alone, until you close or reload this tab."
)


def bring_in() -> None:
    ways = {"upload": "Upload", "paste": "Paste", "type": "Type"}
    way = settings.choice("way", "How to bring data in", ways, label_visibility="collapsed", width="stretch")
    {"upload": _upload, "paste": _paste, "type": _type}[way]()


def _upload() -> None:
    """The uploader hands its file over and is emptied. Its own list of files could not stand for the data in use:
    another page clears it, and it reports a replaced file as a removed one."""
    count = st.session_state.get("uploads", 0)
    key = f"file-{count}"

    def take() -> None:
        if file := st.session_state[key]:
            state.propose(Source(file.name, file.getvalue()))
            st.session_state["uploads"] = count + 1
            if (run := get_script_run_ctx()) and isinstance(run.uploaded_file_mgr, MemoryUploadedFileManager):
                run.uploaded_file_mgr.remove_file(
                    run.session_id, file.file_id
                )  # It would be held until the tab closed.

    label = "A CSV, TSV, text or Excel file"
    st.container(key="upload").file_uploader(label, key=key, on_change=take, max_upload_size=MEGABYTES)


def removal(source: Source | None, forget: Callable[[], None]) -> None:
    name = re.sub(r"[`\s]+", " ", source.name)[:40] if source else ""
    # A label is Markdown, but for what stands between backticks.
    label = f"Remove `{name}`" if name.strip() else "Remove my data"
    st.button(label, on_click=forget, key=f"remove-{forget.__name__}", type="tertiary", icon=":material/close:")


def _paste() -> None:
    text = st.text_area("Copy the cells from a spreadsheet, headings too", key="pasted", persist_state="session")
    if st.button("Use these cells"):
        state.propose(Source("Pasted", text.encode(errors="replace")))


def _type() -> None:
    session = st.session_state
    if "typing" not in session:  # Streamlit forgets a table's edits while it is off the page.
        session["typing-start"] = session.get("typed", pd.DataFrame({"x": [""] * 4, "y": [""] * 4}))
    with st.container(horizontal=True, wrap=False):
        names = [
            st.text_input(f"Name of {axis}", axis, key=f"typed-{axis}", persist_state="session") or axis
            for axis in "xy"
        ]
    # Cells are text, so that the reader takes decimal commas and dates here as it does in a file.
    session["typed"] = st.data_editor(
        session["typing-start"], key="typing", num_rows="dynamic", hide_index=True, height=205, placeholder=""
    ).reset_index(drop=True)
    if st.button("Use these rows"):
        content = session["typed"].to_csv(index=False, header=names, sep="\t").encode(errors="replace")
        state.propose(Source("Typed", content, {"separator": "\t"}))
