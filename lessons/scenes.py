"""Scenes as links and as files. docs/sharing.md gives the format, which every later release must still open."""

import base64
import json
import zlib
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import numpy as np

from core import DataProblem, Dataset, fit
from core.arrays import numbers
from core.datasets import MOST_PREDICTORS, About
from core.dates import SECONDS, Calendar

from . import course
from .common.messages import unpack

Json = dict[str, Any]
FORMAT, VERSION = "likelihood-lab-scene", 1
MOST_VALUES_IN_LINK = 2000
MOST_LINK_CHARACTERS = 60_000  # For the stage's part, and again for the data's.
MOST_VALUES_IN_FILE = 1_500_000  # However long their digits, this many fit within the size below.
MOST_FILE_BYTES = 50_000_000
DAMAGE = (ValueError, TypeError, KeyError, IndexError, AttributeError, RecursionError, OverflowError, zlib.error)


@dataclass(frozen=True)
class Scene:
    lesson: str
    parameters: dict[str, str] = field(default_factory=dict)
    stage: Json | None = None  # The browser's own account of the line, the moved points and the switches.
    data: Dataset | None = None

    def link(self, data_part: str = "") -> str:
        """Relative to the app's address."""
        query = f"?{urlencode(self.parameters)}" if self.parameters else ""
        stage = "" if self.stage is None else _to_base64(_compact(self.stage))
        fragment = f"#v{VERSION}.{stage}.{data_part}".rstrip(".") if stage or data_part else ""
        return course.page(self.lesson) + query + fragment

    def file(self) -> bytes:
        data = self.data and _describe(self.data)
        contents = {"lesson": self.lesson, "parameters": self.parameters, "stage": self.stage, "data": data}
        return _compact({"format": FORMAT, "version": VERSION} | contents)


def values_in(data: Dataset) -> int:
    return data.x.size + data.y.size


def open_file(content: bytes) -> Scene:
    if len(content) > MOST_FILE_BYTES:
        raise DataProblem(f"A scene file may be at most {MOST_FILE_BYTES // 1_000_000} MB.")
    try:
        saved = unpack(content)
        version = int(saved["version"]) if saved["format"] == FORMAT else 0
        if version == VERSION:
            scene = Scene(
                saved["lesson"],
                {name: str(text) for name, text in saved["parameters"].items()},
                saved["stage"] and dict(saved["stage"]),
                saved["data"] and _dataset(saved["data"]),
            )
            if scene.lesson in course.titles() and len(scene.link()) < 2 * MOST_LINK_CHARACTERS:
                return scene
    except DAMAGE:
        version = 0
    if version > VERSION:
        raise DataProblem("This scene was saved by a newer Likelihood Lab. Upgrade to open it.")
    raise DataProblem("This file is damaged, or is not a saved scene.")


def pack_data(data: Dataset) -> str:
    """As a link holds it. A browser keeps a scene file's data in this form too, however long."""
    effort = 9 if values_in(data) <= MOST_VALUES_IN_LINK else 1
    return _to_base64(zlib.compress(_compact(_describe(data)), effort))


def unpack_data(part: str) -> Dataset:
    try:
        packed = base64.urlsafe_b64decode(part + "==")
        # The bound cuts oversized data short, and what is cut short is no longer JSON.
        return _dataset(unpack(zlib.decompressobj().decompress(packed, MOST_FILE_BYTES)))
    except DAMAGE:
        raise DataProblem("The data in this link is damaged or cut short, so it cannot be shown.") from None


def _describe(data: Dataset) -> Json:
    about = data.about
    predictors = [
        {"label": label, "values": data.x[:, i].tolist(), "calendar": about.calendar(i) and vars(about.calendar(i))}
        for i, label in enumerate(about.x_labels)
    ]
    response = {"label": about.y_label, "values": data.y.tolist()}
    return {"x": predictors, "y": response, "rows": data.row_numbers.tolist()}


def _dataset(saved: Json) -> Dataset:
    predictors = saved["x"]
    x = numbers([column["values"] for column in predictors], "x").T
    y = numbers(saved["y"]["values"], "y")
    calendars = tuple(column["calendar"] and _calendar(**column["calendar"]) for column in predictors)
    rows = np.array(saved["rows"], dtype=np.intp).reshape(len(y))
    if x.ndim != 2 or y.ndim != 1 or x.shape[1] > MOST_PREDICTORS or x.size + y.size > MOST_VALUES_IN_FILE:
        raise ValueError
    fit(x, y)  # For its refusals alone.
    labels = tuple(str(column["label"]) for column in predictors)
    return Dataset(About("Your data", labels, str(saved["y"]["label"]), calendars=calendars, private=True), x, y, rows)


def _calendar(first_day: str, unit: str) -> Calendar:
    if unit not in SECONDS or np.isnat(np.datetime64(first_day, "D")):
        raise ValueError
    return Calendar(first_day, unit)


def _compact(value: Json) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()


def _to_base64(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).decode().rstrip("=")
