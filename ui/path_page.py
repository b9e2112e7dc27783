"""The first page while it plays a path. The path has a frame of its own, so there is no heading and no sidebar."""

import streamlit as st

from .frame import dress
from .slots import PathSlot


def show_path() -> None:
    dress("Why squares?")
    PathSlot(st.query_params.to_dict()).mount()
