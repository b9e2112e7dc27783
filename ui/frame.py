"""The frame around every lesson."""

import html
import itertools
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import DataProblem
from server.assets import STATIC

from . import lessons, memo, page_script, reruns, settings
from .palette import css_variables
from .text import alert

# static/page/ acts on these, since only the browser knows the whole scene.
COMMANDS = {"present": "Presenter mode", "lecture": "Start the lecture", "share": "Share or save"}
COMMAND = '<button class="command" data-command="{}">{}</button>'


def dress(title: str) -> None:
    """The tab's title and the style sheets."""
    st.set_page_config(f"{title} · Likelihood Lab", STATIC / "icon.svg", layout="wide", initial_sidebar_state=200)
    for sheet in ("page.css", "blocks.css", "stage/stage.css", "questions/style.css"):
        st.html(STATIC / sheet)
    st.html(css_variables())
    if settings.PRESENT.value:
        st.html(STATIC / "present.css")
    else:
        st.html("<style>.stApp .presenter-only{display:none}</style>")


@contextmanager
def lesson(title: str) -> Iterator[DeltaGenerator]:
    """Yields the heading's row, for the lesson's pickers. A DataProblem inside is shown as its sentence."""
    dress(title)
    if st.session_state.get("lesson") != title:
        settings.link_faults().clear()
        memo.forget()  # On long data, every lesson's results together would be hundreds of megabytes.
    st.session_state.lesson = title
    reruns.mark_fresh()
    st.session_state["next-part"] = None
    _sidebar()

    heading = st.container(horizontal=True, vertical_alignment="center", key="heading")
    heading.title(title, anchor=False, width="content")
    # Always there, so that the stage keeps its place on the page and is not built again.
    alerts = st.container(key="alerts")
    script = st.container(key="page-script")
    try:
        yield heading
    except DataProblem as problem:
        alert(str(problem))
    if faults := settings.link_faults():
        with alerts:
            alert(f"Part of this link could not be used, so the default is shown: {'; '.join(faults.values())}.")

    with script:
        page_script.mount(title)

    if not settings.PRESENT.value:
        _link_onwards(title, st.session_state["next-part"])


def parts(heading: DeltaGenerator, labels: Mapping[str, str]) -> str:
    """Splits a lesson into ideas that are shown one at a time. Returns the current one."""
    with heading:
        part = settings.choice("part", "Part", labels, label_visibility="collapsed")
    st.session_state["next-part"] = dict(zip(labels, list(labels.items())[1:], strict=False)).get(part)
    return part


def _link_onwards(title: str, next_part: tuple[str, str] | None) -> None:
    following = dict(itertools.pairwise(lessons.titles())).get(title)
    if next_part:
        # A page link to this same page would leave the reader at its foot.
        query = html.escape(urlencode(settings.shared() | {"part": next_part[0]}))
        st.html(f'<button class="command onwards" data-command="turn" value="?{query}">Next: {next_part[1]} →</button>')
    elif following:
        st.page_link(lessons.script(following), label=f"**Next lesson: {following} →**", query_params=settings.shared())


def _sidebar() -> None:
    with st.sidebar, st.container(gap=None, key="lessons"):
        st.html('<p class="brand">Likelihood Lab</p>')
        for group, titles in lessons.groups().items():
            st.html(f'<p class="group">{group}</p>')
            for title in titles:
                st.page_link(lessons.script(title), label=title, query_params=settings.shared())
        st.html('<p class="group">For the classroom</p>' + "".join(COMMAND.format(*pair) for pair in COMMANDS.items()))
