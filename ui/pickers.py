"""Choosing the data and the noise."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import streamlit as st

from core import DATASETS, FAMILIES, Dataset, Noise, family, generate, load
from core.arrays import Floats
from core.datasets import MOST_GENERATED

from . import own_data, settings
from .memo import latest

GENERATED = "generated"
TITLES = {name: about.title for name, about in DATASETS.items()} | {GENERATED: "Generated…"}
NOISE_LABELS = {name: noise.label for name, noise in FAMILIES.items()}
USUAL_DF = 4.0
DF_STEPS = (1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 10.0, 15.0, 30.0, 100.0)


@dataclass(frozen=True, eq=False)
class Scatter:
    """A data set with one predictor chosen."""

    dataset: Dataset
    column: int = 0

    @property
    def x(self) -> Floats:
        return self.dataset.x[:, self.column]

    @property
    def y(self) -> Floats:
        return self.dataset.y

    @property
    def x_label(self) -> str:
        return self.dataset.about.x_labels[self.column]

    @property
    def y_label(self) -> str:
        return self.dataset.about.y_label

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.x.tobytes() + self.y.tobytes() + repr(self.dataset.about).encode()).hexdigest()[:16]


class DataChoice(settings.Choice):
    def parse(self, text: str) -> str:
        if text == own_data.NAME and text not in self.options:
            # The parameter stays in the address, as the link may yet deliver the data.
            settings.link_faults()[self.name] = own_data.MISSING
            return self.default
        return super().parse(text)


def _titles() -> dict[str, str]:
    return {own_data.NAME: "Your data"} | TITLES if own_data.get() else TITLES


def _data_setting() -> DataChoice:
    return DataChoice("data", next(iter(TITLES)), _titles())


def choose_data(name: str) -> None:
    _data_setting().choose(name)
    st.query_params.pop("x", None)


def pick_data() -> Scatter:
    setting = _data_setting()
    name = st.selectbox(
        "Data",
        setting.options,
        format_func=_titles().__getitem__,
        width=350 if settings.PRESENT.value else 260,
        **setting.widget(),
    )
    own = own_data.get() if name == own_data.NAME else None
    dataset = own or (_generated() if name == GENERATED else load(name))
    labels = dataset.about.x_labels
    column = 0
    if len(labels) > 1:
        with st.popover("Choose x"):
            column = int(settings.menu("x", "Predictor", {str(i + 1): label for i, label in enumerate(labels)})) - 1
    return latest("scatter", (dataset, column), lambda: Scatter(dataset, column))


def data_shortcuts(label: str, labels: Mapping[str, str]) -> None:
    """One-click buttons for a few of the data sets."""
    setting = _data_setting()
    tie = setting.tie("data-shortcut", setting.value if setting.value in labels else None)
    st.pills(label, labels, wrap=True, format_func=labels.__getitem__, label_visibility="collapsed", **tie)


def _generated() -> Dataset:
    with st.popover("Recipe"):
        left, right = st.columns(2)
        with left:
            n = settings.number("n", f"Points (up to {MOST_GENERATED:,})", 30, 3, MOST_GENERATED, step=10)
            intercept = settings.number("true_intercept", "True intercept", 1.0, -1e6, 1e6, step=0.5, format="%g")
            noise = family(settings.menu("true_noise", "True noise", NOISE_LABELS))
        with right:
            seed = settings.number("seed", "Seed", 1, 0, 2**32 - 1)
            slope = settings.number("true_slope", "True slope", 0.8, -1e6, 1e6, step=0.1, format="%g")
            scale = settings.number("true_scale", "True scale", 1.0, 0.001, 1e6, step=0.25, format="%g")
        if noise.takes_df:
            noise = noise.with_df(settings.stepped("true_df", "True degrees of freedom", USUAL_DF, DF_STEPS))
    recipe = (n, intercept, slope, noise)
    return latest("generated", (recipe, scale, seed), lambda: generate(*recipe, scale=scale, seed=seed))


def pick_noise() -> Noise:
    noise = family(settings.choice("noise", "Noise", NOISE_LABELS))
    return noise.with_df(pick_df()) if noise.takes_df else noise


def current_df() -> float:
    return settings.Number("df", USUAL_DF, DF_STEPS[0], DF_STEPS[-1]).value


def pick_df() -> float:
    label = "Degrees of freedom, ν"
    return settings.stepped(
        "df", label, USUAL_DF, DF_STEPS, format_func="ν = {:g} df".format, width=105, label_visibility="collapsed"
    )
