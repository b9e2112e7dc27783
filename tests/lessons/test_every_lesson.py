"""Every part of every lesson, under every choice, at the ends of every control, and on awkward data.

Parts, controls and stages are found by watching what a page reads, so a new one is covered as soon as it exists.
Each value of each control is tried at least once in each part, in seeded company. SWEEP=full tries every combination.
"""

import base64
import itertools
import json
import os
import random
import re
import struct
from dataclasses import dataclass, field
from unittest.mock import patch

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from core.selecting import Selection, select
from ui import layout, lessons, own_data, settings
from ui.stages import bridge

FULL = os.environ.get("SWEEP") == "full"
FRAME = {"part", "present", "scene"}  # Every page reads these.

MARK = "Zq"
MARKUP = "<b>Zq</b> $Zq$ **Zq** [Zq](Zq) %{y}Zq \\Zq"
LIVE_MARKUP = {"html": ("<b>Zq",), "plotly_chart": ("<b>Zq", "$Zq", "%{y}Zq")}
NOT_A_NUMBER = re.compile(r"\b(nan|NaN|NaT|inf|Infinity|None)\b")

X = np.arange(1.0, 13)
Y = np.array([2.0, 1, 4, 3, 7, 5, 6, 11, 8, 9, 13, 10])
AWKWARD = {
    "three points": {"x": X[:3], "y": Y[:3]},
    "on a line": {"x": X, "y": 0.1 + 0.3 * X},
    "constant y": {"x": X, "y": np.full(12, 0.7)},
    "nearly one x": {"x": np.append(np.full(11, 5.0), 5.000001), "y": Y},
    "x near 1e15": {"x": 1e15 + X, "y": Y},
    "y near 1e15": {"x": X, "y": 1e15 + Y},
    "tiny": {"x": 1e-9 * X, "y": 1e-9 * Y},
    "dates": {"day": pd.date_range("2024-01-30", periods=12), "y": Y},
    "three predictors": {"a": X, "b": X % 2, "c": X**2 % 7, "y": Y},
    "markup": {f"x {MARKUP}": X, f"w {MARKUP}": X % 5, f"y {MARKUP}": Y},
}

# What a mangled link could put in a stage's state, and do to its points.
HUGE = 9e99  # The most that the browser lets through.
MANGLED = (-1e300, 0, HUGE, "text", [HUGE, -HUGE], [1, 2, 3])
EDITS = (
    {"0": [HUGE, -HUGE], "1": [-HUGE, HUGE]},
    {str(number): None for number in range(-1, 600)},
    {str(number): [2, number % 2] for number in range(600)},
)
MOST_BYTES = 2_000_000  # In an answer. With no clock to watch, this stands for the work done.


def own(name):
    frame = pd.DataFrame(AWKWARD[name])
    return select(frame, Selection(frame.columns[-1], tuple(frame.columns[:-1]))).dataset


@dataclass
class Visit:
    """One learner's session, with what its last run read and sent."""

    title: str
    app: AppTest = field(init=False)
    controls: dict = field(default_factory=dict)
    messages: dict = field(default_factory=dict)

    def __post_init__(self):
        self.app = AppTest.from_file(str(lessons.ROOT / "first_page.py"), default_timeout=60)
        if self.title != lessons.FIRST:
            self.app.switch_page(lessons.script(self.title))

    def open(self, link, requests=()):
        link = {name: str(value) for name, value in link.items()}
        if link.get("data") in AWKWARD:
            self.app.session_state["own-data"] = own(link["data"])
            self.app.session_state["own-data-in-link"] = ""
            link["data"] = own_data.NAME
        for stage, request in (dict.fromkeys(self.messages) | dict(requests)).items():
            self.app.session_state[stage] = {"request": request}
        self.app.query_params = link
        self.controls, self.messages = {}, {}
        read = settings.Setting.value.fget

        @property
        def watched(setting):
            self.controls[setting.name] = setting
            return read(setting)

        with patch.object(settings.Setting, "value", watched), patch.object(bridge, "component", self._stage):
            self.app.run()
        return self

    def _stage(self, name):
        return lambda data, **_: self.messages.update({name: data})

    def message(self, stage):
        (length,) = struct.unpack_from("<I", self.messages[stage])
        return json.loads(self.messages[stage][4 : 4 + length])

    def elements(self):
        return [node for node in self.app.main if not hasattr(node, "children")]

    def faults(self):
        for error in self.app.exception:
            yield f"traceback (see the log): {error.message[:80]}"
        for element in self.elements():
            for text in words_in(element):
                yield from (f"“{word}” in {text[:200]}" for word in NOT_A_NUMBER.findall(text))
                if any(markup in text for markup in LIVE_MARKUP.get(element.type, (MARK,))):
                    yield f"a name is markup in {element.type}: {text[:200]}"
            if element.type == "plotly_chart":
                yield from chart_faults(json.loads(element.proto.spec))
        for stage, sent in self.messages.items():
            message = self.message(stage)  # Packing it has already refused any NaN among its numbers.
            message["answer"].get("remedies", {}).pop("none", None)  # A button is called None.
            yield from (f"{stage} was sent {text}" for text in strings(message) if NOT_A_NUMBER.search(text))
            if message["opening"] is None and len(sent) > MOST_BYTES:
                yield f"{stage} was sent {len(sent):,} bytes"


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def words_in(element):
    """Whatever the browser will read as HTML, Markdown, LaTeX or Plotly's own markup."""
    proto = element.proto
    if element.type == "plotly_chart":
        figure = json.loads(proto.spec)
        traces = [{name: trace[name] for name in trace.keys() - {"x", "y"}} for trace in figure["data"]]
        return list(strings([traces, figure["layout"] | {"template": ""}]))
    texts = [getattr(proto, name, "") for name in ("body", "label", "help")]
    if element.type in ("radio", "button_group"):
        texts += map(str, proto.options)
    return [text for text in texts if not text.startswith("<style")]


