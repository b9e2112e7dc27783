"""The app: Streamlit's pages, and our own routes beside them."""

from pathlib import Path

import streamlit as st

from server.routes import ROUTES, UnderPrefix

app = st.App(
    Path(__file__).with_name("first_page.py"),
    routes=[UnderPrefix(st.get_option("server.baseUrlPath"), ROUTES)],
)
