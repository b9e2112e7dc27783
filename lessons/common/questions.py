"""Questions and their marking. A wrong answer gets a hint; the solution waits until it is asked for."""

import math
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from core.draws import Draws
from core.typed import TypedNumber
from core.words import figure

MOST_ROUNDS = 100  # Then fresh numbers start again from the first.


@dataclass(frozen=True)
class Posed:
    """A question as the learner sees it, with nothing that gives its answer away."""

    id: str
    text: str
    options: tuple[str, ...]  # None for a number.


@dataclass(frozen=True)
class Marking:
    verdict: Literal["right", "wrong", "noted", "unclear"]  # A poll is only noted. Unclear does not count as a try.
    feedback: str


@dataclass(frozen=True)
class MultipleChoice:
    text: str
    answers: Mapping[str, str]  # Why the right one is right; for each of the others, a hint.
    right: str

    @property
    def id(self) -> str:
        """A question that is reworded is a new one, so that no stored answer is set beside other words."""
        return f"{zlib.crc32(' '.join([self.text, *self.answers]).encode()):08x}"

    def pose(self, seed: int, attempt: int = 0) -> Posed:
        return Posed(self.id, self.text, tuple(self.answers))

    def mark(self, response: str, seed: int, attempt: int = 0) -> Marking:
        if response not in self.answers:
            return Marking("unclear", "Choose one of the answers.")
        return Marking("right" if response == self.right else "wrong", self.answers[response])

    def solution(self, seed: int, attempt: int = 0) -> str:
        return f"The answer is “{self.right}”. {self.answers[self.right]}"


@dataclass(frozen=True)
class Problem:
    """An answer is right if it is this one, rounded to however many figures were typed, and at least two."""

    text: str
    answer: float
    hint: str
    working: str  # How to get there.
    tolerance: float = 0  # For an estimate, or a number read off a picture: how far off it may be besides.
    in_percent: bool = False  # Then 14 and 14% both mean 14. Otherwise 14% means 0.14.

    @property
    def solution(self) -> str:
        is_short = math.isclose(float(f"{self.answer:.5g}"), self.answer, rel_tol=1e-12)
        answer = figure(self.answer, 5) if is_short else f"about {figure(self.answer)}"
        return f"The answer is {answer}{'%' if self.in_percent else ''}. {self.working}".strip()


@dataclass(frozen=True)
class NumericQuestion:
    """Each learner gets numbers of their own, and can try again with fresh ones."""

    make: Callable[[Draws], Problem]

    @property
    def id(self) -> str:
        return self.make.__name__

    def problem(self, seed: int, attempt: int = 0) -> Problem:
        """Each attempt's answer differs from the one before, if the question has more than one."""
        draws = Draws(seed + zlib.crc32(self.id.encode()))
        posed = self.make(draws)
        for _ in range(attempt % MOST_ROUNDS):
            fresh = (self.make(draws) for _ in range(50))
            posed = next((problem for problem in fresh if problem.answer != posed.answer), posed)
        return posed

    def pose(self, seed: int, attempt: int = 0) -> Posed:
        return Posed(self.id, self.problem(seed, attempt).text, ())

    def mark(self, response: str, seed: int, attempt: int = 0) -> Marking:
        return mark_number(response, self.problem(seed, attempt))

    def solution(self, seed: int, attempt: int = 0) -> str:
        return self.problem(seed, attempt).solution


Question = MultipleChoice | NumericQuestion


def mark_number(response: str, problem: Problem) -> Marking:
    typed = TypedNumber.read(response, problem.in_percent)
    if typed is None:
        return Marking("unclear", "Type a number, such as 0.75, 3/4 or 75%.")
    miss = abs(typed.value - problem.answer) - 1e-9 * abs(problem.answer)
    is_rounded = miss <= typed.last_place / 2
    if miss <= problem.tolerance or (is_rounded and abs(typed.value) >= 9.5 * typed.last_place):
        return Marking("right", problem.solution)
    if is_rounded and typed.value:
        return Marking("unclear", "Give at least two significant figures.")
    return Marking("wrong", problem.hint)
