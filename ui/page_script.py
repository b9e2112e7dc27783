"""Python's side of static/page/, which handles the presenter's keys, the lecture and the address's fragment."""

import streamlit as st

from core import DataProblem

from . import lecture, lessons, own_data, reruns, scenes, settings
from .components import component

KEY = "page"
SCENE = settings.Number("scene", 0, 0, len(lecture.STEPS))  # Zero outside the lecture.


def mount(title: str) -> None:
    """Call last: the stage takes this as the sign that the page now matches its address."""
    presenting = settings.PRESENT.value
    st.session_state["page-runs"] = st.session_state.get("page-runs", 0) + 1
    steps = zip(lecture.STEPS, lecture.LINKS, strict=True)
    data = {
        "run": st.session_state["page-runs"],
        "path": lessons.path(title),
        "presenting": presenting,
        "lecture": [{"question": step.question, "answer": step.answer, "link": link} for step, link in steps],
        "scene": SCENE.value if presenting else 0,
        "start": lecture.START,
        "query": st.query_params.to_dict(),
        "data_part": own_data.in_link(),
        "data_is_missing": own_data.is_missing(),
        "go_to": st.session_state.pop("go-to", None),
    }
    component(KEY)(key=KEY, data=data, on_data_change=_take_data, on_share_change=_note_share)
    if asked := st.session_state.pop("share", None):
        from .sharing import share  # Only now, to keep the launch short.

        # A link sends the room home with the picture, not with the projector's settings.
        parameters = {name: text for name, text in st.query_params.items() if name not in ("present", SCENE.name)}
        share(scenes.Scene(title, parameters, asked["stage"], own_data.in_use()), asked["address"])


def _note_share() -> None:
    reruns.mark_stale()
    st.session_state["share"] = st.session_state[KEY]["share"]


def _take_data() -> None:
    reruns.mark_stale()
    part = st.session_state[KEY]["data"]
    try:
        own_data.keep(scenes.unpack_data(part), part)
        settings.link_faults().clear()
    except DataProblem as problem:
        st.query_params.pop("data", None)
        settings.link_faults()["data"] = str(problem)
