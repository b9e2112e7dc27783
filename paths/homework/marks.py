"""A class's files, marked again from their answers: a grid, the common mistakes, and a spreadsheet."""

import csv
import io
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from core import DataProblem
from core.words import equation, inert
from lessons import runner
from lessons.common.data import Scatter
from lessons.common.given import Given

from .. import marking
from ..model import LearningPath, Step
from .hand_in import PRACTICE, Entry, HandIn, fingerprint, read_hand_in
from .personal import edits_of, personalised

MOST_FILES = 500
MISTAKES_LISTED = 3


@dataclass(frozen=True)
class DroppedFile:
    name: str
    text: str


@dataclass(frozen=True)
class Cell:
    verdict: Literal["right", "wrong", "noted", "blank", "changed"]  # Changed: the question is no longer that one.
    response: str = ""


@dataclass(frozen=True)
class MarkedAnswer:
    first: Cell
    final: Cell
    saw_solution: bool = False


@dataclass(frozen=True)
class Student:
    name: str
    file: str
    answers: list[MarkedAnswer]  # For each question.
    right_at_first: int
    right_at_last: int


@dataclass(frozen=True)
class QuestionSummary:
    step: int  # Counted from 1.
    title: str
    text: str
    counts: bool  # A prediction or a poll is not in the totals.
    answered: int
    right_at_first: int
    mistakes: list[tuple[str, int]]  # The most common wrong first tries, each with how many made it.


@dataclass(frozen=True)
class Gradebook:
    questions: list[QuestionSummary]
    students: list[Student]
    warnings: list[str]
    terms: list[str]  # Which questions differ between students, and which are scored.
    caveat: str
    spreadsheet: str  # As CSV.


def gradebook(path: LearningPath, files: Sequence[DroppedFile], own: tuple[Scatter, ...] = ()) -> Gradebook:
    if len(files) > MOST_FILES:
        raise DataProblem(f"At most {MOST_FILES} files can be marked at once.")
    asked = {number: step for number, step in enumerate(path.steps, 1) if step.question}
    counted = [_counts(step) for step in asked.values()]
    warnings: list[str] = []
    students = []
    for file, work in sorted(_hand_ins(path, files, warnings), key=lambda pair: pair[1].name.casefold()):
        answers = [_mark(step, work, own) for step in asked.values()]
        scored = [answer for answer, counts in zip(answers, counted, strict=True) if counts]
        at_first, at_last = (
            sum(getattr(one, when).verdict == "right" for one in scored) for when in ("first", "final")
        )
        students.append(Student(work.name, file, answers, at_first, at_last))
    questions = [
        _summary(number, step, [student.answers[column].first for student in students])
        for column, (number, step) in enumerate(asked.items())
    ]
    return Gradebook(questions, students, warnings, _terms(asked), PRACTICE, _spreadsheet(questions, students))


def _terms(asked: dict[int, Step]) -> list[str]:
    def steps(holds: Callable[[Step], object]) -> str:
        numbers = [str(number) for number, step in asked.items() if holds(step)]
        return (
            f"steps {', '.join(numbers[:-1])} and {numbers[-1]}"
            if numbers[1:]
            else "".join(f"step {n}" for n in numbers)
        )

    if not asked:
        return ["This path asks no questions, so there will be nothing to mark."]
    differing = {"numbers": steps(_has_own_numbers), "points": steps(lambda step: personalised(step, 0) != step)}
    own = " and ".join(f"their own {what} in {where}" for what, where in differing.items() if where)
    terms = [f"Students get {own}. All else is the same for all." if own else "All students get the same questions."]
    terms.append(f"Scored: {steps(_counts) or 'nothing'}.")
    if guesses := steps(lambda step: step.question and step.question.is_prediction):
        terms.append(f"Not scored: {guesses}. A prediction is a guess, made before the step has taught anything.")
    if polls := steps(lambda step: step.question and not step.question.is_prediction and not _counts(step)):
        terms.append(f"Not scored: {polls}. A poll has no right answer.")
    return terms


def _has_own_numbers(step: Step) -> bool:
    asked = step.question
    return bool(asked and asked.kind == "stock" and not marking.stock_question(asked.stock).pose(0).options)


