import pytest

from lessons.common.questions import NumberQuestion, VariedQuestion, mark_number


@pytest.mark.parametrize(
    ("answer", "typed", "verdict"),
    [
        (-1400, "−1,400", "right"),
        (-1400, "-1373", "wrong"),
        (-1400, "-1399", "wrong"),
        (14, "14%", "wrong"),
        (0.14, "14 %", "right"),
        (11.25, "90/8", "right"),
        (11.25, "11,3", "right"),
        (11.25, "11", "right"),
        (11.25, "11.1", "wrong"),
        (1 / 3, "0.33", "right"),
        (1 / 3, "0.3", "unclear"),
        (1 / 3, "0", "wrong"),
        (4, "4", "right"),
        (0, "0.0", "right"),
        (4, "4.4", "wrong"),
        (2e-5, "2E-5", "right"),
        *((4, text, "unclear") for text in ("", "four", "nan", "inf", "1/0", "1e999", "4 or 5")),
    ],
)
def test_a_number_is_right_to_the_figures_that_were_typed(answer, typed, verdict):
    assert mark_number(typed, NumberQuestion("", answer, "hint", "working")).verdict == verdict


def test_a_percentage_may_have_its_sign_or_not():
    problem = NumberQuestion("", 14, "hint", "working", in_percent=True)
    assert [mark_number(typed, problem).verdict for typed in ("14", "14%", "0.14")] == ["right", "right", "wrong"]


def test_the_answer_is_given_exactly_when_it_is_short():
    assert mark_number("11", NumberQuestion("", 90 / 8, "", "")).feedback.startswith("The answer is 11.25.")
    assert mark_number("1/3", NumberQuestion("", 1 / 3, "", "")).feedback.startswith("The answer is about 0.333.")


def test_numbers_differ_between_learners_and_between_attempts():
    def double(draws):
        number = draws.pick(range(3))
        return NumberQuestion(f"Twice {number}?", 2 * number, "", "")

    question = VariedQuestion(double)
    assert len({question.pose(seed).text for seed in range(20)}) == 3
    texts = [question.pose(5, attempt).text for attempt in range(30)]
    assert all(texts[i] != texts[i + 1] for i in range(29))
