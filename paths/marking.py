"""Posing a step's question, and marking a response to it."""

import json
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from core import DataProblem, Line, fit, score
from core.typed import TypedNumber
from core.words import figure
from lessons import course, runner
from lessons.common.given import Given
from lessons.common.line import LineState
from lessons.common.messages import read
from lessons.common.part import Stage
from lessons.common.picture import Pair
from lessons.common.questions import Marking, NumericQuestion, Posed, Problem, Question, mark_number
from lessons.runner import Marked

from .model import Step, StepQuestion
from .stock.questions import QUESTIONS

NEAR_ENOUGH = 1.1  # A dragged line is right if it costs no more than this times what the best one does.


@dataclass(frozen=True)
class DraggedLine:
    """A line question's response is this, as JSON."""

    line: Pair
    moves: dict[str, Pair | None] | None = None  # The points that it was fitted to by eye, if any were moved.


def stock_question(name: str) -> Question:
    """One of the paths' own, or a part's under a name such as "why_squares/logs many_densities"."""
    part_id, _, question_id = name.rpartition(" ")
    part = course.find_part(part_id) if part_id else None
    for question in (*part.questions, part.prediction) if part else QUESTIONS:
        if question and question.id == question_id:
            return question
    raise DataProblem("This step asks a question that this Likelihood Lab does not have.")


def pose(step: Step, seed: int, attempt: int = 0) -> Posed | None:
    question = step.question
    if not question:
        return None
    if question.kind == "stock":
        return replace(stock_question(question.stock).pose(seed, attempt), id=step.id)
    return Posed(step.id, question.text, tuple(option.text for option in question.options))


def mark(step: Step, response: str, given: Given, seed: int = 0, attempt: int = 0) -> Marked:
    """`given` holds the parameters of the step's scene."""
    question = step.question
    if not question:
        raise DataProblem("This step asks no question.")
    match question.kind:
        case "stock":
            stock = stock_question(question.stock)
            return Marked(stock.mark(response, seed, attempt), stock.solution(seed, attempt))
        case "choice":
            return _mark_choice(question, response)
        case "number":
            return _mark_number(question, response)
        case "line":
            return _mark_line(step, response, given)


def _mark_choice(question: StepQuestion, response: str) -> Marked:
    chosen = next((option for option in question.options if option.text == response), None)
    right = next((option for option in question.options if option.right), None)
    solution = f"The answer is “{right.text}”. {right.feedback}".strip() if right else ""
    if not chosen:
        return Marked(Marking("unclear", "Choose one of the answers."), solution)
    if not right:
        return Marked(Marking("noted", chosen.feedback), solution)
    return Marked(Marking("right" if chosen.right else "wrong", chosen.feedback or question.hint), solution)


def _mark_number(question: StepQuestion, response: str) -> Marked:
    problem = Problem(
        question.text, question.value or 0, question.hint, "", question.tolerance, asks_for_a_percentage(question)
    )
    marking = mark_number(response, problem)
    if question.value is None:
        return Marked(Marking("noted", "") if TypedNumber.read(response) else marking, "")
    return Marked(marking, problem.solution)


def asks_for_a_percentage(question: StepQuestion | None) -> bool:
    if question and question.kind == "stock":
        stock = stock_question(question.stock)
        return isinstance(stock, NumericQuestion) and stock.problem(seed=0).in_percent
    return bool(question and question.kind == "number" and question.in_percent)


def takes_a_line(stage: Stage[Any] | None) -> bool:
    """Has it points, and a line that the learner drags through them?"""
    return bool(stage and stage.points and issubclass(stage.state_type, LineState))


def read_line(response: str) -> DraggedLine | None:
    try:
        return read(DraggedLine, json.loads(response))
    except (ValueError, RecursionError):
        return None


def _mark_line(step: Step, response: str, given: Given) -> Marked:
    dragged, stage = read_line(response), runner.find_stage(step.scene.part) if step.scene else None
    if not dragged or not stage or not stage.points:
        return Marked(Marking("unclear", "Drag the line, and then submit it."), "")
    data = stage.points(given)
    points = data.points(runner.moves_on(data, dragged.moves or {}))
    best = fit(points.x, points.y, given.noise)
    mine = score(points.x, points.y, dragged.line, given.noise)
    (name, cost), (_, least) = _cost(mine, best), _cost(best, best)
    solution = f"Your line's {name} is {figure(cost)}. The lowest that any line has is {figure(least)}."
    if cost <= NEAR_ENOUGH * least:
        return Marked(Marking("right", solution), solution)
    return Marked(Marking("wrong", f"Your line's {name} is {figure(cost)}. Another line does better."), solution)


def _cost(line: Line, best: Line) -> tuple[str, float]:
    if line.noise.follows_rss:
        return "RSS", line.rss
    scale = best.scale if line.noise.line_depends_on_scale and best.scale else 1.0
    return "loss", float(np.sum(line.noise.loss(line.residuals / scale)))
