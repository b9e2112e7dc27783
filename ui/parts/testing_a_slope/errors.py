"""A test can raise a false alarm or miss a real slope, and its threshold trades one for the other."""

from core.draws import Draws
from core.lessons.sampling import SIGMA
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.testing_a_slope import power_stage
from ui.text import small_print


def show() -> None:
    power_stage()
    small_print(
        f"Each bell is where the fitted slope falls over many samples. The noise is Gaussian, σ = {SIGMA:g} is "
        "taken as known, and x runs evenly from 0 to 10."
    )
    explain(
        "Even when x has no effect (the **null hypothesis**), noise gives the fitted line some slope. A **test** "
        "calls the slope real only if it is more than z standard errors from zero, either way. A **false alarm** "
        "(type I error) has chance α, which you fix by choosing z. A **miss** (type II error) has chance β, which "
        "also depends on how many standard errors the real slope is from zero. The **power** is 1 − β. "
        "In the formula, Φ is the share of a standard bell that lies to the left of a value.",
        r"\begin{aligned} \alpha &= 2\,\Phi(-z) \\ \beta &= \Phi(z - d) - \Phi(-z - d) \\ "
        r"d &= \text{real slope} \,/\, \text{standard error} \end{aligned}",
    )
    check_yourself(
        Question(
            "You tighten α from 5% to 1%, and change nothing else. The power…",
            {
                "falls": "Fewer false alarms are paid for with more misses.",
                "rises": "A stricter threshold turns away more real slopes too. Drag it outwards and see.",
            },
            right="falls",
        ),
        Question(
            "A study with five points finds no significant slope. So…",
            {
                "there is no effect": "Set α to 5% and n to 5: a real slope of 0.3 is usually missed.",
                "it has shown very little": "With so little power, that is the usual result even for a real slope.",
            },
            right="it has shown very little",
        ),
        NumericQuestion(expected_alarms),
    )


def expected_alarms(draws: Draws) -> Sum:
    tests, alpha = draws.pick([200, 500, 1000]), draws.pick([1, 5, 10])
    return Sum(
        f"You test {tests:,} useless predictors, each at α = {alpha}%. How many do you expect to pass?",
        tests * alpha / 100,
        f"Each has a {alpha}% chance of a false alarm, however many points you have.",
    )
