"""The calls that play a path. The browser holds the path, and sends back whichever step it asks about."""

from dataclasses import dataclass, field

from core import DataProblem
from lessons.common import tables
from lessons.common.given import Given
from lessons.common.questions import Posed
from lessons.runner import Attempt, Marked, Seed

from . import marking
from .model import LearningPath, Step
from .stock import PATHS
from .stock.recap import Recap, recap


@dataclass(frozen=True)
class PathRequest:
    stock: str = ""  # The id of one of the app's own paths,
    path: LearningPath | None = None  # or else a teacher's.
    seed: Seed = 0
    attempts: dict[str, Attempt] = field(default_factory=dict)  # By step.


@dataclass(frozen=True)
class OpenPath:
    path: LearningPath
    posed: list[Posed | None]  # For each step.
    recap: Recap


def open_path(request: PathRequest) -> OpenPath:
    path = request.path or PATHS.get(request.stock)
    if not path:
        raise DataProblem("There is no such path. It may belong to a newer Likelihood Lab, or to another browser.")
    posed = [marking.pose(step, request.seed, request.attempts.get(step.id, 0)) for step in path.steps]
    return OpenPath(path, posed, recap())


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
