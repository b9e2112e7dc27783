"""Making sure that a change to the page reruns the page.

Streamlit sends changes made in the same instant together. If one of them is a stage's, only that stage is run again.
"""

import streamlit as st

KEY = "page-is-stale"


def mark_stale() -> None:
    st.session_state[KEY] = True


def mark_fresh() -> None:
    st.session_state[KEY] = False


def rerun_if_stale() -> None:
    if st.session_state.get(KEY):
        st.rerun()
