"""The choices that a link carries. The address and the widgets are two views of them."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from core import DATASETS, FAMILIES
from core.datasets import MOST_GENERATED

GENERATED = "generated"


@dataclass(frozen=True)
class Choice:
    default: str
    options: tuple[str, ...]

    def parse(self, text: str) -> str:
        if text not in self.options:
            raise ValueError("is not one of the choices")
        return text


@dataclass(frozen=True)
class Number:
    """Whole if its default is."""

    default: float
    least: float
    most: float

    def parse(self, text: str) -> float:
        try:
            value = type(self.default)(text)
        except ValueError:
            value = float("nan")
        if not self.least <= value <= self.most:
            kind = "whole number" if isinstance(self.default, int) else "number"
            raise ValueError(f"must be a {kind} from {self.least:,.10g} to {self.most:,.10g}")
        return value


NUMBERS = {
    "x": Number(1, 1, max(len(about.x_labels) for about in DATASETS.values())),
    "df": Number(4.0, 1.0, 100.0),
    "n": Number(30, 3, MOST_GENERATED),
    "seed": Number(1, 0, 2**32 - 1),
    "true_intercept": Number(1.0, -1e6, 1e6),
    "true_slope": Number(0.8, -1e6, 1e6),
    "true_scale": Number(1.0, 0.001, 1e6),
    "true_df": Number(4.0, 1.0, 100.0),
}
SETTINGS: dict[str, Choice | Number] = {
    "data": Choice("seedlings", (*DATASETS, GENERATED)),
    "noise": Choice("gaussian", tuple(FAMILIES)),
    "true_noise": Choice("gaussian", tuple(FAMILIES)),
    **NUMBERS,
}


def get(name: str) -> Any:
    return st.session_state.settings.get(name, SETTINGS[name].default)


def choose(name: str, value: object) -> None:
    st.session_state.settings[name] = value
    st.session_state.link_faults = []


def as_link() -> dict[str, str]:
    """Whatever differs from the defaults."""
    return {name: str(get(name)) for name, setting in SETTINGS.items() if get(name) != setting.default}


def follow_address() -> list[str]:
    """Adopt the address if it is new to us, or else bring it up to date. Returns what was wrong with it."""
    address = {name: text for name, text in st.query_params.items() if name in SETTINGS}
    if address != st.session_state.get("address"):
        st.session_state.settings, st.session_state.link_faults = {}, []
        for name, text in address.items():
            try:
                st.session_state.settings[name] = SETTINGS[name].parse(text)
            except ValueError as fault:
                st.session_state.link_faults.append(f"“{name}” {fault}")
    st.session_state.address = as_link()
    if address != as_link():
        others = {name: text for name, text in st.query_params.items() if name not in SETTINGS}
        st.query_params.from_dict(as_link() | others)
    return st.session_state.link_faults


def widget(name: str, key: str | None = None) -> dict[str, Any]:
    """The arguments that tie a widget to a setting."""
    key = key or f"setting-{name}"
    st.session_state[key] = get(name)

    def on_change() -> None:
        if st.session_state[key] is not None:
            choose(name, st.session_state[key])

    return {"key": key, "on_change": on_change}


def number_input(name: str, label: str, **options: Any) -> Any:
    limits = NUMBERS[name]
    return st.number_input(label, limits.least, limits.most, **options, **widget(name))


def shortcuts(name: str, label: str, options: dict[str, str]) -> None:
    """One-click buttons for some of a setting's values."""
    tie = widget(name, key=f"shortcut-{name}")
    if get(name) not in options:
        st.session_state[tie["key"]] = None
    st.pills(label, options, format_func=options.__getitem__, label_visibility="collapsed", **tie)
