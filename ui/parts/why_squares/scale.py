"""What the scale does to the likelihood, and which scale is likeliest."""

from core import Noise
from core.draws import Draws
from core.lessons.scale_profile import VarianceEstimates
from ui.layout import explain
from ui.parts import describe_current
from ui.pickers import Scatter
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.why_squares import peak_stage

WHY_NOT_NARROW = Question(
    "Narrow curves are taller. Why is a tiny σ not the most likely?",
    {
        "The points fall far out in the tails": "They are tall only near the line. RSS/2σ² soon outgrows the gain.",
        "The best line moves away": "Under Gaussian noise it stays put. Watch the best slope as you slide.",
        "A likelihood cannot pass 1": "It can, since it multiplies densities. Think of where the points fall.",
    },
    right="The points fall far out in the tails",
)


def show(data: Scatter, noise: Noise) -> None:
    peak_stage(data, noise)
    describe_current(data)
    explain(
        "Under Gaussian noise σ sets the price of every square alike, so the cheapest line is the same at any σ. "
        "Narrow curves miss the points, and wide ones are low everywhere. The two losses balance when σ² is the "
        "average square. Software usually divides by n − p instead, where p counts the numbers fitted (2 for a "
        "line). That estimate is **unbiased**: right on average over many samples.",
        r"\begin{gathered} \log L = -n\log\left(\sigma\sqrt{2\pi}\right) - \frac{\text{RSS}}{2\sigma^2} \\[1ex]"
        r"\text{is level where } -\frac{n}{\sigma} + \frac{\text{RSS}}{\sigma^3} = 0,"
        r"\text{ so } \hat\sigma^2 = \frac{\text{RSS}}{n} \end{gathered}",
    )
    check_yourself(WHY_NOT_NARROW, NumericQuestion(likeliest_variance))


def likeliest_variance(draws: Draws) -> Sum:
    variance = VarianceEstimates.of(rss=draws.pick(range(20, 100, 10)), n=draws.pick([4, 5, 8, 10]))
    return Sum(
        f"The least-squares line through {variance.n} points has RSS = {variance.rss}. What is the most likely σ²?",
        variance.likeliest,
        f"Divide RSS by n. Dividing by n − 2 gives {variance.unbiased:.4g}, which is unbiased but less likely.",
    )
