"""Least squares is the Gaussian case of one recipe."""

import streamlit as st

from core.lessons.glm_examples import BEES, EXAM, SEEDLINGS, Example
from ui import settings
from ui.layout import explain, prose
from ui.questions import Question, check_yourself
from ui.stages.beyond_lines import curve_stage
from ui.text import describe

MEMBERS = r"""
| y is | Distribution | Curve $\hat y$ | $A(\eta)$ | The fit is called |
| --- | --- | --- | --- | --- |
| yes or no | Bernoulli | $1 / (1 + e^{-\eta})$ | $\log(1 + e^\eta)$ | logistic regression |
| a count | Poisson | $e^\eta$ | $e^\eta$ | Poisson regression |
| a measurement | Gaussian | $\eta$ | $\eta^2 / 2$ | **least squares** |
"""
EXAMPLES = {"measurement": SEEDLINGS, "answer": EXAM, "count": BEES}


def pick_example() -> Example:
    labels = {"measurement": "A measurement", "answer": "A yes or no", "count": "A count"}
    return EXAMPLES[settings.choice("response", "y is", labels)]


def show(example: Example) -> None:
    curve_stage(
        example,
        before="A residual r is a point's gap from the curve, and Σ adds over the points. Predict first: what will "
        "Σ r and Σ x r be at the top? Press Maximise.",
        after="Σ r and Σ x r are both zero. Try each kind of y: the same rule finds all three tops, and for a "
        "measurement with Gaussian noise it is least squares.",
        sums=True,
    )
    describe(example.dataset.about)
    explain(
        "All three distributions belong to the **exponential family**: the log of each has the form below. "
        "$A$ is the term that keeps the total probability at 1, and $c$ has no $\\eta$ in it, so it cannot affect "
        "the fit. Put a line in for $\\eta$ and you have a **generalised linear model**. At the top, its "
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
                "1": "Each student has a chance of their own. Choose A yes or no, and look at Σ r.",
                "6": "The residuals add up to zero, so the fitted values add up to the observed ones.",
                "anything": "The first normal equation fixes it. Choose A yes or no, and look at Σ r.",
            },
            right="6",
        ),
    )
