"""Two predictors: a plane, and what happens to it when they move together."""

from core.draws import Draws
from core.lessons.models.collinear import CORRELATIONS, planes
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.bigger_models import ridge_stage
from ui.text import small_print


def show() -> None:
    ridge_stage()
    small_print("Made-up points with Gaussian noise.")
    apart, tied = planes(CORRELATIONS[0]), planes(CORRELATIONS[-1])
    explain(
        "Each slope is the change in y as one predictor rises and the other is held still. If the two always move "
        "together, the data never shows that. Many pairs of slopes with the same sum then fit almost equally well, "
        "and the likelihood's peak stretches into a **ridge**. The **variance inflation factor** measures the harm. "
        f"At a correlation of ρ = {CORRELATIONS[-1]} it is {tied.vif:.0f}, so each standard error is "
        f"{tied.se / apart.se:.0f} times as large.",
        r"\hat y = b_0 + b_1 x_1 + b_2 x_2 \qquad \text{VIF} = \frac{1}{1 - \rho^2}",
    )
    check_yourself(
        Question(
            "Two predictors are almost the same. What is still well known?",
            {
                "Each slope": "Redraw the noise: either slope can even change its sign.",
                "The sum of the slopes": "The ridge is long but thin, so predictions near the points stay good.",
                "Nothing": "The plane rocks, but it hardly moves along the line of the points.",
            },
            right="The sum of the slopes",
        ),
        NumericQuestion(inflation),
    )


def inflation(draws: Draws) -> Sum:
    correlation = draws.pick(CORRELATIONS[5:])
    return Sum(
        f"Two predictors have correlation {correlation}. What is their VIF?",
        planes(correlation).vif,
        f"1 / (1 − {correlation}²). The standard errors grow by its square root.",
    )
