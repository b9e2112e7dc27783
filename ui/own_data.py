"""The learner's own data. It lives in their session, and enters a link only if they choose that."""

import streamlit as st

from core import Dataset
from lessons.common import tables
from lessons.common.data import Scatter

NAME = "yours"  # Its name in the data picker and in a link.
MISSING = "it names someone's own data, which it does not hold. Bring that in on Your data"


def get() -> Dataset | None:
    return st.session_state.get("own-data")


def keep(dataset: Dataset, in_link: str = "") -> None:
    """`in_link` is the data as a link holds it, if its owner has put it in one."""
    if dataset is not get():
        st.session_state["own-data-key"] = tables.hold(dataset)
    st.session_state["own-data"] = dataset
    st.session_state["own-data-in-link"] = in_link


def key() -> str:
    return st.session_state.get("own-data-key", "") if get() else ""


def scatters() -> tuple[Scatter, ...]:
    return tables.find(key())


def in_use() -> Dataset | None:
    return get() if st.query_params.get("data") == NAME else None


def is_missing() -> bool:
    return st.query_params.get("data") == NAME and not get()


def in_link() -> str:
    return st.session_state["own-data-in-link"] if in_use() else ""
