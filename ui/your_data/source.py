"""Bringing a table in, by upload, paste or typing, and taking it out again."""

import io
import re
from collections.abc import Callable

import pandas as pd
import streamlit as st

from core.importing import Source
from core.reading import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES
from lessons.common.given import Given
from lessons.common.settings import Choice

from ..controls import show_control
from ..streamlit_private import release_upload
from . import state

MEGABYTES = MAX_BYTES >> 20
LIMITS = (
    f"Up to {MEGABYTES} MB, {MAX_ROWS:,} rows and {MAX_COLUMNS} columns; {MAX_UNPACKED_BYTES >> 20} MB for an "
    "unpacked workbook. Closing this tab forgets it, unless you ask to keep it."
)
WAY = Choice(
    "way", "How to bring data in", "upload", {"upload": "Upload", "paste": "Paste", "type": "Type"}, shows_label=False
)
PASTED, TYPED = "Pasted", "Typed"
MOST_BYTES_SHOWN_AGAIN = 200_000


def bring_in(given: Given, in_use: Source | None) -> None:
    """A new session's boxes start from the data in use, if it was pasted or typed."""
    show_control(WAY, given)
    earlier = {in_use.name: in_use.content} if in_use and len(in_use.content) <= MOST_BYTES_SHOWN_AGAIN else {}
    match given[WAY]:
        case "paste":
            _paste(earlier.get(PASTED, b""))
        case "type":
            _type(earlier.get(TYPED, b""))
        case _:
            _upload()


def _upload() -> None:
    """The uploader hands its file over and is emptied. Its own list of files could not stand for the data in use:
    another page clears it, and it reports a replaced file as a removed one."""
    count = st.session_state.get("uploads", 0)
    key = f"file-{count}"

    def take() -> None:
        if file := st.session_state[key]:
            state.propose(Source(file.name, file.getvalue()))
            st.session_state["uploads"] = count + 1
            release_upload(file.file_id)

    label = "A CSV, TSV, text or Excel file"
    st.container(key="upload").file_uploader(label, key=key, on_change=take, max_upload_size=MEGABYTES)


def removal(source: Source | None, forget: Callable[[], None]) -> None:
    name = re.sub(r"[`\s]+", " ", source.name)[:40] if source else ""
    # A label is Markdown, but for what stands between backticks.
    label = f"Remove `{name}`" if name.strip() else "Remove this data"
    st.button(label, on_click=forget, key=f"remove-{forget.__name__}", type="tertiary", icon=":material/close:")


def _paste(earlier: bytes) -> None:
    st.session_state.setdefault("pasted", earlier.decode(errors="replace"))
    text = st.text_area("Copy the cells from a spreadsheet, headings too", key="pasted", persist_state="session")
    if st.button("Use these cells"):
        state.propose(Source(PASTED, text.encode(errors="replace")))


def _type(earlier: bytes) -> None:
    session = st.session_state
    if earlier and "typed" not in session:
        cells = pd.read_csv(
            io.BytesIO(earlier), sep="\t", header=None, dtype=str, keep_default_na=False, names=["x", "y"]
        )
        session["typed-x"], session["typed-y"] = cells.iloc[0]
        session["typed"] = cells.iloc[1:].reset_index(drop=True)
    for axis in "xy":
        session.setdefault(f"typed-{axis}", axis)
    if "typing" not in session:  # Streamlit forgets a table's edits while it is off the page.
        session["typing-start"] = session.get("typed", pd.DataFrame({"x": [""] * 4, "y": [""] * 4}))
    with st.container(horizontal=True, wrap=False):
        names = [
            st.text_input(f"Name of {axis}", key=f"typed-{axis}", persist_state="session") or axis for axis in "xy"
        ]
    # Cells are text, so that the reader takes decimal commas and dates here as it does in a file.
    session["typed"] = st.data_editor(
        session["typing-start"], key="typing", num_rows="dynamic", hide_index=True, height=205, placeholder=""
    ).reset_index(drop=True)
    if st.button("Use these rows"):
        content = session["typed"].to_csv(index=False, header=names, sep="\t").encode(errors="replace")
        state.propose(Source(TYPED, content, {"separator": "\t"}))
