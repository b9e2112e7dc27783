"""Choosing the sheet, y, x and logarithms."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from core import DataProblem
from core.datasets import MOST_PREDICTORS
from core.selecting import Selection, number_columns, predictor_columns

from ...text import alert
from .source import Adopted, adopt, propose

QUESTIONS = {"decimal", "day_first", "header"}  # What the reader may ask, by its arguments' names.


def choose_columns(current: Adopted) -> None:
    """The widgets always show the selection in use. One that cannot be fitted is refused with its reason."""
    table, chosen = current.table, current.selection

    def tie(key: str, value: object, change: Callable[[Any], Selection | None]) -> dict[str, Any]:
        def on_change() -> None:
            try:
                if selection := change(st.session_state[key]):
                    adopt(current.offer, table, selection)
            except DataProblem as problem:
                st.session_state["columns-problem"] = str(problem)

        st.session_state[key] = value
        return {"key": key, "on_change": on_change}

    def with_sheet(sheet: str) -> None:
        propose(replace(current.offer, answers={"sheet": sheet}))

    def with_y(y: str) -> Selection:
        return replace(chosen, y=y, x=tuple(chosen.y if name == y else name for name in chosen.x))

    def with_x(x: str) -> Selection:
        swapped = x == chosen.y and chosen.x[0] in numbers
        return replace(chosen, y=chosen.x[0] if swapped else chosen.y, x=tuple(dict.fromkeys([x, *chosen.x[1:]])))

    numbers, predictors = number_columns(table.frame), predictor_columns(table.frame)
    if len(table.sheets) > 1:
        st.selectbox("Sheet", table.sheets, **tie("sheet", table.sheet, with_sheet))
    if QUESTIONS & current.offer.answers.keys():
        unasked = {name: answer for name, answer in current.offer.answers.items() if name not in QUESTIONS}
        again = replace(current.offer, answers=unasked)
        st.button("Change my answer", on_click=propose, args=(again,))
    with st.container(horizontal=True, wrap=False):
        st.selectbox("x", predictors, **tie("x-column", chosen.x[0], with_x))
        st.selectbox("y", numbers, **tie("y-column", chosen.y, with_y))
    with st.popover("More predictors and logs", width="stretch"):
        st.multiselect(
            "More predictors",
            [name for name in predictors if name not in (chosen.y, chosen.x[0])],
            max_selections=MOST_PREDICTORS - 1,
            **tie("more-columns", list(chosen.x[1:]), lambda more: replace(chosen, x=(chosen.x[0], *more))),
        )
        in_use = [name for name in (*chosen.x, chosen.y) if name in numbers]
        logged = [name for name in chosen.logged if name in in_use]
        st.multiselect(
            "Take the log of", in_use, **tie("logs", logged, lambda names: replace(chosen, logged=tuple(names)))
        )
    if problem := st.session_state.pop("columns-problem", None):
        alert(problem)
