"""The blocks that a lesson is made of. Presenter mode knows each, and enlarges or hides it."""

import html
from collections.abc import Mapping, Sequence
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


def chart(figure: "Figure", description: str, saved_as: str = "") -> None:
    """`description` is one sentence on what it shows now, for a screen reader.

    In a workbench's picture, charts share its height. Elsewhere each keeps its own.
    With `saved_as`, it can be downloaded as a PNG of that name.
    """
    from .charts.style import finish  # Plotly is slow to import, and the first lesson does without it.

    st.html(f'<p class="spoken">{html.escape(description)}</p>')
    finish(figure, enlarged=settings.PRESENT.value)
    download = {"modeBarButtons": [["toImage"]], "toImageButtonOptions": {"filename": saved_as, "scale": 2}}
    st.plotly_chart(
        figure, height="stretch", config={"displayModeBar": bool(saved_as), "displaylogo": False, **download}
    )


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """A small table of plain text, whose first column names its rows."""

    def cells(row: Sequence[str], tag: str) -> str:
        return "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in row)

    body = "".join(f"<tr>{cells(row[:1], 'th')}{cells(row[1:], 'td')}</tr>" for row in rows)
    head = f"<thead><tr>{cells(header, 'th')}</tr></thead>"
    st.html(f'<div class="report" tabindex="0"><table>{head}<tbody>{body}</tbody></table></div>')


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
