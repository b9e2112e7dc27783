"""Linearity: the one assumption whose failure biases the answer."""

from core.framing import Range
from core.lessons.assumptions.breaking import ASSUMPTIONS, MIDDLE, STEPS, performance
from core.lessons.assumptions.methods import LEAST_SQUARES, WITH_SQUARE
from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.broken_assumptions import Look, assumption_stage

LINEAR = ASSUMPTIONS["linear"]
LOOK = Look(
    "Bend the truth",
    [f"{bend:.2f}" for bend in LINEAR.amounts],
    ("Residuals against fitted", "a flat band if the truth is straight"),
    y=Range(-0.5, 15),
    sign_x=Range(1.5, 13.5),
    sign_y=Range(-4.8, 5.2),
    estimates=Range(3.6, 7.9),
)
COACH = {
    "intact": (
        "Fitting a line assumes that the truth is straight.",
        "Predict first: if it bends, will the line's ŷ at the ring still be right on average?",
    ),
    LEAST_SQUARES.name: (
        "The residuals make a U.",
        "The line runs too high in the middle, sample after sample. That is bias. Now try the remedy.",
    ),
    WITH_SQUARE.name: (
        "With x² as a second predictor, the U and the bias are gone.",
        "It is still least squares. The price is more spread, as there is one more coefficient to find.",
    ),
}


def show() -> None:
    assumption_stage("linear", LOOK, COACH)
    broken, mended = (performance(LINEAR, method, STEPS) for method in LINEAR.methods)
    explain(
        "The four assumptions come in order of importance, and this is the first. If the model has the wrong shape, "
        "it homes in on the wrong answer, and more data only makes it surer. At full bend, its interval for "
        f"the line at x = {MIDDLE:g} holds the truth in {broken.coverage:.0%} of samples. Add a **feature**, a new "
        f"column made from x, and that becomes {mended.coverage:.0%}.",
        r"y = b_0 + b_1 x + b_2 x^2 + \text{noise}",
    )
    check_yourself(
        Question(
            "You fit a line to a bend, with 100 times the data. The bias…",
            {
                "shrinks tenfold": "The spread does. The intervals close in on the wrong value.",
                "stays": "More data averages out noise. It cannot mend the wrong shape.",
            },
            right="stays",
        ),
        Question(
            "Residuals are high at both ends and low between. That suggests…",
            {
                "a missing bend": "The line cuts across a curve. Try x², or another feature.",
                "heavy tails": "Those scatter a few far points anywhere, with no pattern along the line.",
                "unequal variance": "That makes a fan, which widens on both sides of zero.",
            },
            right="a missing bend",
        ),
    )
