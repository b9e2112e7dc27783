import numpy as np
import pytest

from core import load
from core.lessons.gaussian import GAUSSIAN
from core.lessons.tails import TailCounts, residual_counts
from ui.parts.why_gaussian.tails import advice, verdict


@pytest.mark.parametrize(
    ("title", "link"),
    [
        ("Why Gaussian", {"part": "tails", "data": "generated", "n": 100_000, "draw": 2**32 - 1}),
        ("Why squares", {"part": "steps", "data": "generated", "n": 3, "noise": "cauchy"}),
        ("Why squares", {"part": "scale", "data": "generated", "n": 3, "noise": "student_t", "df": 1}),
        ("Why squares", {"part": "scale", "data": "anscombe4", "noise": "laplace"}),
    ],
)
def test_hard_data_gets_a_picture_and_not_a_refusal(open_lesson, title, link):
    assert not [block for block in open_lesson(title, **link).get("html") if 'role="alert"' in block.proto.body]


def test_least_squares_is_maximum_likelihood_only_under_gaussian_noise(open_lesson):
    app = open_lesson("Why squares")
    question = app.radio[0]
    assert "maximum likelihood" in question.label
    question.set_value(next(answer for answer in question.options if "Gaussian" in answer)).run()
    assert app.success


def test_the_coach_notices_a_gaussian_error_beyond_four_sigma():
    assert advice(5, TailCounts(GAUSSIAN, np.array([1, 4.1])))[0] == "Draw 5: a Gaussian error passed 4σ."
    assert advice(6, TailCounts(GAUSSIAN, np.array([1, 3.9])))[0] == "Draw 6: no Gaussian error passed 4σ."


def test_the_verdict_on_the_tails_says_only_what_the_counts_allow():
    engel, seedlings = load("engel"), load("seedlings")
    assert "hard to put down to luck" in verdict(residual_counts(engel.x, engel.y))
    assert "too few" in verdict(residual_counts(seedlings.x, seedlings.y))
    assert verdict(TailCounts(GAUSSIAN, np.append(np.ones(20_000), 4.5))).endswith("there is 1.")
    assert verdict(TailCounts(GAUSSIAN, np.ones(100))).endswith("there are 0.")
