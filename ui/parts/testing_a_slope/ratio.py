"""The likelihood-ratio test on the current data."""

from core.draws import Draws
from core.lessons.sampling import P
from ui.layout import explain
from ui.parts import describe_current
from ui.pickers import Scatter
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.testing_a_slope import ratio_stage


def show(data: Scatter) -> None:
    ratio_stage(data)
    describe_current(data)
    explain(
        "Hold the slope at the value under test, and refit the intercept and σ. Doing that for every slope traces "
        "the **profile likelihood**. The **drop** from its peak is the log of a **likelihood ratio**: how many "
        "times better the best line explains the data. The **p-value** is the chance of so large a drop if the "
        "tested slope were true. Under Gaussian noise, which this part assumes, the drop depends only on the two "
        "lines' RSS. So do **t**, the gap between their slopes in standard errors, and **F**, the extra RSS over "
        "the estimated variance. The three are one test, written three ways.",
        r"\begin{aligned} \text{drop} &= \frac{n}{2}\log\frac{\text{RSS}_\text{tested}}{\text{RSS}_\text{best}} "
        r"= \frac{n}{2}\log\left(1 + \frac{t^2}{n - 2}\right) \\[1ex] "
        r"F &= \frac{\text{RSS}_\text{tested} - \text{RSS}_\text{best}}{\text{RSS}_\text{best}/(n - 2)} = t^2 "
        r"\end{aligned}",
    )
    check_yourself(
        Question(
            "The 95% interval for a slope is 0.2 to 0.9. The flat line's p-value is…",
            {
                "under 0.05": "The interval holds every slope that the test keeps, and zero is not among them.",
                "over 0.05": "Then zero would be inside the interval. Drag the tested slope across one of its ends.",
            },
            right="under 0.05",
        ),
        Question(
            "The flat line has p = 0.03. What has a 3% chance?",
            {
                "That the line is flat": "The test supposes that it is flat, so it cannot say how probable that is.",
                "So large a drop, if it is flat": "A p-value is about the data, given the slope under test.",
            },
            right="So large a drop, if it is flat",
        ),
        NumericQuestion(f_from_rss),
    )


def f_from_rss(draws: Draws) -> Sum:
    n, best, extra = draws.pick([12, 22]), draws.pick([20, 40]), draws.pick([10, 18, 32])
    return Sum(
        f"On {n} points, the flat line has RSS {best + extra} and the best line {best}. What is F?",
        extra / (best / (n - P)),
        f"Divide the extra RSS, {extra}, by {best}/{n - P}. Its square root is t.",
    )
