"""Own data as a picture shows it, so that a shared scene holds no removed point, nor a moved one's old place."""

from dataclasses import dataclass, field, replace

import numpy as np

from core import DataProblem, Dataset
from core.dates import Calendar
from core.points import Points

from .common.data import Scatter
from .common.given import DATA, OWN, Given
from .common.messages import pack, read, unpack
from .common.part import Stage
from .common.picture import Pair
from .runner import moves_on
from .scenes import Json, check_data


@dataclass(frozen=True)
class SavedLines:
    """Every line that a stage may hold in its state."""

    line: Pair | None = None
    guess: Pair | None = None


@dataclass(frozen=True)
class SavedStage:
    state: dict[str, object] = field(default_factory=dict)
    edits: dict[str, Pair | None] = field(default_factory=dict)
    selected: int | None = None


def as_shown(stage: Stage[object], data: Scatter, scene: Json) -> tuple[Json, Dataset]:
    """The edited points as data of their own, and the scene that makes the same picture on them. `data` has one x."""
    saved = read(SavedStage, scene)
    moves = moves_on(data, saved.edits)
    if all(number >= len(data.y) for number in moves):  # Added points hide nothing.
        return scene, data.dataset
    points = Points.edited(data.x, data.y, moves)
    edited = Dataset(data.dataset.about, points.x[:, None], points.y)
    try:
        check_data(edited)
    except DataProblem as problem:
        raise DataProblem(f"These points cannot be shared as they stand. {problem}") from None
    shown = Scatter(_redated(edited))

    # A scene leaves out whatever is as it opened, but other points open differently.
    opening = vars(stage.opening(Given({DATA.name: OWN}, (data,)))) if stage.opening else {}
    state = {name: opening[name] for name in ("line", "scale") if name in opening} | saved.state
    selected = opening.get("selected") if saved.selected is None else saved.selected

    # They have another origin too, at which a line has another height.
    to_new_origin = float((points.x[0] - data.origin) - (shown.x[0] - shown.origin))
    for name, line in vars(read(SavedLines, unpack(pack(state)))).items():
        if line:
            height, slope = line
            state[name] = [height + slope * to_new_origin, slope]

    same = {name: part for name, part in scene.items() if name not in ("edits", "selected")} | {"state": state}
    if selected in (numbers := points.numbers.tolist()):
        same["selected"] = numbers.index(selected)
    return same, shown.dataset


def _redated(data: Dataset) -> Dataset:
    """Dates count from the earliest, which may be that of a point that has gone."""
    old = data.about.calendar(0)
    if not old:
        return data
    moments = old.moments(data.x)
    days = moments.astype("datetime64[D]")
    if np.datetime64(old.first_day) in days:
        return data
    new = Calendar(str(days.min()), old.unit)
    label = data.about.x_labels[0].replace(old.meaning, new.meaning)
    return replace(data, about=replace(data.about, x_labels=(label,), calendars=(new,)), x=new.count(moments))
