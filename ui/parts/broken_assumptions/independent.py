"""Independence: related errors leave the slope unbiased, and its interval far too narrow."""

from core.framing import Range
from core.lessons.assumptions.breaking import ASSUMPTIONS, POINTS, STEPS, performance
from core.lessons.assumptions.methods import GENERALISED, LEAST_SQUARES
from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.broken_assumptions import Look, assumption_stage

INDEPENDENT = ASSUMPTIONS["independent"]
LOOK = Look(
    "Link the errors",
    [f"ρ = {correlation:.2f}" for correlation in INDEPENDENT.amounts],
    ("Lag plot", "no tilt if the errors are independent"),
    y=Range(-0.5, 11),
    sign_x=Range(-3, 3),
    sign_y=Range(-3, 3),
    estimates=Range(-0.1, 1.1),
)
COACH = {
    "intact": (
        "Least squares assumes that each error is fresh.",
        "Say x is time, and each error keeps a share ρ of the last. Predict first: will the intervals widen?",
    ),
    LEAST_SQUARES.name: (
        "The points wander in runs, and the lag plot tilts.",
        "The slopes spread out, yet the intervals get no wider, so more of them miss. Now try the remedy.",
    ),
    GENERALISED.name: (
        "Generalised least squares fits only what is new in each point.",
        "The intervals widen, and most hold again. It has to estimate ρ, so it falls short when ρ is high.",
    ),
}


def show() -> None:
    assumption_stage("independent", LOOK, COACH)
    broken, mended = (performance(INDEPENDENT, method, STEPS) for method in INDEPENDENT.methods)
    explain(
        f"The likelihood multiplies {POINTS} densities as if each were fresh evidence. Linked points partly repeat "
        "each other, so the usual interval claims too much. **Generalised least squares** subtracts ρ times each point "
        "from the next, which leaves independent errors, and picks the likeliest ρ. "
        f"At ρ = {INDEPENDENT.amounts[-1]:g} it lifts coverage from {broken.coverage:.0%} to {mended.coverage:.0%}. "
        "No method can put back information that the data never held.",
        r"\begin{aligned} y_i - \rho y_{i-1} = {} & b_0 (1 - \rho) + b_1 (x_i - \rho x_{i-1}) \\"
        r"& + \text{fresh noise} \end{aligned}",
    )
    check_yourself(
        Question(
            "With linked errors, the least-squares slope is…",
            {
                "biased": "Runs go up as often as down, so it is right on average. Look at the bias.",
                "right on average": "But it strays further than its standard error admits.",
            },
            right="right on average",
        ),
        Question(
            "You paste every row in twice and fit again. The interval…",
            {
                "narrows, rightly": "The copies hold nothing new. They are errors linked as tightly as can be.",
                "narrows, wrongly": "The formula counts each copy as fresh evidence.",
                "stays the same": "It should, but the formula cannot tell a copy from a new point.",
            },
            right="narrows, wrongly",
        ),
    )
