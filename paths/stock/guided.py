"""The guided path: from a line by eye to why squares, and when not. Each step adds one thing."""

from ..model import LearningPath, Option, Step, StepQuestion, StepScene

EXPLORER = "drag_the_line/explorer"


def explorer(*pieces: str, carries_on: bool = True, view: dict[str, object] | None = None, **link: str) -> StepScene:
    """A layer that is named among the pieces is switched on."""
    layers = {layer: layer in pieces for layer in ("residuals", "squares", "curves")}
    return StepScene(EXPLORER, link, {"view": layers | (view or {}), "state": {"revealed": False}}, pieces, carries_on)


STEPS = (
    Step(
        "by-eye",
        "Which line is best?",
        words="Ten seedlings were measured at different ages. To predict the height of the next one, we want a line.",
        task="Drag the line by its round handles until it fits the points best.",
        answer="Anyone else would draw it a little differently. To say whose line is better, we need a score.",
        scene=explorer(),
        question=StepQuestion("line", "Where does the best line go?", is_prediction=True),
    ),
    Step(
        "squares",
        "Score it with squares",
        words="A residual is how far a point lies above or below your line. Square each one and add them up: "
        "that is RSS, the residual sum of squares.",
        task="Drag the line to make RSS as small as you can.",
        goal="least-rss",
        answer="The line with the lowest RSS is called least squares. But why squares, and not plain distances? "
        "The answer lies in what makes points miss the line.",
        scene=explorer("residuals", "squares", "rss"),
        question=StepQuestion("stock", stock="sum_of_squares"),
    ),
    Step(
        "together",
        "Two scores, one winner",
        words="Each dot in the small plot is a line that you have tried: its RSS across, its log-likelihood up.",
        task="Drag the line about, and watch the dots that it leaves.",
        goal="traced",
        answer="The dots fall on one straight line. So RSS and the likelihood rank all lines alike, and the "
        "least-squares line is the most likely one.",
        scene=explorer("residuals", "squares", "curves", "rss", "loglik", "trace"),
        question=StepQuestion(
            "choice",
            "When a move lowers RSS, the log-likelihood will…",
            is_prediction=True,
            options=(
                Option("always rise", "Every drop in RSS buys the same rise.", right=True),
                Option("usually rise", "Look for a dot that is off the straight line."),
                Option("fall", "Smaller residuals lie nearer the peaks of their curves."),
            ),
        ),
    ),
    Step(
        "recap",
        "Why squares, and when not",
        words="Choosing a score for a line is choosing what you believe about the noise. "
        "Squares are right when the errors are Gaussian, independent and equally spread.",
        is_recap=True,
    ),
)

GUIDED = LearningPath("guided", "Why squares?", STEPS)
