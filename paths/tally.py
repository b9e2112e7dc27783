"""A whole class's responses to one question: the calls that a teacher's browser makes when it is live."""

import itertools
import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

import numpy as np

from core import DataProblem, fit
from core.typed import TypedNumber
from core.words import figure, significant
from lessons import course, runner
from lessons.common import tables
from lessons.common.given import Given
from lessons.common.line import loss_of
from lessons.common.messages import Within
from lessons.common.picture import NoiseLook, Pair, noise_look, pair
from lessons.common.questions import Posed

from . import marking
from .model import Step, StepQuestion, StepScene

MOST_RESPONSES = 2000  # In one request. A room has fewer seats.
MOST_BARS = 7
COMMON_SHARE = 0.25  # If this many gave the very same number, the numbers are counted one by one and not in ranges.


@dataclass(frozen=True)
class ClassQuestionRequest:
    part: str
    has_line: bool = False  # Does its picture have a line to fit to points?


@dataclass(frozen=True)
class ClassQuestion:
    step: Step
    posed: Posed | None


def class_question(request: ClassQuestionRequest) -> ClassQuestion:
    """What a part asks outside any lecture. Everyone gets the same numbers, so that their answers can be counted."""
    prediction = course.find_part(request.part).prediction
    question = StepQuestion("stock", stock=f"{request.part} {prediction.id}") if prediction else None
    step = Step("live", "Live", question=question)
    if request.has_line:
        by_eye = StepQuestion("line", "Drag the line until it fits the points best.")
        step = replace(step, scene=StepScene(request.part), question=by_eye)
    return ClassQuestion(step, marking.pose(step, seed=0))


@dataclass(frozen=True)
class OwnResult:
    verdict: Literal["right", "wrong", "noted"]
    text: str


@dataclass(frozen=True)
class TallyRequest:
    step: Step
    votes: tuple[tuple[str, ...], ...] = ()  # The responses to each asking. A choice is its number, counting from 0.


@dataclass(frozen=True)
class TallyBar:
    label: str
    counts: list[int]  # For each vote.
    is_right: bool


@dataclass(frozen=True)
class ClassTally:
    bars: list[TallyBar]
    summary: str  # It says how many were right, so it waits for the reveal, as do the rest.
    solution: str
    results: list[OwnResult]  # For each response to the last vote.


def tally(request: TallyRequest) -> ClassTally:
    step, posed = request.step, marking.pose(request.step, seed=0)
    if not posed or not request.votes:
        raise DataProblem("This step asks no question.")
    _check_size(sum(len(vote) + 1 for vote in request.votes))
    options = {str(number): option for number, option in enumerate(posed.options)}
    votes = [[options.get(response, response) for response in vote] for vote in request.votes]
    if marking.asks_for_a_percentage(step.question):
        votes = [[_out_of_100(response) for response in vote] for vote in votes]
    marked = {response: marking.mark(step, response, Given()) for response in {"", *posed.options}.union(*votes)}
    right = {response for response, outcome in marked.items() if outcome.marking.verdict == "right"}
    solution = marked[""].solution

    values = {response: typed.value for response in marked if (typed := TypedNumber.read(response))}
    if posed.options:
        groups = {option: {option} for option in posed.options}
    else:
        groups = _group_numbers([response for vote in votes for response in vote if response in values], values)
    bars = [
        TallyBar(label, [sum(response in group for response in vote) for vote in votes], bool(group) and group <= right)
        for label, group in groups.items()
    ]

    summary = []
    if solution and votes[-1]:
        shares = (f"{sum(response in right for response in vote)} of {len(vote)}" for vote in votes)
        summary.append(f"Right: {', then '.join(shares)}.")
    if not posed.options and (numbers := [values[response] for response in votes[-1] if response in values]):
        summary.append(f"The median answer is {figure(statistics.median(numbers))}.")

    def result(response: str) -> OwnResult:
        verdict, feedback = marked[response].marking.verdict, marked[response].marking.feedback
        if verdict == "right":
            return OwnResult("right", "Right.")
        if verdict == "noted":
            return OwnResult("noted", feedback)
        return OwnResult("wrong", "Close, but rounded too far." if verdict == "unclear" else "Not quite.")

    return ClassTally(bars, " ".join(summary), solution, [result(response) for response in votes[-1]])


def _out_of_100(response: str) -> str:
    """68, 68% and 17/25 are one answer."""
    typed = TypedNumber.read(response)
    is_share = typed and "/" in response and "%" not in response and typed.value <= 1
    return str(100 * typed.value) if typed and is_share else response.rstrip("% ")


def _label(value: float) -> str:
    """As it was typed, unless it is a fraction whose digits never end."""
    return figure(value, 6 if math.isclose(float(f"{value:.9g}"), value, rel_tol=1e-13) else 3)


