"""A path as homework, and the file that it ends with. docs/homework.md gives the format."""

import json
import zlib
from dataclasses import dataclass, field, replace

from core import DataProblem
from lessons.common.messages import Strict, pack, read
from lessons.runner import Attempt, Seed

from ..model import LearningPath, Step
from .personal import edits_of

FORMAT, VERSION = "likelihood-lab-homework", 1
MOST_CHARACTERS = 100_000
MOST_IN_NAME = 80
PRACTICE = "This is practice, not a proctored exam: the app shows its answers, and a file can be edited."
LAST_STEP = Step(
    "_hand-in", "Hand it in", words=f"Save your answers as a file, and send it to your teacher. {PRACTICE}"
)


@dataclass(frozen=True)
class Entry(Strict):
    response: str
    attempt: Attempt = 0  # How often the student had asked for fresh numbers.


@dataclass(frozen=True)
class Worked(Strict):
    """One question's answers. They carry no marks, since the teacher's copy marks them again."""

    first: Entry
    final: Entry
    saw_solution: bool = False
    question: str = ""  # Its `fingerprint` when it was answered.


@dataclass(frozen=True)
class HandIn(Strict):
    name: str
    path: str
    seed: Seed
    answers: dict[str, Worked] = field(default_factory=dict)  # By step.


def fingerprint(step: Step) -> str:
    """Of what was asked. A teacher may still mend which answer is right, or a hint, after the work has been set."""
    asked = step.question
    assert asked
    shown = step.scene
    scene = shown and asked.kind == "line" and (shown.part, sorted((shown.parameters | edits_of(shown)).items()))
    return f"{zlib.crc32(pack([asked.kind, asked.text, asked.stock, [one.text for one in asked.options], scene])):08x}"


def write_hand_in(work: HandIn, path: LearningPath) -> str:
    name = " ".join(work.name.split())
    if not 0 < len(name) <= MOST_IN_NAME:
        raise DataProblem(f"Type your name, in at most {MOST_IN_NAME} letters, so that your teacher knows whose it is.")
    answered = (step for step in path.steps if step.question and step.id in work.answers)
    answers = {step.id: replace(work.answers[step.id], question=fingerprint(step)) for step in answered}
    text = pack({"format": FORMAT, "version": VERSION, "work": HandIn(name, path.id, work.seed, answers)}).decode()
    if len(text) > MOST_CHARACTERS:
        raise DataProblem("Too many points have been moved for the file to hold. Put them back, and answer again.")
    return text


def read_hand_in(text: str) -> HandIn:
    """Raises a DataProblem whose words follow the file's name."""
    if len(text) > MOST_CHARACTERS:
        raise DataProblem("is too large to be a homework file")
    try:
        saved = json.loads(text)
        version = int(saved["version"]) if saved["format"] == FORMAT else 0
        if version == VERSION:
            return read(HandIn, saved["work"])
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        version = 0
    if version > VERSION:
        raise DataProblem("was made by a newer Likelihood Lab")
    raise DataProblem("is damaged, or is not a homework file")
