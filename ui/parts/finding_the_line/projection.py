"""The best fit is the foot of a perpendicular."""

from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.finding_the_line import projection_stage
from ui.text import small_print


def show() -> None:
    projection_stage()
    small_print("Three made-up points. With n points the same picture holds, in n dimensions.")
    explain(
        "Give each point's height an axis of its own, and the whole data set is one point, $y$. A line has only "
        "two numbers to choose, so its fits $\\hat y = b_0 \\mathbf 1 + b_1 x$ fill only a plane. By Pythagoras, "
        "RSS is the squared distance between the two. The nearest fit is the **projection** of $y$: the foot of "
        "the perpendicular. There $r$ is *normal*, or at right angles, to both $\\mathbf 1$ and $x$, which gives "
        "the **normal equations**. The matrix $X$ has those two as its columns, and "
        "$\\beta$ holds $b_0$ and $b_1$.",
        r"\begin{gathered} \sum_i r_i = 0 \qquad \sum_i x_i r_i = 0 \\ X^\top (y - X\beta) = 0 \end{gathered}",
    )
    check_yourself(
        Question(
            "The three points lie exactly on a line. In space, the data point is…",
            {
                "at the origin": "That needs all three heights to be zero. Any line will do here.",
                "on the plane": "Some line fits it exactly, so r has no length and RSS is zero.",
                "straight above the plane": "Then r would have a length, and RSS could not be zero.",
            },
            right="on the plane",
        ),
        Question(
            "Least-squares residuals add up to zero. That shows that…",
            {
                "the line fits well": "They add up to zero for any data at all, however badly a line suits it.",
                "the noise is Gaussian": "The right angle needs no assumption about the noise.",
                "the line has an intercept": "It is the first normal equation, and says nothing about the data.",
            },
            right="the line has an intercept",
        ),
    )
