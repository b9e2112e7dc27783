"""The best fit is the foot of a perpendicular."""

from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.finding_the_line import projection_stage
from ui.text import small_print


def show() -> None:
    projection_stage()
    small_print("Three made-up points. With n points the same picture holds, in n dimensions.")
    explain(
        "Give each point's y value an axis of its own, and the whole data set is one point, $y$. A line has only "
        "two ways to move, lifting and turning, so its fits $\\hat y$ fill only a plane. By Pythagoras, RSS is the "
        "squared distance from $y$ to $\\hat y$. The nearest fit is the **projection** of $y$, where $r$ is *normal* "
        "(at right angles) to the plane. Lift the line by a tiny $d$, and RSS falls by about $2d \\sum r_i$. Add $d$ "
        "to its slope, and it falls by about $2d \\sum x_i r_i$. At the nearest fit no move up or down can help, so "
        "both sums are zero: the **normal equations**.",
        r"\sum_i r_i = 0 \qquad \sum_i x_i r_i = 0",
    )
    check_yourself(
        Question(
            "The three points lie exactly on a line. In space, the data point is…",
            {
                "at the origin": "That needs all three y values to be zero. Any line will do here.",
                "on the plane": "Some line fits it exactly, so r has no length and RSS is zero.",
                "straight above the plane": "Then r would have a length, and RSS could not be zero.",
            },
            right="on the plane",
        ),
        Question(
            "Least-squares residuals add up to zero. That is because…",
            {
                "the line fits well": "They add up to zero for any data at all, however badly a line suits it.",
                "the noise is Gaussian": "The right angle needs no assumption about the noise.",
                "the line has an intercept": "It is the first normal equation, and says nothing about the data.",
            },
            right="the line has an intercept",
        ),
    )
