"""The three stages of Why Gaussian."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache

import numpy as np
import streamlit as st

from core import FAMILIES
from core.draws import Draws
from core.framing import Range
from core.lessons.central_limit import COPY_CHANCE, DOMINANCE, EDGES, FLAWS, TOTALS, add_up
from core.lessons.gaussian import GAUSSIAN, bell
from core.lessons.shapes import BarDensity, family_curve, family_entropy
from core.lessons.tails import share_beyond

from ..memo import latest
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

# The first of each is where the learner starts.
SOURCES = {
    "lopsided": (1, 0.55, 0.12, 0.04, 0.04, 0.08, 0.3, 0.16),
    "flat": (0.6,) * 8,
    "coin": (0, 0.9, 0, 0, 0, 0, 0.9, 0),
}
RIVALS = {
    "humps": (0.02, 0.05, 0.3, 0.7, 0.8, 0.45, 0.15, 0.08, 0.15, 0.4, 0.55, 0.4, 0.15, 0.04, 0.02),
    "flat": (0, 0, 0, *(0.55,) * 9, 0, 0, 0),
    "lopsided": (0, 0, 0, 0.9, 0.72, 0.55, 0.42, 0.3, 0.22, 0.15, 0.1, 0.07, 0.05, 0.03, 0.02),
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


@st.fragment
def bell_stage() -> None:
    request = bridge.read_request("bell")
    heights = _heights(request, SOURCES)
    flaw = next((name for name in FLAWS if name == request.state.get("flaw")), "none")
    piles = latest("bell", (heights, flaw), lambda: add_up(BarDensity.of(heights), FLAWS[flaw])) if any(heights) else []
    answer = {
        "flaw": flaw,
        "piles": [
            asdict(pile)
            | {"matches": pile.matches_bell, "walks": pile.walks.round(2), "density": pile.density.round(5)}
            for pile in piles
        ],
        "edges": EDGES,
        "bell": BELL,
    }
    opening = {"shapes": SOURCES, "totals": TOTALS, "copy_chance": COPY_CHANCE, "dominance": DOMINANCE}
    bridge.show("bell", request, answer, opening=opening)


@st.fragment
def entropy_stage() -> None:
    request = bridge.read_request("entropy")
    heights = _heights(request, RIVALS)
    area = sum(heights)
    shape = BarDensity.of(heights if area else RIVALS["flat"])
    answer = {
        "entropy": shape.entropy if area else None,
        "mean": shape.mean,
        "sd": shape.sd,
        "area": area,
        "climb": [(step.shares * min(area or 1, 1 / step.shares.max())).round(4) for step in shape.entropy_ascent()],
        "families": _family_entropies(),
        "bell": BELL,
    }
    bridge.show("entropy", request, answer, opening={"shapes": RIVALS})


@cache
def _family_entropies() -> list[Json]:
    """From the most to the least."""
    found = {noise: entropy for noise in FAMILIES.values() if (entropy := family_entropy(noise)) is not None}
    ranked = sorted(found, key=found.__getitem__, reverse=True)
    return [
        {"label": noise.label, "pen": pen(noise), "entropy": found[noise], "curve": family_curve(noise, BELL_AT)}
        for noise in ranked
    ]


def _heights(request: bridge.Request, shapes: Mapping[str, Sequence[float]]) -> list[float]:
    """The learner's bars, which arrive as one number each."""
    first = next(iter(shapes.values()))
    return [request.number(f"bar{i}", height, 0, 1) for i, height in enumerate(first)]
