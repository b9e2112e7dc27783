"""Controls whose values live in the address, so that a link or a reload brings the same scene back."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import streamlit as st

from . import reruns

Value = TypeVar("Value")
Amount = TypeVar("Amount", int, float)

REPLACEMENTS = itertools.count()

# These follow the learner from lesson to lesson. Any other parameter is one lesson's own.
SHARED = {"data", "x", "n", "seed", "noise", "df", "present"}
SHARED |= {"true_intercept", "true_slope", "true_noise", "true_scale", "true_df"}


@dataclass(frozen=True)
class Setting(ABC, Generic[Value]):
    name: str
    default: Value

    @abstractmethod
    def parse(self, text: str) -> Value:
        """Raises ValueError, with words that complete a sentence about the parameter."""

    @property
    def value(self) -> Value:
        try:
            return self.parse(st.query_params[self.name]) if self.name in st.query_params else self.default
        except ValueError as fault:
            link_faults()[self.name] = f"“{self.name}” {fault}"
            del st.query_params[self.name]
            return self.default

    def choose(self, value: Value) -> None:
        link_faults().clear()
        reruns.mark_stale()
        if value == self.default:
            st.query_params.pop(self.name, None)
        else:
            st.query_params[self.name] = str(value).lower() if isinstance(value, bool) else str(value)

    def widget(self) -> dict[str, Any]:
        """The arguments that tie a Streamlit widget to this setting."""
        return self.tie(f"setting-{self.name}", self.value)

    def tie(self, name: str, shown: Value | None) -> dict[str, Any]:
        """A widget that must show another value is replaced, under a new key, and its old self is ignored.

        If it were only set, a stage's next request could carry its old value, and be taken for a choice.
        """
        keys = st.session_state.setdefault("widget-keys", {})
        key = keys.get(name, name)
        if st.session_state.get(key, shown) != shown:
            key = keys[name] = f"{name}--{next(REPLACEMENTS)}"
        st.session_state[key] = shown

        def on_change() -> None:
            if keys.get(name, name) == key and st.session_state[key] is not None:
                self.choose(st.session_state[key])

        return {"key": key, "on_change": on_change}


@dataclass(frozen=True)
class Choice(Setting[str]):
    options: Collection[str]

    def parse(self, text: str) -> str:
        if text not in self.options:
            raise ValueError("is not one of the choices")
        return text


class Switch(Setting[bool]):
    def parse(self, text: str) -> bool:
        if text.lower() not in ("true", "false", "1", "0"):
            raise ValueError("must be true or false")
        return text.lower() in ("true", "1")


@dataclass(frozen=True)
class Number(Setting[Amount]):
    """Whole if its default is."""

    least: Amount
    most: Amount

    def parse(self, text: str) -> Amount:
        try:
            value = type(self.default)(text)
            if self.least <= value <= self.most:
                return value
        except ValueError:
            pass
        kind = "whole number" if isinstance(self.default, int) else "number"
        raise ValueError(f"must be a {kind} from {self.least:,.10g} to {self.most:,.10g}")


PRESENT = Switch("present", False)


def link_faults() -> dict[str, str]:
    return st.session_state.setdefault("link-faults", {})


def shared() -> dict[str, str]:
    return {name: text for name, text in st.query_params.items() if name in SHARED}


def slider(name: str, label: str, default: Amount, least: Amount, most: Amount, **options: Any) -> Amount:
    return st.slider(label, least, most, **options, **Number(name, default, least, most).widget())


def stepped(name: str, label: str, default: Amount, steps: Sequence[Amount], **options: Any) -> Amount:
    """A slider over uneven steps. A link may name any value between the ends."""
    setting = Number(name, default, steps[0], steps[-1])
    offered: set[float] = {*steps, setting.value}
    st.select_slider(label, sorted(offered), **options, **setting.widget())
    return setting.value


def number(name: str, label: str, default: Amount, least: Amount, most: Amount, **options: Any) -> Amount:
    return st.number_input(label, least, most, **options, **Number(name, default, least, most).widget())


def choice(name: str, label: str, labels: Mapping[str, str], **options: Any) -> str:
    """A row of buttons. The first is the default."""
    setting = Choice(name, next(iter(labels)), labels)
    st.segmented_control(
        label, labels, format_func=labels.__getitem__, required=True, wrap=True, **options, **setting.widget()
    )
    return setting.value


def menu(name: str, label: str, labels: Mapping[str, str], **options: Any) -> str:
    """A drop-down list. The first is the default."""
    setting = Choice(name, next(iter(labels)), labels)
    st.selectbox(label, labels, format_func=labels.__getitem__, **options, **setting.widget())
    return setting.value


def toggle(name: str, label: str, default: bool = False, **options: Any) -> bool:
    return st.toggle(label, **options, **Switch(name, default).widget())


def redraw(label: str = "Draw again") -> int:
    """A button for fresh random numbers. Returns the seed to use."""
    seed = Number("draw", 1, 0, 2**32 - 1)
    st.button(label, on_click=lambda: seed.choose((seed.value + 1) % 2**32))
    return seed.value
