"""Priors: multiply the likelihood by what you believed before, and penalties and credible intervals follow."""

from core.draws import Draws
from core.priors import LASSO, RIDGE, SIGMA, SLOPE_PRIORS, kept_share
from ui import settings
from ui.frame import lesson, parts
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.priors import credible_stage, posterior_stage, shrinkage_stage
from ui.text import small_print

KNOWN_NOISE = f"Made-up points with Gaussian noise. σ = {SIGMA:g} is taken as known."
LESSONS = {
    RIDGE: (
        "Ridge shrinks every slope by the same share.",
        "The posterior is a symmetric bell, so its peak is also its mean. Now try the Laplace prior.",
    ),
    LASSO: (
        "The lasso takes the same amount off every slope.",
        "So what happens to a slope that is smaller than that amount?",
    ),
}


def compromise(draws: Draws) -> Sum:
    slope, se, width = draws.pick([2, 4, 6, 10]), draws.pick([1, 2]), draws.pick([1, 2, 3])
    return Sum(
        f"Your prior for a slope is 0, give or take {width}. The data say {slope}, give or take {se}. "
        "Where does the posterior peak?",
        kept_share(se, width) * slope,
        f"Average 0 and {slope}, with weights 1/{width}² and 1/{se}².",
    )


with lesson("Priors") as heading:
    part = parts(heading, {"posterior": "Posterior", "penalties": "Ridge and lasso", "intervals": "Two intervals"})

    if part == "posterior":
        posterior_stage()
        small_print(f"{KNOWN_NOISE} “Give or take” is one standard deviation.")
        explain(
            "The likelihood says how well each line predicts the data. It does not say how probable the line is: for "
            "that you also need a **prior**, your probabilities for the lines beforehand. Bayes' rule multiplies the "
            "two, spot by spot, to give the **posterior**: your probabilities afterwards. When both are Gaussian, the "
            "posterior peaks at their weighted average, and each one's weight is 1 over its variance. Every point "
            "adds to the likelihood's weight, and none to the prior's.",
            r"\underbrace{p(\text{line} \mid \text{data})}_{\text{posterior}} \propto "
            r"\underbrace{p(\text{line})}_{\text{prior}} \times "
            r"\underbrace{p(\text{data} \mid \text{line})}_{\text{likelihood}}",
        )
        check_yourself(
            Question(
                "Two people with different Gaussian priors see more and more data. Their posteriors…",
                {
                    "stay as far apart": "Move the prior with 5 points, then with 500, and watch the posterior.",
                    "come together": "They share a likelihood, which keeps narrowing until it outweighs both priors.",
                },
                right="come together",
            ),
            NumericQuestion(compromise),
        )

    elif part == "penalties":
        with heading:
            prior = SLOPE_PRIORS[settings.choice("prior", "Prior", {name: p.label for name, p in SLOPE_PRIORS.items()})]
        shrinkage_stage(prior, LESSONS[prior])
        small_print(f"{KNOWN_NOISE} The prior on the intercept is flat.")
        explain(
            "The posterior's peak is the **MAP** estimate (maximum a posteriori). Take logs, and the prior turns into "
            "a penalty beside RSS. A Gaussian prior of width $\\tau$ charges for the slope's square: that is **ridge** "
            "regression. A Laplace prior charges for its size: that is the **lasso**. The **posterior mean** is the "
            "balance point instead. It has the least squared error, averaged over the posterior, so it is also called "
            "the **MMSE** estimate (minimum mean squared error).",
            r"\begin{aligned} \text{ridge:}\quad & \text{RSS} + \frac{\sigma^2}{\tau^2}\,b^2 \\[1ex]"
            r"\text{lasso:}\quad & \text{RSS} + \frac{2\sigma^2}{\tau}\,|b| \end{aligned}",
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

    else:
        credible_stage()
        small_print(f"{KNOWN_NOISE} The prior on the slope is Gaussian.")
        explain(
            "A **confidence interval** is a recipe that catches the true slope in 95% of samples. The 95% belongs to "
            "the recipe, not to any one interval. A **credible interval** holds 95% of the posterior, so it does give "
            "a probability for this one sample, but only as far as you trust the prior. Here $b$ is the least-squares "
            "slope, $s$ is its **standard error** (its spread from sample to sample) and $\\tau$ is the prior's width.",
            r"\begin{aligned} \text{confidence:}\quad & b \pm 1.96\,s \\"
            r"\text{credible:}\quad & k\,b \pm 1.96\,s\sqrt k, \quad k = \frac{\tau^2}{\tau^2 + s^2} \end{aligned}",
        )
        check_yourself(
            Question(
                "“The slope is between 0.2 and 0.9 with probability 95%.” Which interval says that?",
                {
                    "Confidence": "It treats the slope as fixed. Its 95% is about the samples that you might have had.",
                    "Credible": "It treats the slope as uncertain, which is why it needs a prior.",
                },
                right="Credible",
            ),
            Question(
                "Your prior is narrow and wrong. Over many samples, 95% credible intervals hit…",
                {
                    "95% of the time": "Only if true slopes really come from your prior. Drag the true slope far out.",
                    "far less often": "They are short, and all pulled towards the same wrong place.",
                },
                right="far less often",
            ),
        )