def _hand_ins(path: LearningPath, files: Sequence[DroppedFile], warnings: list[str]) -> Iterator[tuple[str, HandIn]]:
    """Only an exact copy is left out. Which of two other files should count is for the teacher to say."""
    seen: list[tuple[str, HandIn]] = []
    for file in files:
        try:
            work = read_hand_in(file.text)
            if work.path != path.id:
                raise DataProblem("is homework for another path")
            if (file.name, work) in seen:
                warnings.append(f"“{file.name}” was added again. It is listed once.")
                continue
            if copied := next((name for name, other in seen if other == work), None):
                raise DataProblem(f"is a duplicate of “{copied}”")
        except DataProblem as problem:
            warnings.append(f"“{file.name}” {problem}, so it is left out.")
            continue
        for name, other in seen:
            if other.name.casefold() == work.name.casefold():
                warnings.append(f"“{name}” and “{file.name}” are both from {work.name}. Both are listed.")
                break
            if other.seed == work.seed:
                warnings.append(
                    f"“{file.name}” ({work.name}) has the same numbers as “{name}” ({other.name}): one is a duplicate "
                    "of the other, or they shared a browser. Both are listed."
                )
                break
        seen.append((file.name, work))
        yield file.name, work


def _counts(step: Step) -> bool:
    asked = step.question
    assert asked
    has_answer = asked.kind in ("stock", "line") or asked.value is not None or any(one.right for one in asked.options)
    return has_answer and not asked.is_prediction


def _mark(step: Step, work: HandIn, own: tuple[Scatter, ...]) -> MarkedAnswer:
    worked = work.answers.get(step.id)
    if not worked or worked.question != fingerprint(step):
        cell = Cell("changed" if worked else "blank")
        return MarkedAnswer(cell, cell)
    step = personalised(step, work.seed)
    given = Given(step.scene.parameters if step.scene else {}, own)

    def marked(entry: Entry) -> Cell:
        try:
            verdict = marking.mark(step, _as_set(step, entry), given, work.seed, entry.attempt).marking.verdict
        except DataProblem:  # The points were moved to where no line can be fitted.
            verdict = "wrong"
        return Cell("wrong" if verdict == "unclear" else verdict, _legible(step, entry.response, given))

    first = marked(worked.first)
    return MarkedAnswer(first, first if worked.final == worked.first else marked(worked.final), worked.saw_solution)


def _as_set(step: Step, entry: Entry) -> str:
    """A line that counts is marked on the points that the student was set, whichever the file claims."""
    asks_for_line = step.question and step.question.kind == "line" and _counts(step)
    dragged = marking.read_line(entry.response) if asks_for_line else None
    return (
        json.dumps({"line": dragged.line, "moves": edits_of(step.scene)}) if dragged and step.scene else entry.response
    )


def _legible(step: Step, response: str, given: Given) -> str:
    dragged = marking.read_line(response) if step.question and step.question.kind == "line" else None
    points = runner.find_stage(step.scene.part).points if dragged and step.scene else None
    if not dragged or not points:
        return response[:200]
    height, slope = dragged.line
    return equation((height - slope * points(given).origin, slope))


def _summary(number: int, step: Step, firsts: list[Cell]) -> QuestionSummary:
    posed = marking.pose(step, seed=0)
    assert posed
    assert step.question
    has_own_numbers = _has_own_numbers(step)
    # With numbers of their own, or a line, no two students' mistakes can be compared.
    is_shared = not has_own_numbers and step.question.kind != "line"
    wrong = Counter(cell.response for cell in firsts if cell.verdict == "wrong" and is_shared)
    return QuestionSummary(
        step=number,
        title=step.title,
        text=f"With numbers of their own, such as: {posed.text}" if has_own_numbers else posed.text,
        counts=_counts(step),
        answered=sum(cell.verdict not in ("blank", "changed") for cell in firsts),
        right_at_first=sum(cell.verdict == "right" for cell in firsts),
        mistakes=wrong.most_common(MISTAKES_LISTED),
    )


def _spreadsheet(questions: list[QuestionSummary], students: list[Student]) -> str:
    header = ["Name", "File", "Right at first try", "Right in the end", "Out of"]
    for question in questions:
        kinds = ("first try", "first mark", "final answer", "final mark", "saw the solution")
        header += [f"{question.step}. {question.title}: {kind}" for kind in kinds]
    rows: list[Sequence[object]] = [header]
    for student in students:
        row = [student.name, student.file, student.right_at_first, student.right_at_last]
        row.append(sum(question.counts for question in questions))
        for one in student.answers:
            row += [one.first.response, one.first.verdict, one.final.response, one.final.verdict]
            row.append("yes" if one.saw_solution else "no")
        rows.append(row)
    text = io.StringIO()
    safe = ([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(safe)
    return f"\ufeff{text.getvalue()}"  # The mark tells Excel that it is UTF-8.
