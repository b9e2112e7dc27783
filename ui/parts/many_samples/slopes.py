"""The fitted slope changes from sample to sample, by an amount that theory can give."""

from core.draws import Draws
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.many_samples import TRUTH, slopes_stage
from ui.text import small_print


def show() -> None:
    slopes_stage()
    small_print(TRUTH)
    explain(
        "Your data is one sample of many that might have been, so its slope is one draw from this heap: the "
        "**sampling distribution**. The least-squares slope is a weighted sum of the y values. Under Gaussian noise "
        "it is therefore Gaussian too, and **unbiased**: centred on the truth. Its standard deviation is the "
        "**standard error**. Less noise, more points and more widely spread x all shrink it.",
        r"\text{standard error of the slope} = \frac{\sigma}{\sqrt{\sum_i (x_i - \bar x)^2}}",
    )
    check_yourself(
        Question(
            "You draw ten times as many samples, each of the same size. The heap becomes…",
            {
                "narrower": "Only more points in each sample can do that. Compare Draw 10,000 with sliding n.",
                "smoother, but no narrower": "More samples show the same bell more clearly. Its width is set by n.",
            },
            right="smoother, but no narrower",
        ),
        Question(
            "Where do the fitted lines agree best?",
            {
                "At the mean of x": "Each line pivots about the middle of its points, so its slope has no say there.",
                "At x = 0": "That is an end of the bow tie. A small error in the slope has a long lever there.",
            },
            right="At the mean of x",
        ),
        NumericQuestion(more_points),
    )


def more_points(draws: Draws) -> Sum:
    n, se, root = draws.pick([25, 50, 100]), draws.pick([0.6, 1.2, 3.0]), draws.pick([2, 3, 10])
    return Sum(
        f"With {n} points a slope's standard error is {se:g}. What is it with {n * root**2:,}, at the same x values?",
        se / root,
        f"With {root**2} times the points, the sum under the root is {root**2} times as large, so divide by {root}.",
    )
