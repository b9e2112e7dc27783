"""The slope is a ratio of two averages."""

from core.draws import Draws
from ui.layout import explain
from ui.parts import describe_current
from ui.pickers import Scatter
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.finding_the_line import rectangles_stage


def show(data: Scatter) -> None:
    rectangles_stage(data)
    describe_current(data)
    explain(
        "A point that is above both means, or below both, votes for an uphill line. Its rectangle counts as "
        "positive, and the others as negative. The **covariance** is their average area. Divide it by the "
        "**variance** of x and you have the least-squares slope, with no searching. The line then passes "
        "through the two means.",
        r"b_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2} \qquad b_0 = \bar y - b_1 \bar x",
    )
    check_yourself(
        Question(
            "A point exactly at the mean x moves straight up. The line…",
            {
                "gets steeper": "Its rectangle has no width, so it adds no area. Try it.",
                "rises, at the same slope": "The mean y rises, but the covariance and the variance stay put.",
                "does not move": "The slope stays, but the line goes through the mean y, which has risen.",
            },
            right="rises, at the same slope",
        ),
        NumericQuestion(slope_from_averages),
    )


def slope_from_averages(draws: Draws) -> Sum:
    covariance, spread = draws.pick([-18, -6, 3, 12, 30]), draws.pick([2, 4, 5, 10])
    return Sum(
        f"The covariance is {covariance:d} and x has standard deviation {spread}. What is the slope?".replace("-", "−"),
        covariance / spread**2,
        f"Divide the covariance by the variance, {spread}².",
    )