def _group_numbers(responses: Sequence[str], values: dict[str, float]) -> dict[str, set[str]]:
    """Under each bar's label. The right answer plays no part, so that the bars can be shown before it is."""
    counts = Counter(_label(values[response]) for response in responses)
    low, high = np.percentile([values[response] for response in responses] or [0], [5, 95], method="nearest").tolist()
    if len(counts) <= MOST_BARS or max(counts.values()) >= COMMON_SHARE * len(responses) or high - low == math.inf:
        common = dict(counts.most_common(MOST_BARS if len(counts) <= MOST_BARS else MOST_BARS - 1))
        groups: dict[str, set[str]] = {}
        for response in sorted(responses, key=lambda r: (_label(values[r]) not in common, values[r])):
            label = _label(values[response])
            groups.setdefault(label if label in common else "Other", set()).add(response)
        return groups

    least = (high - low) / (MOST_BARS - 2)
    width = next(w for w in (m * 10.0 ** math.floor(math.log10(least)) for m in (1, 2, 5, 10, 20)) if w >= least)
    edges = [float(f"{k * width:.12g}") for k in range(math.floor(low / width), math.floor(high / width) + 2)]
    spans = {f"Below {figure(edges[0], 9)}": (-math.inf, edges[0])}
    spans |= {f"{figure(a, 9)} to under {figure(b, 9)}": (a, b) for a, b in itertools.pairwise(edges)}
    spans[f"{figure(edges[-1], 9)} or more"] = (edges[-1], math.inf)
    groups = {label: {r for r in responses if a <= values[r] < b} for label, (a, b) in spans.items()}
    return {label: group for label, group in groups.items() if group or math.isfinite(sum(spans[label]))}


@dataclass(frozen=True)
class RankingRequest:
    """The teacher's scene as it is now, which need not be the one that the lines were drawn on."""

    part: str
    parameters: dict[str, str] = field(default_factory=dict)
    table: str = ""
    moves: dict[str, Pair | None] = field(default_factory=dict)
    scale: Annotated[float, Within(1e-100, 1e100)] = 1
    lines: tuple[Pair, ...] = ()


@dataclass(frozen=True)
class RankedLine:
    number: int  # Its place in the request, counting from 1. A student knows their line by it.
    rank: int  # Lines that score alike share one.
    rss_rank: int
    loss: float
    place: str  # The rank in words, such as "2nd", so that it is not taken for the line's number.
    rss_place: str


@dataclass(frozen=True)
class ClassRanking:
    noise: NoiseLook
    scale: float
    loss_name: str
    best: Pair
    least_loss: float
    ranked: list[RankedLine]  # The best first.
    results: list[OwnResult]  # In the request's order.


def rank_lines(request: RankingRequest) -> ClassRanking:
    """By likelihood at the teacher's scale, which is by the family's own loss."""
    stage, given = runner.find_stage(request.part), Given(request.parameters, tables.find(request.table))
    if not stage.points:
        raise DataProblem("This picture has no points to fit a line to.")
    _check_size(len(request.lines))
    data, noise, scale = stage.points(given), given.noise, request.scale
    points, own = data.points(runner.moves_on(data, request.moves)), loss_of(noise)
    best = pair(fit(points.x, points.y, noise, scale=scale).coef)

    def costs(line: Pair) -> tuple[float, float]:
        with np.errstate(all="ignore"):
            residuals = points.y - line[0] - line[1] * points.x
            loss = noise.loss(residuals / scale).sum() * scale**own.power / own.unit_weight
            return pair(np.nan_to_num(np.array([loss, residuals @ residuals]), nan=1e300, posinf=1e300))

    least, _ = costs(best)
    scores = np.array([costs(line) for line in request.lines]).reshape(-1, 2)
    ranks, rss_ranks = (np.sort(scores[:, k]).searchsorted(scores[:, k]) + 1 for k in (0, 1))
    lines = [
        RankedLine(i + 1, int(ranks[i]), int(rss_ranks[i]), float(loss), _ordinal(ranks[i]), _ordinal(rss_ranks[i]))
        for i, loss in enumerate(scores[:, 0])
    ]
    name = "RSS" if noise.follows_rss else f"Σ {own.term}"

    def result(line: RankedLine) -> OwnResult:
        by_rss = "" if line.rss_rank == line.rank else f" By RSS it would be {line.rss_place}."
        return OwnResult(
            "right" if line.loss <= marking.NEAR_ENOUGH * least else "noted",
            f"Yours is line {line.number}. Under {noise.label} noise it comes {line.place} of {len(lines)}, "
            f"with {name} {significant(line.loss, 4)}. The best line has {significant(least, 4)}.{by_rss}",
        )

    ranked = sorted(lines, key=lambda line: line.rank)
    return ClassRanking(noise_look(noise), scale, name, best, least, ranked, [result(line) for line in lines])


def _check_size(responses: int) -> None:
    if responses > MOST_RESPONSES:
        raise DataProblem(f"At most {MOST_RESPONSES:,} answers can be counted at once.")


def _ordinal(number: int) -> str:
    return f"{number}{'th' if 11 <= number % 100 <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
