"""Check yourself: questions whose every answer says why."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from core.draws import Draws
from core.words import figure

from .layout import prose


@dataclass(frozen=True)
class Question:
    text: str
    answers: dict[str, str]  # Each answer, and why it is right or wrong.
    right: str

    def ask(self, place: str) -> None:
        answer = st.radio(f"**{self.text}**", self.answers, index=None, key=f"{place}-{self.text}")
        if answer is not None:
            _feedback(answer == self.right, self.answers[answer])


@dataclass(frozen=True)
class Sum:
    text: str
    answer: float
    working: str  # How to get there.


@dataclass(frozen=True)
class NumericQuestion:
    """Can be tried again with fresh numbers. An answer within 2% is right."""

    make: Callable[[Draws], Sum]

    def ask(self, place: str) -> None:
        attempt = st.session_state.get(place, 0)
        posed = self.make(Draws(attempt))
        given = st.number_input(f"**{posed.text}**", value=None, format="%g", key=f"{place}-{attempt}")
        if given is not None:
            right = math.isclose(given, posed.answer, rel_tol=0.02, abs_tol=1e-12)
            _feedback(right, f"The answer is {figure(posed.answer)}.\n\n{posed.working}")
            st.button(
                "Try fresh numbers", key=f"{place}-again", on_click=st.session_state.update, args=[{place: attempt + 1}]
            )


def _feedback(right: bool, why: str) -> None:
    if right:
        st.success(f"**Yes.** {why}")
    else:
        st.warning(f"**Not quite.** {why}")


@st.fragment
def check_yourself(*questions: Question | NumericQuestion) -> None:
    columns = prose("Check yourself").columns(len(questions), gap="large")
    for place, (column, question) in enumerate(zip(columns, questions, strict=True)):
        with column:
            question.ask(f"question-{st.session_state.lesson}-{st.query_params.get('part')}-{place}")
