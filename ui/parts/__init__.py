"""The parts of each lesson: a folder for each page, and in it a module for each part."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons.course import lessons
from ui import renderer
from ui.frame import parts
from ui.pickers import Scatter
from ui.text import small_print


@dataclass(frozen=True)
class Part:
    label: str
    show: Callable[..., None] | None  # None once it has moved to lessons/.
    pickers: Sequence[Callable[[], object]] = ()  # They stand in the heading, and `show` is given what they return.


def show_part(heading: DeltaGenerator, contents: Mapping[str, Part]) -> None:
    """`contents` is keyed by each part's name in a link."""
    name = parts(heading, {name: part.label for name, part in contents.items()})
    part = contents[name]
    if not part.show:
        renderer.show_part(heading, lessons()[st.session_state.lesson], name)
        return
    with heading:
        picked = [pick() for pick in part.pickers]
    part.show(*picked)


def describe_current(data: Scatter) -> None:
    """Most parts make up their own points, so each one that follows the Data menu says that it does."""
    about = data.dataset.about
    small_print(f"This part uses the current data. {about.notice} {about.source}")
