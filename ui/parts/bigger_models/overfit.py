"""Overfitting: too many coefficients learn the noise."""

from core.draws import Draws
from core.lessons.models.polynomials import HELD_OUT, TRAINING
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.bigger_models import overfit_stage
from ui.text import AIC_NOTE, small_print


def show() -> None:
    overfit_stage()
    small_print("Made-up points. Each error is a root mean square.")
    explain(
        f"The curve is fitted to {TRAINING} **training** points. Each new coefficient lets it get closer to them, so "
        "the likelihood always rises. Once it has the true shape, all that is left to fit is noise, which will be "
        f"different next time. The {HELD_OUT} **held-out** points show the cost. With no points to spare, **AIC** and "
        "**BIC** (the Akaike and Bayesian information criteria) stand in for them by charging for each of the $k$ "
        "parameters, σ included. BIC charges more here. On so few points both can be fooled: try some new samples.",
        r"\begin{aligned} \text{AIC} &= 2k - 2\log L \\ \text{BIC} &= k \log n - 2\log L \end{aligned}",
    )
    small_print(AIC_NOTE)
    check_yourself(
        Question(
            "With far too many parameters, a model does…",
            {
                "worse on all points": "On its own training points it does better than ever.",
                "better on all points": "Tick Held-out points, and raise the degree all the way.",
                "better on old points, worse on new": "It has fitted noise that the new points do not share.",
            },
            right="better on old points, worse on new",
        ),
        Question(
            "Why not choose the degree of greatest likelihood?",
            {
                "It is always the highest": "A higher degree includes every lower one, so it can never score less.",
                "Curves have no likelihood": "They do: it comes from their residuals, just as a line's does.",
            },
            right="It is always the highest",
        ),
        NumericQuestion(aic_change),
    )


def aic_change(draws: Draws) -> Sum:
    added, gain = draws.pick((2, 3, 4, 5)), draws.pick((0.5, 1.5, 2.5, 6))
    return Sum(
        f"{added} more coefficients raise log L by {gain}. By how much does AIC change?",
        2 * added - 2 * gain,
        f"2 × {added} − 2 × {gain}. {'Up, so they do not' if added > gain else 'Down, so they'} earn their keep.",
    )
