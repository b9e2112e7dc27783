"""Check yourself: questions whose every answer says why."""

from dataclasses import dataclass

import streamlit as st


@dataclass(frozen=True)
class Question:
    text: str
    answers: dict[str, str]  # Each answer, and why it is right or wrong.
    right: str


@st.fragment
def check_yourself(*questions: Question) -> None:
    st.header("Check yourself", anchor=False)
    for column, question in zip(st.columns(len(questions), gap="large"), questions, strict=True):
        answer = column.radio(f"**{question.text}**", question.answers, index=None)
        if answer == question.right:
            column.success(f"**Yes.** {question.answers[answer]}")
        elif answer is not None:
            column.warning(f"**Not quite.** {question.answers[answer]}")
