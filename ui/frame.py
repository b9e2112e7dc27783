"""The frame around every lesson."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import DataProblem

from . import settings
from .text import alert

STATIC = Path(__file__).parent.parent / "static"
LESSONS = {
    "Drag the line": "app.py",
    "Outliers": "pages/Outliers.py",
}


@contextmanager
def lesson(title: str) -> Iterator[DeltaGenerator]:
    """Yields the heading's row, for the lesson's pickers. A DataProblem inside is shown as its sentence."""
    st.set_page_config(
        f"{title} · Likelihood Lab", STATIC / "icon.svg", layout="wide", initial_sidebar_state=200
    )
    st.html(STATIC / "page.css")
    faults = settings.follow_address()
    with st.sidebar:
        st.html('<p class="brand">Likelihood Lab</p>')
        for label, script in LESSONS.items():
            st.page_link(script, label=label, query_params=settings.as_link())

    heading = st.container(horizontal=True, vertical_alignment="center", key="heading")
    heading.title(title, anchor=False, width="content")
    # Always there, so that the stage keeps its place on the page and is not built again.
    with st.container(key="alerts"):
        if faults:
            alert(f"Part of this link could not be used, so the default is shown: {'; '.join(faults)}.")
    try:
        yield heading
    except DataProblem as problem:
        alert(str(problem))

    titles = list(LESSONS)
    for following in titles[titles.index(title) + 1 :][:1]:
        st.page_link(LESSONS[following], label=f"**Next: {following} →**", query_params=settings.as_link())
