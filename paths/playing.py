"""The calls that play a path. The browser holds the path, and sends back whichever step it asks about."""

from dataclasses import dataclass, field, replace

from core import DataProblem
from lessons.common import tables
from lessons.common.given import DATA, OWN, Given
from lessons.common.questions import Posed
from lessons.runner import Attempt, Marked, Seed

from . import marking
from .homework.hand_in import LAST_STEP
from .homework.personal import for_student
from .model import LearningPath, Step
from .stock import PATHS
from .stock.recap import Recap, recap


@dataclass(frozen=True)
class PathRequest:
    stock: str = ""  # The id of one of the app's own paths,
    path: LearningPath | None = None  # or else a teacher's.
    seed: Seed = 0
    attempts: dict[str, Attempt] = field(default_factory=dict)  # By step.
    own_data: dict[str, str] | None = None  # To run it on the browser's own data: {}, or {"x": "2"} for a predictor.
    is_homework: bool = False


@dataclass(frozen=True)
class OpenPath:
    path: LearningPath
    posed: list[Posed | None]  # For each step.
    recap: Recap
    ending: Step | None = None  # Homework has one more step than its path.


def find_path(request: PathRequest) -> LearningPath:
    path = request.path or PATHS.get(request.stock)
    if not path:
        raise DataProblem("There is no such path. It may belong to a newer Likelihood Lab, or to another browser.")
    return path


def open_path(request: PathRequest) -> OpenPath:
    path = find_path(request)
    if request.is_homework:
        path = for_student(path, request.seed)
    if request.own_data is not None:
        path = replace(path, steps=tuple(_on_own_data(step, request.own_data) for step in path.steps))
    posed = [marking.pose(step, request.seed, request.attempts.get(step.id, 0)) for step in path.steps]
    return OpenPath(path, posed, recap(), LAST_STEP if request.is_homework else None)


def _on_own_data(step: Step, choices: dict[str, str]) -> Step:
    """Its switches stay, but a line or a moved point belonged to the other data."""
    scene = step.scene
    if not scene or not step.fits_any_data:
        return step
    parameters = scene.parameters | {DATA.name: OWN, "x": choices.get("x", "1")}
    return replace(step, scene=replace(scene, parameters=parameters, saved=switches_of(scene.saved)))


def switches_of(saved: object) -> dict[str, object]:
    """What a saved scene holds that says nothing of its data."""
    kept = saved if isinstance(saved, dict) else {}
    is_hidden = isinstance(kept.get("state"), dict) and kept["state"].get("revealed") is False
    return {"view": kept.get("view")} | ({"state": {"revealed": False}} if is_hidden else {})


@dataclass(frozen=True)
class StepResponse:
    step: Step
    response: str = ""
    table: str = ""
    seed: Seed = 0
    attempt: Attempt = 0


def mark_step(request: StepResponse) -> Marked:
    step = request.step
    given = Given(step.scene.parameters if step.scene else {}, tables.find(request.table))
    return marking.mark(step, request.response, given, request.seed, request.attempt)
