"""Many small errors add up to a bell."""

import math

from core.draws import Draws
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.why_gaussian import bell_stage


def show() -> None:
    bell_stage()
    explain(
        "A far total needs nearly every source to push the same way, which is rare. A middling one can happen in "
        "countless ways. The **central limit theorem** says that the result tends to a Gaussian, whatever the "
        "sources' shape, if they are **many**, **independent** (none tells you about another), of **finite "
        "variance**, and **each small** beside the total. Real errors often come close to that, but need not. "
        "Below, each e is one source's error less its mean, and k counts them. Dividing by √k holds the width steady.",
        r"\frac{e_1 + e_2 + \cdots + e_k}{\sqrt{k}} \;\longrightarrow\; \text{Gaussian}",
    )
    check_yourself(
        Question(
            "For the total to be bell-shaped, must each source be?",
            {
                "Yes": "Choose the Coin, which is nothing like a bell, and add 50.",
                "No, but each must be symmetric": "Choose Lopsided and add 50. The lean fades away.",
                "No": "With enough independent sources of finite variance, their own shape is forgotten.",
            },
            right="No",
        ),
        Question(
            "Which error is least likely to be Gaussian?",
            {
                "Many tiny jolts to a balance": "Many small, separate causes are just what makes a bell.",
                "A slipped decimal point": "It is one rare source that dwarfs all the others.",
                "The total of 100 roundings": "Each is flat, but a hundred add up to a bell. Try Flat.",
            },
            right="A slipped decimal point",
        ),
        NumericQuestion(total_spread),
    )


def total_spread(draws: Draws) -> Sum:
    count, each = draws.pick([16, 25, 36, 64, 100]), draws.pick([2, 3, 5])
    return Sum(
        f"{count} independent sources each have standard deviation {each}. What is their total's?",
        each * math.sqrt(count),
        f"Variances add, to {count} × {each}². Then take the square root.",
    )
