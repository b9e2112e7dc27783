"""Yes or no: logistic regression."""

from core.draws import Draws
from core.lessons.glm_examples import EXAM, SEPARATED, Example
from ui import settings
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.beyond_lines import curve_stage
from ui.text import describe


def pick_example() -> Example:
    return SEPARATED if settings.toggle("separated", "A clean split") else EXAM


def show(example: Example) -> None:
    curve_stage(
        example,
        before="It gives the chance of a pass. A solid bar is its chance for what happened, and "
        "a faint bar for what did not. Predict first: is the steepest curve the most likely?",
        after="A steeper one would bet too much against the exceptions. Drag those to the other side: "
        "what if there are none?",
    )
    describe(example.dataset.about)
    explain(
        "A straight line would promise chances below 0 and above 1. So let the line give a score, $\\eta$, and "
        "squeeze that between 0 and 1 with the **logistic** curve. The rest is as before: each point gets the "
        "probability of what happened, $\\hat y$ for a yes and $1 - \\hat y$ for a no. Multiply them, and find the "
        "curve that makes the product greatest. This is **logistic regression**.",
        r"\begin{gathered} \eta = b_0 + b_1 x \qquad \hat y = \frac{1}{1 + e^{-\eta}} \\[1ex]"
        r"\log L = \sum_{\text{yes}} \log \hat y_i + \sum_{\text{no}} \log(1 - \hat y_i) \end{gathered}",
    )
    check_yourself(
        Question(
            "Everyone who revised for over five hours passed, and nobody else did. The most likely slope…",
            {
                "is zero": "A flat curve ignores a perfect pattern. Turn on A clean split.",
                "is 1": "Turn on A clean split, and keep pressing Maximise.",
                "does not exist": "Centred on the split, a steeper curve is always more likely, without end.",
            },
            right="does not exist",
        ),
        NumericQuestion(pass_and_fail),
    )


def pass_and_fail(draws: Draws) -> Sum:
    first, second = draws.pick([0.6, 0.8, 0.9]), draws.pick([0.2, 0.3, 0.4, 0.7])
    return Sum(
        f"A curve gives two students chances of {first} and {second} to pass. Only the first does. "
        "What is the likelihood?",
        first * (1 - second),
        f"Multiply the probabilities of what happened: {first} × (1 − {second}).",
    )
