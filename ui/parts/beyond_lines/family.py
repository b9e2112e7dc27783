"""Least squares is the Gaussian case of one recipe."""

import streamlit as st

from core.lessons.glm_examples import SEEDLINGS
from ui.layout import explain, prose
from ui.questions import Question, check_yourself
from ui.stages.beyond_lines import curve_stage
from ui.text import describe

MEMBERS = r"""
| y is | Distribution | Curve $\hat y = A'(\eta)$ | $A(\eta)$ | The fit is called |
| --- | --- | --- | --- | --- |
| yes or no | Bernoulli | $1 / (1 + e^{-\eta})$ | $\log(1 + e^\eta)$ | logistic regression |
| a count | Poisson | $e^\eta$ | $e^\eta$ | Poisson regression |
| a measurement | Gaussian | $\eta$ | $\eta^2 / 2$ | **least squares** |
"""


def show() -> None:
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
