"""Maximum likelihood underestimates σ², by a share that fades as n grows."""

from core.draws import Draws
from core.lessons.sampling import variance_share
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.many_samples import TRUTH, variances_stage
from ui.text import small_print


def show() -> None:
    variances_stage()
    small_print(TRUTH)
    explain(
        "The **variance** σ² is the mean square of the errors about the *true* line. But the fitted line has the "
        "least RSS of any line, the true one included, so its residuals are too small. On average each of the "
        "p fitted coefficients takes one σ² out of the RSS; a straight line has p = 2. So the maximum-likelihood "
        "estimate RSS/n has a **bias**: it is too low on average. Dividing by the **degrees of freedom**, n − p, "
        "removes it.",
        r"\text{mean of } \frac{\text{RSS}}{n} = \frac{n - p}{n}\,\sigma^2",
    )
    check_yourself(
        NumericQuestion(mean_estimate),
        Question(
            "RSS/(n − p) is unbiased for σ². Is its square root unbiased for σ?",
            {
                "No, it is too low": "The mean of the roots is less than the root of the mean.",
                "Yes": "A root pulls the large values in further than it lifts the small ones, so it ends up low.",
            },
            right="No, it is too low",
        ),
        Question(
            "Does an unbiased estimate always land closest to the truth?",
            {
                "Yes": "It is right on average, but look how much wider its heap is.",
                "No": "Spread counts too. Dividing by n − p + 2 is biased, yet gives the least mean squared error.",
            },
            right="No",
        ),
    )


def mean_estimate(draws: Draws) -> Sum:
    n, variance = draws.pick([4, 5, 8, 10, 20]), draws.pick([10, 20, 40])
    return Sum(
        f"Lines are fitted to samples of {n} points, with σ² = {variance}. What does RSS/n average?",
        float(variance * variance_share(n)),
        f"That is {variance} × ({n} − 2)/{n}.",
    )
