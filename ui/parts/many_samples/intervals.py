"""What the 95% of an interval means, and why the obvious interval falls short of it."""

from core.draws import Draws
from core.inference import t_critical
from core.lessons.gaussian import Z_CRITICAL
from core.lessons.sampling import P, naive_coverage
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.many_samples import TRUTH, intervals_stage
from ui.text import small_print


def show() -> None:
    intervals_stage()
    small_print(TRUTH)
    explain(
        "A 95% **confidence interval** is a recipe that catches the truth in 95% of samples. That share is its "
        f"**coverage**. If σ were known, {Z_CRITICAL:.2f} standard errors each way would do it. But σ is estimated "
        "from the same few points: the maximum-likelihood σ runs low, and any estimate of it wobbles. "
        f"With 10 points that recipe covers only {naive_coverage(10):.0%}. Dividing RSS by n − p mends the first "
        f"fault, and **Student's t** mends the second, by reaching {t_critical(10 - P):.2f} standard errors instead. "
        "In the formula, $t_{n-p}$ is that reach, $s$ is the mended estimate of σ, and a line has p = 2 coefficients.",
        r"b_1 \pm t_{n-p} \frac{s}{\sqrt{\sum_i (x_i - \bar x)^2}}, \quad s^2 = \frac{\text{RSS}}{n - p}",
    )
    check_yourself(
        Question(
            "Your 95% interval is 0.5 to 1.1. What does the 95% describe?",
            {
                "This interval": "The true slope is either in this one or not, and you cannot see which.",
                "The recipe": "Over many samples, 95% of the intervals made this way cover the true slope.",
                "The points": "That is a prediction band, in the next part.",
            },
            right="The recipe",
        ),
        Question(
            "With more points in each sample, the exact intervals…",
            {
                "get shorter": "They say more about the slope, and still miss 5% of the time.",
                "miss less often": "They miss 5% of the time at every n. Slide it and see.",
            },
            right="get shorter",
        ),
        NumericQuestion(expected_misses),
    )


def expected_misses(draws: Draws) -> Sum:
    studies, level = draws.pick([200, 400, 1000]), draws.pick([80, 90, 95, 99])
    return Sum(
        f"Each of {studies:,} studies reports a sound {level}% interval. How many do you expect to miss?",
        studies * (100 - level) / 100,
        f"That is {100 - level}% of them, and nobody can tell which.",
    )