def chart_faults(figure):
    drawn = 0
    for trace in figure["data"]:
        places = np.array([numbers(trace[axis]) for axis in "xy"])
        whole = np.isfinite(places).all(axis=0)
        drawn += whole.sum()
        has_gaps = trace.get("mode") == "lines" and whole.sum() >= 2 and not np.isinf(places).any()
        if not (whole.all() or has_gaps):
            yield f"a chart's trace is not finite: {trace.get('name')}"
    if drawn < 2:
        yield "a chart is empty"


def numbers(values):
    if isinstance(values, dict):
        return np.frombuffer(base64.b64decode(values["bdata"]), values["dtype"]).astype(float)
    if values and isinstance(values[0], str):
        return (np.array(values, "M8[s]") - np.datetime64(0, "s")) / np.timedelta64(1, "s")
    return np.array(values, float)


def values_of(control):
    if isinstance(control, settings.Number):
        return sorted({control.least, control.default, control.most})
    if isinstance(control, settings.Switch):
        return [False, True]
    return [name for name in control.options if name != own_data.NAME] + list(AWKWARD) * (control.name == "data")


def combinations(choices, shuffler):
    """As few as will show each value once."""
    count = max(map(len, choices.values()))
    columns = [itertools.cycle(shuffler.sample(values, len(values))) for values in choices.values()]
    return itertools.islice(zip(*columns, strict=True), count)


def explore(visit, link, shuffler, known):
    """Opens the link, then varies each control that it brings to light. Yields each link while it is open."""
    visit.open(link)
    yield link
    choices = {name: values_of(control) for name, control in visit.controls.items() if name not in known}
    if choices:
        every = FULL and "n" not in choices  # The recipe for generated data alone has hundreds of combinations.
        known = set(known) if FULL else known  # Unless every combination is wanted, once in a part will do.
        known.update(choices)
        rows = itertools.product(*choices.values()) if every else combinations(choices, shuffler)
        for row in rows:
            yield from explore(visit, link | dict(zip(choices, row, strict=True)), shuffler, known)


def parts_of(visit):
    control = visit.open({}).controls.get("part")
    return [{"part": part} for part in control.options] if control else [{}]


class Answering(dict):
    """A stage's state that makes up a value for whichever name it is asked for."""

    def __init__(self, make):
        super().__init__()
        self.make = make

    def get(self, name, default=None):
        return self.setdefault(name, self.make())


def mangled_requests(shuffler, has_points):
    yield from ((Answering(lambda value=value: value), {}) for value in MANGLED)
    yield from ((Answering(lambda: shuffler.choice(MANGLED[:3])), {}) for _ in range(2))
    yield from (({}, edits) for edits in EDITS if has_points)


@pytest.fixture(scope="module", params=lessons.titles())
def visit(request):
    """One for each lesson, since starting a session takes as long as ten runs."""
    return Visit(request.param)


def test_every_control_and_data_set(visit):
    faults = []
    for part in parts_of(visit):
        for link in explore(visit, part, random.Random(f"{visit.title}{part}"), set(FRAME)):
            faults += [f"{link}: {fault}" for fault in visit.faults()]
    assert not faults, "\n".join(faults)


def test_every_stage_answers_a_mangled_link(visit):
    faults = []
    for part in parts_of(visit):
        for stage in visit.open(part).messages:
            data = visit.open(part).message(stage)["data"]
            for state, edits in mangled_requests(random.Random(stage), has_points=data != "none"):
                visit.open(part, {stage: {"serial": 7, "data": data, "state": state, "edits": edits}})
                found = list(visit.faults())
                if stage not in visit.messages or visit.message(stage)["opening"] is not None:
                    found.append("the request was not answered")
                faults += [f"{stage} with {state or str(edits)[:40]}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_every_part_opens_cleanly_and_its_questions_give_feedback(visit):
    app = visit.app
    for part in parts_of(visit):
        assert not list(visit.open(part | {"present": True}).faults())
        said = " ".join(text for element in visit.open(part).elements() for text in words_in(element))
        assert 'role="alert"' not in said
        questions = [box for box in (*app.radio, *app.text_input) if box.key.startswith("question")]
        if part:
            assert app.latex
            assert 2 <= len(questions) <= 3
            assert ("uses the current data" in said) == ("data" in visit.controls)
        for question in questions:
            question.set_value(question.options[0] if question.type == "radio" else "1")
        assert not list(visit.open(part).faults())
        assert len(app.success) + len(app.warning) == len(questions)


def test_the_sweep_notices_each_kind_of_fault(monkeypatch):
    def faulty(*_):
        st.markdown(f"The slope of {MARKUP} is {np.nan}.")
        st.plotly_chart(go.Figure(go.Scatter(x=X, y=np.inf * X, mode="markers")))
        raise ZeroDivisionError

    monkeypatch.setattr(layout, "explain", faulty)
    found = " ".join(Visit(lessons.FIRST).open({}).faults())
    for fault in ("traceback", "“nan”", "a name is markup", "not finite", "is empty"):
        assert fault in found
