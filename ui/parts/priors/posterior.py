"""Prior × likelihood = posterior."""

from core.draws import Draws
from core.lessons.priors import shrinkage_factor
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.priors import KNOWN_NOISE, posterior_stage
from ui.text import small_print


def show() -> None:
    posterior_stage()
    small_print(f"{KNOWN_NOISE} “Give or take” is one standard deviation.")
    explain(
        "The likelihood says how well each line predicts the data. It does not say how probable the line is: for "
        "that you also need a **prior**, your probabilities for the lines beforehand. Bayes' rule multiplies the "
        "two, spot by spot, to give the **posterior**: your probabilities afterwards. Here both are Gaussian and "
        "neither hill is tilted, so the posterior's slope is a weighted average of their two slopes. Each one's weight "
        "is 1 ÷ (give or take)². More points add to the likelihood's weight, and not to the prior's.",
        r"\underbrace{p(\text{line} \mid \text{data})}_{\text{posterior}} \propto "
        r"\underbrace{p(\text{line})}_{\text{prior}} \times "
        r"\underbrace{p(\text{data} \mid \text{line})}_{\text{likelihood}}",
    )
    check_yourself(
        Question(
            "Two people with different Gaussian priors see more and more data. Their posteriors…",
            {
                "stay as far apart": "Move the prior with 6 points, then with 500, and watch the posterior.",
                "come together": "They share a likelihood, which keeps narrowing until it outweighs both priors.",
            },
            right="come together",
        ),
        NumericQuestion(compromise),
    )


def compromise(draws: Draws) -> Sum:
    slope, se, width = draws.pick([2, 4, 6, 10]), draws.pick([1, 2]), draws.pick([1, 2, 3])
    return Sum(
        f"Your prior for a slope is 0, give or take {width}. The data say {slope}, give or take {se}. "
        "Where does the posterior peak?",
        shrinkage_factor(se, width) * slope,
        f"Average 0 and {slope}, with weights 1/{width}² and 1/{se}².",
    )
