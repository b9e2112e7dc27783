"""Counts: Poisson regression."""

import numpy as np

from core.draws import Draws
from core.lessons.glm import COUNT
from core.lessons.glm_examples import BEES
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.beyond_lines import curve_stage
from ui.text import describe


def show() -> None:
    curve_stage(
        BEES,
        before="It gives the expected count. The bars show each count's probability; the solid one "
        "happened. Predict first: is a miss of 2 bees worse where few are expected, or many?",
        after="Small counts are less spread out, so a miss costs more there. That is why this is not the "
        "curve with the lowest RSS. Can you find a lower one?",
    )
    describe(BEES.dataset.about)
    explain(
        "Counts are whole and never negative. The **Poisson** distribution describes events that happen "
        "independently at a steady rate, and its variance equals its mean, so there is no σ to choose. The line "
        "gives a score, $\\eta$, and $e^\\eta$ keeps the expected count above zero. Each step in x then "
        "*multiplies* it by the same factor. This is **Poisson regression**.",
        r"\begin{gathered} \eta = b_0 + b_1 x \qquad \hat y = e^{\eta} \\[1ex]"
        r"\log L = \sum_i \left( y_i \log \hat y_i - \hat y_i - \log y_i! \right) \end{gathered}",
    )
    check_yourself(
        Question(
            "Which is the bigger surprise?",
            {
                "3 bees, expecting 1": "The standard deviation there is 1, so it is two of them out.",
                "11 bees, expecting 9": "The standard deviation there is 3, so 2 too many is nothing unusual.",
                "They are equal": "Their squared residuals are. But a Poisson count spreads out as it grows.",
            },
            right="3 bees, expecting 1",
        ),
        NumericQuestion(growth),
    )


def growth(draws: Draws) -> Sum:
    count, slope, hours = draws.pick([2, 3, 5]), draws.pick([0.1, 0.2, 0.3]), draws.pick([2, 3, 4])
    return Sum(
        f"The slope is {slope}, and you expect {count} bees. How many with {hours} more hours of sunshine?",
        float(COUNT.mean(np.log(count) + slope * hours)),
        f"Adding to η multiplies the count: {count} × exp({slope} × {hours}).",
    )
