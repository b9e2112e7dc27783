"""The three stages of Why Gaussian."""

from functools import cache

import numpy as np
import streamlit as st

from core.draws import Draws
from core.framing import Range
from core.lessons.gaussian import GAUSSIAN, bell
from core.lessons.tails import share_beyond

from ..palette import pen
from . import bridge
from .bridge import Json

# The grips put σ's handle seven tenths of the way across, so a curve stands there.
STORY_X = (1.0, 2.5, 4.0, 5.5, 7.0, 8.5)
STORY_SAMPLES = 1000
STORY_OPENING = {
    "x_label": "Age (days)",
    "y_label": "Height (cm)",
    "x_view": Range(0, 10),
    "y_view": Range(0, 14),
    "x_origin": 5,
    "most_added": 0,
    "line": (7.0, 0.6),
    "scale": 1.2,
}

BELL_AT = np.linspace(-4, 4, 81)
BELL = {"at": BELL_AT, "density": bell(BELL_AT), "pen": pen(GAUSSIAN)}


@st.fragment
def story_stage() -> None:
    bridge.show("story", bridge.read_request("story"), _story(), opening=STORY_OPENING)


@cache
def _story() -> Json:
    return {
        "noise": bridge.describe_noise(GAUSSIAN),
        "featured": [],
        "fits": None,
        "x": STORY_X,
        "errors": GAUSSIAN.sample(Draws(3), STORY_SAMPLES, len(STORY_X)).round(3),
        "bell": BELL,
        "within": 1 - share_beyond(GAUSSIAN, np.ones(1))[0],
    }
