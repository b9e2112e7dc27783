"""Finding the line: a ratio of averages, a right angle and a walk downhill all give the same line."""

from core.descent import ARRIVED, HALVED_AFTER
from core.draws import Draws
from ui.frame import lesson, parts
from ui.layout import explain
from ui.pickers import pick_data
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.finding import descent_stage, projection_stage, rectangles_stage
from ui.text import describe, small_print


def slope_from_averages(draws: Draws) -> Sum:
    covariance, spread = draws.pick([-18, -6, 3, 12, 30]), draws.pick([2, 4, 5, 10])
    return Sum(
        f"The covariance is {covariance:d} and x has standard deviation {spread}. What is the slope?".replace("-", "−"),
        covariance / spread**2,
        f"Divide the covariance by the variance, {spread}².",
    )


def one_step(draws: Draws) -> Sum:
    height, miss, rate = draws.pick([2, 3, 5, 8]), draws.pick([2, 4, 6]), draws.pick([0.1, 0.25, 0.5])
    return Sum(
        f"The intercept is {height}, the mean residual {miss} and the rate {rate}. What is the intercept after a step?",
        height + rate * miss,
        f"The points lie above the line, so it rises: {height} + {rate} × {miss}.",
    )


with lesson("Finding the line") as heading:
    part = parts(heading, {"rectangles": "Rectangles", "projection": "Right angles", "descent": "Downhill"})
    if part != "projection":
        with heading:
            data = pick_data()

    if part == "rectangles":
        rectangles_stage(data)
        describe(data.dataset.about)
        explain(
            "A point that is above both means, or below both, votes for an uphill line. Its rectangle counts as "
            "positive, and the others as negative. The **covariance** is their average area. Divide it by the "
            "**variance** of x and you have the least-squares slope, with no searching. The line then passes "
            "through the two means.",
            r"b = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2} \qquad a = \bar y - b\,\bar x",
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

    elif part == "projection":
        projection_stage()
        small_print("Three made-up points. With n points the same picture holds, in n dimensions.")
        explain(
            "Give each point's height an axis of its own, and the whole data set is one point, $y$. A line has only "
            "two numbers to choose, so its fits $\\hat y = a\\,\\mathbf 1 + b\\,x$ fill only a plane. By Pythagoras, "
            "RSS is the squared distance between the two. The nearest fit is the **projection** of $y$: the foot of "
            "the perpendicular. There $r$ is *normal*, or at right angles, to both $\\mathbf 1$ and $x$, which gives "
            "the **normal equations**. The matrix $X$ has those two as its columns.",
            r"\begin{gathered} \sum_i r_i = 0 \qquad \sum_i x_i r_i = 0 \\ X^\top (y - X\hat\beta) = 0 \end{gathered}",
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

    else:
        descent_stage(data)
        describe(data.dataset.about)
        explain(
            "Most models have no formula, so they are fitted by **gradient descent**: find which way is downhill "
            "and take a step, again and again. The **rate** sets the stride. "
            "**Batch** descent averages the pull of all points. **LMS** uses only the ringed one, which is cheap but "
            "jittery, so its rate must fade. When x is far from zero, the intercept and slope can almost undo each "
            "other. That makes the valley narrow: a stride that is safe across it crawls along it.",
            r"\begin{aligned} a &\leftarrow a + \text{rate} \times \text{mean}(r) \\"
            r"b &\leftarrow b + \text{rate} \times \text{mean}(x\,r) \end{aligned}",
        )
        small_print(
            "The walkers scale x to a mean square of 1, so that a rate means the same on any data. LMS's rate at step "
            f"t is divided by 1 + t / {HALVED_AFTER}. A route has arrived once its line stays within "
            f"{ARRIVED:g} standard deviations of y from the best line."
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
                    "the best line": "It is the same line, described by its height at the mean x.",
                    "only the way there": "The valley becomes a round bowl, and its lowest point is the same line.",
                },
                right="only the way there",
            ),
            NumericQuestion(one_step),
        )
