"""Keeping other people's words from being read as markup."""

import html

import streamlit as st

from core.datasets import About

AIC_NOTE = (
    "AIC is 2 × parameters − 2 × log-likelihood, and lower is better. It counts the scale as a parameter, "
    "as R does; Python's statsmodels does not, and prints 2 less."
)


def small_print(text: str) -> None:
    # Markdown finds links, emoji and colours even in escaped text; st.html does not.
    st.html(f'<p class="small-print">{html.escape(text)}</p>')


def describe(about: About) -> None:
    small_print(f"{about.notice} {about.source}")


def alert(text: str) -> None:
    st.html(f'<p class="alert" role="alert">{html.escape(text)}</p>')
