"""Beyond lines: the same recipe fits yes/no answers and counts, and least squares is one case of it."""

import numpy as np
import streamlit as st

from core.draws import Draws
from core.glm import COUNT
from core.glm_examples import BEES, EXAM, SEEDLINGS, SEPARATED
from ui import settings
from ui.frame import lesson, parts
from ui.layout import explain, prose
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.curve import curve_stage
from ui.text import describe

MEMBERS = r"""
| y is | Distribution | Curve $\hat y = A'(\eta)$ | $A(\eta)$ | The fit is called |
| --- | --- | --- | --- | --- |
| yes or no | Bernoulli | $1 / (1 + e^{-\eta})$ | $\log(1 + e^\eta)$ | logistic regression |
| a count | Poisson | $e^\eta$ | $e^\eta$ | Poisson regression |
| a measurement | Gaussian | $\eta$ | $\eta^2 / 2$ | **least squares** |
"""


def pass_and_fail(draws: Draws) -> Sum:
    first, second = draws.pick([0.6, 0.8, 0.9]), draws.pick([0.2, 0.3, 0.4, 0.7])
    return Sum(
        f"A curve gives two students chances of {first} and {second} to pass. Only the first does. "
        "What is the likelihood?",
        first * (1 - second),
        f"Multiply the probabilities of what happened: {first} × (1 − {second}).",
    )


def growth(draws: Draws) -> Sum:
    count, slope, hours = draws.pick([2, 3, 5]), draws.pick([0.1, 0.2, 0.3]), draws.pick([2, 3, 4])
    return Sum(
        f"The slope is {slope}, and you expect {count} bees. How many with {hours} more hours of sunshine?",
        float(COUNT.mean(np.log(count) + slope * hours)),
        f"Adding to η multiplies the count: {count} × exp({slope} × {hours}).",
    )


with lesson("Beyond lines") as heading:
    part = parts(heading, {"logistic": "Yes or no", "poisson": "Counts", "family": "One recipe"})

    if part == "logistic":
        with heading:
            example = SEPARATED if settings.toggle("separated", "A clean split") else EXAM
        curve_stage(
            example,
            before="Its height is the chance of a pass. Each solid bar is the probability it gives to what really "
            "happened. Predict first: is the steepest curve the most likely?",
            after="A steeper one would bet too much against the exceptions. Drag those to the other side: "
            "what if there are none?",
        )
        describe(example.dataset.about)
        explain(
            "A straight line would promise chances below 0 and above 1. So let the line give a score, $\\eta$, and "
            "squeeze that between 0 and 1 with the **logistic** curve. The rest is as before: each point gets the "
            "probability of what happened, $\\hat y$ for a yes and $1 - \\hat y$ for a no. Multiply them, and find the "
            "curve that makes the product greatest. This is **logistic regression**.",
            r"\begin{gathered} \eta = a + b\,x \qquad \hat y = \frac{1}{1 + e^{-\eta}} \\[1ex]"
            r"\log L = \sum_{\text{yes}} \log \hat y_i + \sum_{\text{no}} \log(1 - \hat y_i) \end{gathered}",
        )
        check_yourself(
            Question(
                "Everyone who revised for over five hours passed, and nobody else did. The most likely slope…",
                {
                    "is zero": "A flat curve ignores a perfect pattern. Turn on A clean split.",
                    "is 1": "Turn on A clean split, and keep pressing Maximise.",
                    "does not exist": "Steeper is always more likely. A prior on the slope would bring a peak back.",
                },
                right="does not exist",
            ),
            NumericQuestion(pass_and_fail),
        )

    elif part == "poisson":
        curve_stage(
            BEES,
            before="Its height is the expected count. The bars give each count's probability; the solid one "
            "happened. Predict first: is being 2 out worse on the left or on the right?",
            after="Small counts are less spread out, so a miss costs more on the left. That is why this is not the "
            "curve with the lowest RSS. Can you find a lower one?",
        )
        describe(BEES.dataset.about)
        explain(
            "Counts are whole and never negative. The **Poisson** distribution describes events that happen "
            "independently at a steady rate, and its variance equals its mean, so there is no σ to choose. The line "
            "gives a score, $\\eta$, and $e^\\eta$ keeps the expected count above zero. Each step in x then "
            "*multiplies* it by the same factor. This is **Poisson regression**.",
            r"\begin{gathered} \eta = a + b\,x \qquad \hat y = e^{\eta} \\[1ex]"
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

    else:
        curve_stage(
            SEEDLINGS,
            before="Now it is straight, and the bars are Gaussian densities. Predict first: what will the sums of "
            "the residuals, Σ r and Σ x r, be at the top?",
            after="It has the lowest RSS too: least squares is this recipe's Gaussian case. Σ r and Σ x r are zero "
            "at the top for yes or no, and for counts, as well.",
        )
        describe(SEEDLINGS.dataset.about)
        explain(
            "All three distributions belong to the **exponential family**: their logs have one form, and differ only "
            "in $A$ and $c$. Put a line in for $\\eta$ and you have a **generalised linear model**. At the top, its "
            "residuals $r = y - \\hat y$ always obey the normal equations. For a Gaussian with σ = 1, "
            "$y\\eta - \\eta^2/2$ is $-(y - \\eta)^2/2$ plus a term with no $\\eta$ in it: there is the square.",
            r"\begin{gathered} \log p(y) = y\,\eta - A(\eta) + c(y) \\[1ex]"
            r"\sum_i r_i = 0 \qquad \sum_i x_i r_i = 0 \end{gathered}",
        )
        with prose("Three members of one family"):
            st.markdown(MEMBERS)
        check_yourself(
            Question(
                "What do all three fits have in common?",
                {
                    "They make RSS least": "Only the Gaussian one. In Counts you can beat the best curve's RSS.",
                    "They make the data most likely": "Choose a distribution for y, tie its mean to a line, maximise.",
                    "They assume a constant spread": "A count spreads out as it grows, and a yes or no most at 50%.",
                },
                right="They make the data most likely",
            ),
            Question(
                "Of 12 students, 6 passed. The best logistic curve's 12 chances add up to…",
                {
                    "1": "Each student has a chance of their own. Look at Σ r in Yes or no.",
                    "6": "The residuals add up to zero, so the fitted values add up to the observed ones.",
                    "anything": "The first normal equation fixes it. Look at Σ r in Yes or no.",
                },
                right="6",
            ),
        )
