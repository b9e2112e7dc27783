"""Places on a Streamlit page that the modules in static/slots/ fill, and what each is told."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar

import streamlit as st

from lessons.common.messages import pack
from lessons.common.questions import Posed
from lessons.common.words import Prompt
from server.assets import STATIC, static_root


@dataclass(frozen=True)
class Slot:
    module: ClassVar[str]
    tells: ClassVar[tuple[str, ...]] = ()  # The values that it may send back.

    def mount(self) -> Any:
        """Returns the values that it has sent."""
        data = {"module": f"{static_root()}slots/{self.module}.js", "props": json.loads(pack(self))}
        listeners = {f"on_{name}_change": lambda: None for name in self.tells}
        return _component()(key=f"lab-{self.module}", data=data, **listeners)


@dataclass(frozen=True)
class StageSlot(Slot):
    module = "stage"
    part: str
    picture: str
    parameters: dict[str, str]
    table: str
    query: dict[str, str]  # The whole of it, to tell whether the address has moved on.
    presenting: bool
    data_is_missing: bool


@dataclass(frozen=True)
class PromptSlot(Slot):
    module = "prompt"
    part: str
    prediction: Posed | None
    prompt: Prompt
    shows_outcome: bool | None


@dataclass(frozen=True)
class ChecksSlot(Slot):
    module = "checks"
    part: str


@dataclass(frozen=True)
class FollowUpSlot(Slot):
    module = "follow-up"
    tells = ("request",)


@dataclass(frozen=True)
class PathSlot(Slot):
    module = "path"
    query: dict[str, str]


@cache
def _component() -> Any:
    """Inline, since it is what fetches all the rest."""
    loader, component = ((STATIC / name).read_text(encoding="utf-8") for name in ("loader.js", "slots/component.js"))
    script = loader + re.sub(r"^import .*$", "", component, flags=re.MULTILINE)
    return st.components.v2.component("slot", js=script, isolate_styles=False)
