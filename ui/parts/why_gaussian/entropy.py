"""At equal variance, the Gaussian has the most entropy."""

from core.lessons.gaussian import GAUSSIAN
from core.lessons.shapes import family_entropy
from ui.layout import explain
from ui.questions import Question, check_yourself
from ui.stages.why_gaussian import entropy_stage


def show() -> None:
    entropy_stage()
    explain(
        "An error that falls where its curve is low is a surprise, and **entropy** is the average surprise. "
        "Shifting a shape leaves it alone and stretching raises it, so a fair contest gives every shape the same "
        "variance. The Gaussian wins: any other shape claims something more about the errors. Laplace and Student t "
        "are rival curves, with sharper peaks and more far errors. Cauchy has no variance, so it cannot enter.",
        r"\begin{gathered} \text{entropy} = \text{average of } {-\log(\text{density})} \\"
        rf"\le \tfrac12 \log(2\pi e) \approx {family_entropy(GAUSSIAN):.3f} \text{{ at variance 1}} \end{{gathered}}",
    )
    check_yourself(
        Question(
            "Why does the flat shape lose?",
            {
                "It rules out far errors": "Hard edges are a strong claim. It would win if you knew only the range.",
                "It has less variance": "Every shape is scaled to the same variance before it is scored.",
            },
            right="It rules out far errors",
        ),
        Question(
            "Does having the most entropy show that real errors are Gaussian?",
            {
                "Yes": "It is a fact about curves, not about your data. The next part checks the data.",
                "No": "It makes the Gaussian a fair first guess. You still have to check, as the next part does.",
            },
            right="No",
        ),
    )
