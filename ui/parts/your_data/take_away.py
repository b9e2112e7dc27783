"""The fit as files: its rows, its picture, and programs that find it again."""

import streamlit as st

from core import Dataset, Line
from core.export import FILE_NAME, as_csv, as_python, as_r

from ...text import small_print


def take_away(data: Dataset, lines: list[Line], best: Line) -> None:
    with st.container(horizontal=True):
        st.download_button(
            "Fitted values and residuals (CSV)", lambda: as_csv(data, lines), FILE_NAME, "text/csv", on_click="ignore"
        )
        st.html('<button class="command" data-command="picture">The picture (PNG)</button>', width="content")
    if not best.has_maximum and best.noise.line_depends_on_scale:
        small_print(f"There is no {best.noise.label} maximum for a program to find.")
        return
    tie = " Many lines tie, so it may find another that is just as good." if best.tied_coef is not None else ""
    small_print(
        f"Either program finds the {best.noise.label} fit again, from {FILE_NAME} in the same folder. "
        f"It stops if that file holds other data.{tie}"
    )
    programs = {"Python": ("fit.py", as_python(data, best)), "R": ("fit.R", as_r(data, best))}
    for tab, (language, (name, program)) in zip(st.tabs(list(programs)), programs.items(), strict=True):
        tab.download_button(f"The {language} program ({name})", program, name, "text/plain", on_click="ignore")
        tab.code(program, language.lower())
