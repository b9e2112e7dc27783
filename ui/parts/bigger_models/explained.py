"""R² as the share of variance explained, on the current data."""

import streamlit as st

from core import DataProblem
from core.draws import Draws
from core.lessons.models.polynomials import split_variance
from ui import settings
from ui.charts.variance import residuals_chart, share_bar
from ui.layout import chart, coach, explain, key_numbers, workbench
from ui.memo import latest
from ui.parts import describe_current
from ui.pickers import Scatter
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.text import alert

MOST_DEGREE = 6


def show(data: Scatter) -> None:
    picture, panel = workbench()
    with panel:
        degree = settings.slider("degree", "Degree: the highest power of x", 1, 1, MOST_DEGREE)
    with picture:
        try:
            split = latest("split", (data, degree), lambda: split_variance(data.x, data.y, degree))
        except DataProblem as problem:
            alert(str(problem))
            return
        summary = f"Using x explains {split.r2:.0%} of the variance of y."
        chart(residuals_chart(data.x, data.y, split, data.x_label, data.y_label), summary)
        st.html(share_bar(split.r2))
    with panel:
        key_numbers({"R²": f"{split.r2:.3f}", "Adjusted R²": f"{split.adjusted_r2:.3f}".replace("-", "−")})
        if degree == 1:
            coach(
                "R² is the share of the squared residuals that x removes.",
                "Predict first: can a higher degree lower it?",
            )
        else:
            coach("R² never falls as the degree rises.", "Adjusted R² charges for each coefficient, so it can.")
    describe_current(data)

    explain(
        "Knowing nothing of x, your best guess at y is its mean. The squares about it add up to the **total sum "
        "of squares**, which is n times y's variance. The fit leaves only RSS, and **R²** is the share that has gone. "
        "A bigger model can always copy a smaller one by setting a coefficient to zero, so its R² is never lower, even "
        "if the new feature is useless. **Adjusted R²** allows for that: it falls unless a new coefficient removes "
        "more than a useless one would. Here p counts the coefficients.",
        r"\begin{aligned} R^2 &= 1 - \frac{\text{RSS}}{\sum_i (y_i - \bar y)^2} \\[1ex] "
        r"\text{adjusted } R^2 &= 1 - (1 - R^2)\,\frac{n - 1}{n - p} \end{aligned}",
    )
    check_yourself(
        NumericQuestion(share_explained),
        Question(
            "You add a column of dice rolls as a predictor. R²…",
            {
                "falls": "The fit could ignore the dice and do as well as before.",
                "rises a little": "By noise the dice line up slightly with the residuals, and the fit takes the gain.",
                "stays exactly the same": "Only if the dice had no chance likeness at all to the residuals.",
            },
            right="rises a little",
        ),
    )


def share_explained(draws: Draws) -> Sum:
    total, left = draws.pick((80, 200, 400)), draws.pick((10, 20, 40, 60))
    return Sum(
        f"The squares add to {total} around the mean, and to {left} around the fit. What is R²?",
        1 - left / total,
        f"1 − {left}/{total}: the share that has gone.",
    )
