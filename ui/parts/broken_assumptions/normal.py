"""Normality: the least important of the four. Heavy tails cost precision, not honesty."""

from core.framing import Range
from core.lessons.assumptions.breaking import ASSUMPTIONS, STEPS, performance
from core.lessons.assumptions.methods import ANOTHER_FAMILY, LEAST_SQUARES
from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.broken_assumptions import Look, assumption_stage

NORMAL = ASSUMPTIONS["normal"]
LOOK = Look(
    "Fatten the tails",
    ["Gaussian", *(f"t, ν = {1 / weight:.2g}" for weight in NORMAL.amounts[1:-1]), "Cauchy"],
    ("Q–Q plot", "straight if the noise is as assumed"),
    y=Range(-4, 15),
    sign_x=Range(-4, 4),
    sign_y=Range(-8, 8),
    estimates=Range(-0.5, 1.5),
    after={ANOTHER_FAMILY.name: "tails heavier than ν = 4 still peel away"},
)
COACH = {
    "intact": (
        "The usual interval assumes Gaussian, or normal, noise.",
        "Predict first: as far points grow common, will the intervals start to miss?",
    ),
    LEAST_SQUARES.name: (
        "The ends of the Q–Q plot peel away.",
        "Coverage holds, because far points widen the intervals too. It is the spread that suffers. Try the remedy.",
    ),
    ANOTHER_FAMILY.name: (
        "Student t noise expects a few far points.",
        "Its line lets them go, so the spread hardly grows. The family need not be exactly right to help.",
    ),
}


def show() -> None:
    assumption_stage("normal", LOOK, COACH)
    intact, broken = (performance(NORMAL, LEAST_SQUARES, step) for step in (0, STEPS))
    # The picture is already on show, so this also calibrates the remedy's intervals before anyone asks for them.
    mended = performance(NORMAL, ANOTHER_FAMILY, STEPS)
    explain(
        "A **Q–Q plot** sorts the residuals and sets each against where the assumed noise would put it. Heavy tails "
        f"bend its ends. Even under Cauchy noise, the usual interval covers {broken.coverage:.0%} here, which is why "
        f"this assumption comes last. But the slope's spread is {broken.spread / intact.spread:.0f} times what it "
        "was. The remedy is the likelihood of **another family**, here Student t with ν = 4, which brings it back "
        f"from {broken.spread:.2f} to {mended.spread:.2f}. The lower ν is, "
        r"the heavier the tails; $c_\nu$ is only the constant that makes the curve's area 1.",
        rf"\log L = {ANOTHER_FAMILY.noise.notation.formula}",
    )
    check_yourself(
        Question(
            "What is assumed to be Gaussian?",
            {
                "x": "x can be anything. Here it is evenly spaced.",
                "y": "y also rises with x, so its histogram can have any shape.",
                "the noise": "Only the scatter around the line. That is why the plot is of residuals.",
            },
            right="the noise",
        ),
        Question(
            "Both the Q–Q plot and the plot against fitted look wrong. Mend first…",
            {
                "the shape of the line": "A wrong shape biases the answer, and can distort the Q–Q plot too.",
                "the noise family": "Heavy tails cost precision. A wrong shape gives the wrong answer.",
            },
            right="the shape of the line",
        ),
    )
