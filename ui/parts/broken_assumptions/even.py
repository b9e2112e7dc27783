"""Equal variance: without it, least squares is still unbiased, but wasteful and wrong about its own error."""

from core.draws import Draws
from core.framing import Range
from core.lessons.assumptions.breaking import ASSUMPTIONS, STEPS, performance
from core.lessons.assumptions.methods import HC3, LEAST_SQUARES, WEIGHTED
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.broken_assumptions import Look, assumption_stage

EVEN = ASSUMPTIONS["even"]
LOOK = Look(
    "Fan out the noise",
    [f"× {widening:.1f}" for widening in EVEN.amounts],
    ("Scale–location", "level if all points are equally noisy"),
    y=Range(-0.5, 13),
    sign_x=Range(1.5, 9),
    sign_y=Range(-0.1, 2.3),
    estimates=Range(0.1, 0.9),
    after={HC3.name: "unchanged: HC3 mends only the intervals"},
)
COACH = {
    "intact": (
        "The usual fit assumes that all points are equally noisy.",
        "Here x is like income: few points lie far out. Predict first: if those grow noisy, will bias, spread or "
        "coverage suffer?",
    ),
    LEAST_SQUARES.name: (
        "The residuals grow along the line.",
        "There is no bias, but the few noisy points tilt the line most. Which remedy will cut the slopes' spread?",
    ),
    HC3.name: (
        "HC3 keeps the line and mends its standard error.",
        "Each point's own residual stands in for its σ. Coverage returns, and the spread stays as it was.",
    ),
    WEIGHTED.name: (
        "Weights trust the quiet points more.",
        "Coverage returns, and the wider the fan, the less the slopes spread. But you must know the fan's shape.",
    ),
}


def show() -> None:
    assumption_stage("even", LOOK, COACH)
    broken, robust, weighted = (performance(EVEN, method, STEPS) for method in EVEN.methods)
    explain(
        "Give each point its own σ, and the Gaussian log-likelihood divides each square by that point's variance. "
        "So the likeliest line is **weighted least squares**. At the widest fan, the usual interval covers "
        f"{broken.coverage:.0%}; it does so badly because the noisy points are the few far out in x. **HC3** standard "
        "errors (*heteroscedasticity-consistent*, version 3: sound under unequal variance) need no model of the fan, "
        f"and cover {robust.coverage:.0%}. "
        f"Weights cover {weighted.coverage:.0%}, and also cut the slopes' spread from {broken.spread:.2f} to "
        f"{weighted.spread:.2f}.",
        r"\log L = \text{constant} - \frac{1}{2} \sum_i \frac{r_i^2}{\sigma_i^2}",
    )
    check_yourself(
        Question(
            "Switching to HC3 errors changes…",
            {
                "the slope": "The line is still least squares. Weights are what move it.",
                "the interval only": "It is an honest account of the same line's uncertainty.",
            },
            right="the interval only",
        ),
        NumericQuestion(relative_weight),
    )


def relative_weight(draws: Draws) -> Sum:
    times = draws.pick((2, 3, 4, 5, 10))
    return Sum(
        f"Point A's σ is {times} times point B's. How many times A's weight should B get?",
        times**2,
        f"Weights go as 1/σ², and {times}² = {times**2}.",
    )
