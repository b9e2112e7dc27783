"""One band for where the line is, and a wider one for where the next point will be."""

from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.many_samples import TRUTH, bands_stage
from ui.text import small_print


def show() -> None:
    bands_stage()
    small_print(TRUTH)
    explain(
        "The **confidence band** is a 95% interval for the true line, at each x in turn. The **prediction "
        "band** is a 95% interval for one new point there. It must allow for the same doubt about the line, and "
        "for the new point's own noise as well: that is the extra 1 under the root. The doubt, or **leverage** h, is "
        "least at the mean of x, and fades as n grows. The noise never fades. Beyond the data, both bands take it "
        "on trust that the line stays straight. Here s is the estimate of σ, and t the reach from Intervals.",
        r"\begin{aligned} \text{confidence: } & \hat y \pm t_{n-p}\, s \sqrt{h} \\ "
        r"\text{prediction: } & \hat y \pm t_{n-p}\, s \sqrt{1 + h} \\ "
        r"h = {} & \frac{1}{n} + \frac{(x - \bar x)^2}{\sum_i (x_i - \bar x)^2} \end{aligned}",
    )
    check_yourself(
        Question(
            "A line predicts exam marks from hours of study. For one new student's mark, use the…",
            {
                "prediction band": "It allows for both the doubt about the line and one student's own noise.",
                "confidence band": "That is for the average of all such students. One has their own noise on top.",
            },
            right="prediction band",
        ),
        Question(
            "With a million points, the prediction band would be…",
            {
                "almost nothing": "That is the confidence band. Knowing the line does not stop points scattering.",
                "about 2σ each way": "The line is then as good as known, and only the new point's noise is left.",
            },
            right="about 2σ each way",
        ),
    )
