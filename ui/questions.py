"""Check yourself: questions whose every answer says why."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from core.draws import Draws
from core.words import figure, parse_answer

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
        typed = st.text_input(f"**{posed.text}**", placeholder="A number", key=f"{place}-{attempt}", autocomplete="off")
        meanings = parse_answer(typed)
        if typed and not meanings:
            st.info("Type a number, such as 0.75, 3/4 or 75%.")
        elif meanings:
            right = any(math.isclose(given, posed.answer, rel_tol=0.02, abs_tol=1e-12) for given in meanings)
            _feedback(right, f"The answer is {figure(posed.answer)}.\n\n{posed.working}")
            st.button(
                "Try fresh numbers", key=f"{place}-again", on_click=st.session_state.update, args=[{place: attempt + 1}]
            )


def _feedback(right: bool, why: str) -> None:
    if right:
        st.success(f"**Right.** {why}")
    else:
        st.warning(f"**Not quite.** {why}")


@st.fragment
def check_yourself(*questions: Question | NumericQuestion) -> None:
    columns = prose("Check yourself").columns(len(questions), gap="large")
    for place, (column, question) in enumerate(zip(columns, questions, strict=True)):
        with column:
            question.ask(f"question-{st.session_state.lesson}-{st.query_params.get('part')}-{place}")
