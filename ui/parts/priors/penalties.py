"""Ridge and the lasso are priors on the slope."""

from core.lessons.priors import LASSO, RIDGE, SLOPE_PRIORS, SlopePrior
from ui import settings
from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.priors import KNOWN_NOISE, SLIGHT, shrinkage_stage
from ui.text import small_print

LESSONS = {
    RIDGE: (
        "Ridge shrinks every slope by the same share.",
        f"Some is always left. Put the slope near {SLIGHT}, then choose the Laplace prior.",
    ),
    LASSO: (
        "The lasso takes the same amount off every slope.",
        "So what happens to a slope that is smaller than that amount?",
    ),
}


def pick_prior() -> SlopePrior:
    return SLOPE_PRIORS[settings.choice("prior", "Prior", {name: p.label for name, p in SLOPE_PRIORS.items()})]


def show(prior: SlopePrior) -> None:
    shrinkage_stage(prior, LESSONS[prior])
    small_print(f"{KNOWN_NOISE} The prior on the intercept is flat.")
    explain(
        "The posterior's peak is the **MAP** estimate (maximum a posteriori). Take logs, and the prior turns into "
        "a penalty beside RSS. A Gaussian prior of width $\\tau$ charges for the slope's square: that is **ridge** "
        "regression. A Laplace prior charges for its size: that is the **lasso**. The **posterior mean** is the "
        "balance point instead: the guess with the minimum mean squared error (**MMSE**). Use the peak to drop weak "
        "slopes, and the mean to be closest on average.",
        r"\begin{aligned} \text{ridge:}\quad & \text{RSS} + \frac{\sigma^2}{\tau^2}\,b_1^2 \\[1ex]"
        r"\text{lasso:}\quad & \text{RSS} + \frac{2\sigma^2}{\tau}\,|b_1| \end{aligned}",
    )
    check_yourself(
        Question(
            "The data show a slight slope. Which estimate can be exactly zero?",
            {
                "MAP, Gaussian prior": "It keeps a fixed share of the slope, so some is always left.",
                "MAP, Laplace prior": "The penalty has a corner at zero, and a weak pull cannot get it out.",
                "Mean, Laplace prior": "The posterior has more weight on the data's side, so its mean does too.",
            },
            right="MAP, Laplace prior",
        ),
        Question(
            "A narrower prior is the same as…",
            {
                "a heavier penalty": "The width τ is in the denominator: the narrower, the more a slope costs.",
                "a lighter penalty": "Slide the width down, and watch the number beside RSS.",
            },
            right="a heavier penalty",
        ),
    )
