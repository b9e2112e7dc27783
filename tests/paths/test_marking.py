import json

import numpy as np
import pytest
from paths.marking import mark, pose

from core import load
from lessons.common.given import Given, built_in
from paths.model import Option, Step, StepQuestion, StepScene
from paths.stock import PATHS

SEEDLINGS = load("seedlings")
X, Y = SEEDLINGS.x[:, 0] - built_in("seedlings")[0].origin, SEEDLINGS.y
STOCK_STEPS = [step for path in PATHS.values() for step in path.steps]


def asking(kind, **question):
    return Step("id", "Title", scene=StepScene("drag_the_line/explorer"), question=StepQuestion(kind, **question))


def test_a_line_is_marked_by_its_familys_own_loss():
    slope, height = np.polyfit(X, Y, 1)
    least = np.sum((Y - height - slope * X) ** 2)
    best, flat = (json.dumps({"line": line}) for line in ([height, slope], [5, 0]))
    assert mark(asking("line"), best, Given()).marking.verdict == "right"
    marked = mark(asking("line"), flat, Given())
    assert marked.marking.verdict == "wrong"
    assert f"RSS is {np.sum((Y - 5) ** 2):.3g}." in marked.solution
    assert f"{least:.3g}" in marked.solution
    assert f"{least:.3g}" not in marked.marking.feedback
    assert f"is {np.abs(Y - 5).sum():.3g}." in mark(asking("line"), flat, Given({"noise": "laplace"})).solution


@pytest.mark.parametrize("response", ["", "3", "[1, 2]", '{"line": [1]}', "{"])
def test_what_is_not_a_line_does_not_count(response):
    assert mark(asking("line"), response, Given()).marking.verdict == "unclear"


def test_a_question_with_no_right_answer_is_a_poll():
    choice = asking("choice", options=(Option("Tea"), Option("Coffee")))
    assert [mark(choice, said, Given()).marking.verdict for said in ("Tea", "Milk")] == ["noted", "unclear"]
    assert [mark(asking("number"), said, Given()).marking.verdict for said in ("7", "x")] == ["noted", "unclear"]


def test_a_percentage_that_is_asked_for_may_have_its_sign():
    step = asking("number", value=68, in_percent=True)
    assert [mark(step, said, Given()).marking.verdict for said in ("68", "68%", "0.68")] == ["right", "right", "wrong"]


def test_a_teachers_number_has_its_tolerance():
    step = asking("number", value=50, tolerance=5, hint="Halve it.")
    assert [mark(step, said, Given()).marking.verdict for said in ("54", "56")] == ["right", "wrong"]


@pytest.mark.parametrize("step", [step for step in STOCK_STEPS if step.question], ids=lambda step: step.id)
def test_a_stock_choice_has_at_most_one_right_answer_and_no_hint_gives_it(step):
    posed = pose(step, seed=1)
    markings = {option: mark(step, option, Given(), seed=1).marking for option in posed.options}
    right = [option for option, marking in markings.items() if marking.verdict == "right"]
    assert posed.text
    assert len(right) <= 1
    assert not [marking for marking in markings.values() if marking.verdict == "wrong" and right[0] in marking.feedback]
