"""A confidence interval and a credible interval make different promises."""

from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.priors import KNOWN_NOISE, credible_stage
from ui.text import small_print


def show() -> None:
    credible_stage()
    small_print(f"{KNOWN_NOISE} The prior on the slope is Gaussian.")
    explain(
        "A **confidence interval** is a recipe that catches the true slope in 95% of samples. The 95% belongs to "
        "the recipe, not to any one interval. A **credible interval** holds 95% of the posterior, so it does give "
        "a probability for this one sample, but only as far as you trust the prior. Here $b_1$ is the least-squares "
        "slope, SE is its **standard error** (its spread from sample to sample) and $\\tau$ is the prior's width.",
        r"\begin{aligned} \text{confidence:}\quad & b_1 \pm 1.96\,\text{SE} \\"
        r"\text{credible:}\quad & k\,b_1 \pm 1.96\,\text{SE}\sqrt k, "
        r"\quad k = \frac{\tau^2}{\tau^2 + \text{SE}^2} \end{aligned}",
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
