"""A walk downhill on RSS reaches the same line."""

from core.draws import Draws
from core.lessons.descent import ARRIVED
from ui.layout import explain
from ui.parts import describe_current
from ui.pickers import Scatter
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.finding_the_line import descent_stage
from ui.text import small_print


def show(data: Scatter) -> None:
    descent_stage(data)
    describe_current(data)
    explain(
        "Most models have no formula, so they are fitted by **gradient descent**: find which way is downhill "
        "and take a step, again and again. The **rate** sets the stride. "
        "**Batch** descent averages the pull of all points. **LMS** uses only the ringed one, which is cheap but "
        "jittery, so its rate must fade. When x is far from zero, the intercept and slope can almost undo each "
        "other. That makes the valley narrow: a stride that is safe across it crawls along it.",
        r"\begin{aligned} b_0 &\leftarrow b_0 + \text{rate} \times \text{mean}(r) \\"
        r"b_1 &\leftarrow b_1 + \text{rate} \times \text{mean}(x\,r) \end{aligned}",
    )
    small_print(
        "Both routes scale x to a mean square of 1, so that a rate means the same on any data. LMS's rate fades to "
        f"zero, more slowly in a narrow valley. A route has arrived once its line stays within {ARRIVED:g} "
        "standard deviations of y from the best line."
    )
    check_yourself(
        Question(
            "RSS grows at every step of batch descent. You should…",
            {
                "lower the rate": "Each step is jumping across the valley and landing higher up the other side.",
                "wait longer": "Each overshoot is a fixed multiple of the last, so it only gets worse.",
                "start elsewhere": "Whether it diverges depends on the rate and on x, not on the start.",
            },
            right="lower the rate",
        ),
        Question(
            "Centring x changes…",
            {
                "the best line": "It is the same line, described by its ŷ at the mean x.",
                "only the way there": "The valley becomes a round bowl, and its lowest point is the same line.",
            },
            right="only the way there",
        ),
        NumericQuestion(one_step),
    )


def one_step(draws: Draws) -> Sum:
    intercept, miss, rate = draws.pick([2, 3, 5, 8]), draws.pick([2, 4, 6]), draws.pick([0.1, 0.25, 0.5])
    return Sum(
        f"The mean residual is {miss} and the rate {rate}. What does one step make of an intercept of {intercept}?",
        intercept + rate * miss,
        f"The points lie above the line, so it rises: {intercept} + {rate} × {miss}.",
    )
