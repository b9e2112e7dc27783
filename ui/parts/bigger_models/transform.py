"""Transformed x: a model is linear if it is linear in its coefficients."""

from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.bigger_models import straighten_stage
from ui.text import small_print


def show() -> None:
    straighten_stage()
    small_print("Made-up measurements of three real laws: Galileo's for falling bodies and for pendulums, and Boyle's.")
    explain(
        "Least squares never asks where a column of numbers came from. Work out x², √x or log x first, and it is just "
        "another predictor, called a **feature**. A model is **linear** if it multiplies each feature by a coefficient "
        "and adds them up, however curved it looks against x. The noise is still on y, so the likelihood, the fit and "
        "the intervals all work as before. Use x, x², x³ and so on together, and you have a **polynomial**.",
        r"\hat y = b_0 + b_1 f_1(x) + b_2 f_2(x) + \dots",
    )
    check_yourself(
        Question(
            "Why is ŷ = b₀ + b₁x + b₂x² still linear regression?",
            {
                "It is nearly straight close up": "It can bend as sharply as it likes. Look at how the b's come in.",
                "It is linear in b₀, b₁ and b₂": "x² is only another column of known numbers to multiply and add.",
                "It is not: it draws a curve": "The word is about the coefficients, not the shape of the picture.",
            },
            right="It is linear in b₀, b₁ and b₂",
        ),
        Question(
            "Which of these is not a linear model?",
            {
                "ŷ = b₀ + b₁ log x": "log x can be worked out before fitting, so it is a feature.",
                "ŷ = b₀ + b₁ / x": "1/x can be worked out before fitting, so it is a feature.",
                "ŷ = b₀ + sin(b₁x)": "b₁ is inside the sine, so no column can be worked out in advance.",
            },
            right="ŷ = b₀ + sin(b₁x)",
        ),
    )
