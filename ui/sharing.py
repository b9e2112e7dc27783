"""The Share dialog: this scene as a link, a QR code or a file, and opening a saved one."""

import html
from dataclasses import replace
from urllib.parse import urlsplit

import segno
import streamlit as st

from core import DataProblem, Dataset

from . import own_data, scenes, settings
from .scenes import Scene
from .text import alert, small_print

MOST_QR_CHARACTERS = 1200  # A denser code is hard to scan from across a room.
COPY_BUTTON = '<button class="command" data-command="copy">Copy the link</button>'
THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


@st.dialog("Share this scene", width="large", on_dismiss="rerun")
def share(scene: Scene, app_address: str) -> None:
    words, code = st.columns([1, 1], gap="medium")
    with words:
        if scene.data:
            _offer_data(scene.data)
        # Even a line or a moved point says something about private data.
        public = scene if own_data.in_link() or not scene.data else replace(scene, stage=None)
        link = app_address + public.link(own_data.in_link())
        st.html(f'<code class="link">{html.escape(link)}</code>{COPY_BUTTON}')
        if urlsplit(app_address).hostname in THIS_MACHINE:
            alert("This link works only on this machine. To serve a room, start the app with --classroom.")
        _save(scene)
        _open()
    with code:
        if len(link) <= MOST_QR_CHARACTERS:
            picture = segno.make_qr(link, error="L").svg_data_uri(light="#fff", omitsize=True)
            st.html(f'<img class="qr" alt="QR code of the link" src="{picture}">')
        else:
            small_print("This link is too long for a QR code. Send the link or the file instead.")


def _offer_data(data: Dataset) -> None:
    part = scenes.pack_data(data) if scenes.values_in(data) <= scenes.MOST_VALUES_IN_LINK else ""
    fits = 0 < len(part) <= scenes.MOST_LINK_CHARACTERS
    chosen = st.checkbox("Put my data in the link", bool(own_data.in_link()), disabled=not fits, key="data-in-link")
    own_data.keep(data, part if chosen else "")
    if not fits:
        small_print(f"A link holds at most {scenes.MOST_VALUES_IN_LINK:,} values. Save a file instead.")
    elif chosen:
        small_print("Anyone who has the link can read the columns in use.")
    else:
        small_print("Without your data, the link opens this lesson on sample data.")


def _save(scene: Scene) -> None:
    if scene.data and scenes.values_in(scene.data) > scenes.MOST_VALUES_IN_FILE:
        small_print(f"A scene file holds at most {scenes.MOST_VALUES_IN_FILE:,} values of data.")
        return
    label = "Save as a file, with my data" if scene.data else "Save as a file"
    st.download_button(label, scene.file, "scene.json", "application/json", on_click="ignore")


def _open() -> None:
    file = st.file_uploader("Open a saved scene", max_upload_size=scenes.MOST_FILE_BYTES // 1_000_000)
    if file is None:
        return
    try:
        scene = scenes.open_file(file.getvalue())
    except DataProblem as problem:
        alert(str(problem))
        return
    if scene.data:
        own_data.keep(scene.data)
    parameters = scene.parameters | ({"present": "true"} if settings.PRESENT.value else {})
    st.session_state["go-to"] = replace(scene, parameters=parameters, stage=scene.stage or {}).link()
    st.rerun()
