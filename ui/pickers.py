"""Choosing the data and the noise."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

import streamlit as st

from core import DATASETS, FAMILIES, Dataset, Noise, family, generate, load
from core.arrays import Floats

from . import settings
from .memo import latest

DF_STEPS = (1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 10.0, 15.0, 30.0, 100.0)


@dataclass(frozen=True, eq=False)
class Scatter:
    """A data set with one predictor chosen."""

    dataset: Dataset
    column: int

    @property
    def x(self) -> Floats:
        return self.dataset.x[:, self.column]

    @property
    def y(self) -> Floats:
        return self.dataset.y

    @property
    def x_label(self) -> str:
        return self.dataset.about.x_labels[self.column]

    @cached_property
    def fingerprint(self) -> str:
        labels = repr((self.x_label, self.dataset.about)).encode()
        return hashlib.sha256(labels + self.x.tobytes() + self.y.tobytes()).hexdigest()[:16]


def pick_data() -> Scatter:
    titles = {name: about.title for name, about in DATASETS.items()} | {settings.GENERATED: "Generated…"}
    name = st.selectbox("Data", titles, format_func=titles.__getitem__, width=270, **settings.widget("data"))
    dataset = _generated() if name == settings.GENERATED else load(name)
    labels = dataset.about.x_labels
    column = min(settings.get("x"), len(labels)) - 1
    if len(labels) > 1:
        with st.popover("Choose x"):
            st.radio(
                "Predictor",
                range(1, len(labels) + 1),
                format_func=lambda x: labels[x - 1],
                **settings.widget("x"),
            )
    return latest("scatter", (dataset, column), lambda: Scatter(dataset, column))


def _generated() -> Dataset:
    with st.popover("Recipe"):
        left, right = st.columns(2)
        with left:
            n = settings.number_input("n", "Points (up to 100,000)", step=10)
            intercept = settings.number_input("true_intercept", "True intercept", step=0.5, format="%g")
            noise = st.selectbox("True noise", FAMILIES, format_func=_label, **settings.widget("true_noise"))
        with right:
            seed = settings.number_input("seed", "Seed")
            slope = settings.number_input("true_slope", "True slope", step=0.1, format="%g")
            scale = settings.number_input("true_scale", "True scale", step=0.25, format="%g")
        if family(noise).takes_df:
            settings.number_input("true_df", "True degrees of freedom", step=1.0, format="%g")
    recipe = (n, intercept, slope, noise, settings.get("true_df"))
    return latest("generated", (recipe, scale, seed), lambda: generate(*recipe, scale=scale, seed=seed))


def pick_noise() -> Noise:
    name = st.segmented_control(
        "Noise", FAMILIES, format_func=_label, required=True, **settings.widget("noise")
    )
    return family(name, pick_df() if family(name).takes_df else None)


def pick_df() -> float:
    steps = sorted({*DF_STEPS, settings.get("df")})
    return st.select_slider(
        "Degrees of freedom, ν",
        steps,
        format_func=lambda df: f"ν = {df:g}",
        width=130,
        label_visibility="collapsed",
        **settings.widget("df"),
    )


def _label(name: str) -> str:
    return FAMILIES[name].label
