"""The blocks that a lesson is made of. Presenter mode knows each, and enlarges or hides it."""

import html
from collections.abc import Mapping
from typing import TYPE_CHECKING

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from . import settings

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def workbench() -> tuple[DeltaGenerator, DeltaGenerator]:
    """The first screen of a lesson with no stage: room for charts, and a panel for controls and numbers."""
    bench = st.container(horizontal=True, key="workbench", gap="medium")
    return bench.container(key="picture", gap="xsmall"), bench.container(key="panel", gap="xsmall")


def chart(figure: "Figure", description: str) -> None:
    """`description` is one sentence on what it shows now, for a screen reader.

    In a workbench's picture, charts share its height. Elsewhere each keeps its own.
    """
    from .charts.style import finish  # Plotly is slow to import, and the first lesson does without it.

    st.html(f'<p class="spoken">{html.escape(description)}</p>')
    finish(figure, enlarged=settings.PRESENT.value)
    st.plotly_chart(figure, height="stretch", config={"displayModeBar": False})


def key_numbers(numbers: Mapping[str, str]) -> None:
    """Each number under its name."""
    entries = "".join(
        f"<div><dt>{html.escape(name)}</dt><dd>{html.escape(value)}</dd></div>" for name, value in numbers.items()
    )
    st.html(f'<dl class="key-numbers" aria-live="polite">{entries}</dl>')


def coach(lead: str, rest: str) -> None:
    """What to predict, try or notice."""
    st.html(f'<p class="coach"><b>{html.escape(lead)}</b> {html.escape(rest)}</p>')


def prose(title: str) -> DeltaGenerator:
    """A section below the first screen, for the student alone."""
    section = st.container(key=f"prose-{title}")
    section.header(title, anchor=False)
    return section


def explain(words: str, formula: str, title: str = "Why it happens") -> None:
    """A few sentences of Markdown beside a LaTeX formula. Never pass a user's text here."""
    left, right = prose(title).columns(2, gap="large", vertical_alignment="center")
    left.markdown(words)
    right.latex(formula)
