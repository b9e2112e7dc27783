"""Python's side of static/slots/page.js, which handles the address and the presenter's keys."""

from functools import cache

import streamlit as st

from core import DataProblem
from lessons import course
from lessons.common.given import DATA, PRESENT
from server.assets import STATIC

from . import own_data, reruns, scenes
from .controls import drop_parameter, link_faults
from .slots import PageSlot


@cache
def icon() -> str:
    return (STATIC / "icon.svg").read_text(encoding="utf-8")


def mount(title: str) -> None:
    """Call last: the browser takes this as the sign that the page now matches its address."""
    st.session_state["page-runs"] = st.session_state.get("page-runs", 0) + 1
    PageSlot(
        run=st.session_state["page-runs"],
        page=course.page(title),
        query=st.query_params.to_dict(),
        data_part=own_data.in_link(),
        data_is_missing=own_data.is_missing(),
        go_to=st.session_state.pop("go-to", None),
    ).mount(on_data_change=_take_data, on_share_change=_note_share)
    if asked := st.session_state.pop("share", None):
        from .sharing import share  # Only now, to keep the launch short.

        # A link sends the room home with the picture, not with the projector's settings.
        parameters = {name: text for name, text in st.query_params.items() if name != PRESENT.name}
        shown = (asked.get("lesson", title), asked.get("parameters", parameters))  # A path names its step's.
        share(scenes.Scene(*shown, asked["stage"], own_data.in_use()), asked["address"])


def _note_share() -> None:
    reruns.mark_stale()
    st.session_state["share"] = PageSlot.sent("share")


def _take_data() -> None:
    reruns.mark_stale()
    part = PageSlot.sent("data")
    try:
        own_data.keep(scenes.unpack_data(part), part)
        link_faults().clear()
    except DataProblem as problem:
        drop_parameter(DATA.name)
        link_faults()[DATA.name] = str(problem)
