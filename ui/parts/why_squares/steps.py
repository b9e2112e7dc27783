"""From one point's density to least squares, in five steps."""

from core import Noise
from core.draws import Draws
from ui.layout import explain
from ui.parts import describe_current
from ui.pickers import Scatter
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.why_squares import derivation_stage
from ui.text import small_print

WHEN_EQUAL = Question(
    "When is least squares the same as maximum likelihood?",
    {
        "Whenever the noise is symmetric": "Laplace noise is symmetric too, and its steps end in absolute values.",
        "When errors are independent and Gaussian, with one σ": "Gaussian gives the squares, independence lets "
        "them add, and one σ makes every square count the same.",
        "When x and y are each bell-shaped": "The steps use only the errors about the line. x can have any shape.",
        "Only when there are many points": "No step needs a large n. It holds exactly for three points.",
    },
    right="When errors are independent and Gaussian, with one σ",
)
WHERE_FROM = Question(
    "Where does the square come from?",
    {
        "From making residuals positive": "Absolute values would do that too. Look at step 1.",
        "From taking the log": "The log only brings it down. It was already there in step 1.",
        "From the shape of the bell": "Its density falls as exp(−r²/2σ²). Another curve gives another cost.",
    },
    right="From the shape of the bell",
)


def show(data: Scatter, noise: Noise) -> None:
    derivation_stage(data, noise)
    if "ν" in noise.notation.density.divisor:
        small_print("A lower ν gives the curve heavier tails. The number c depends only on ν, and makes the area 1.")
    describe_current(data)
    explain(
        "The **likelihood** L says how well a line expected the points that were seen. The steps assume three "
        f"things: each error follows the {noise.label} curve (step 1), the errors are **independent**, so that "
        "none tells you about another (step 2), and all the curves have one width (step 4). Then the most likely "
        f"line is the one that makes **{noise.notation.minimises}** least. The grey factor at the front of step 1 only "
        "makes the area under the curve 1.",
        rf"\log L = {noise.notation.formula}",
    )
    check_yourself(WHEN_EQUAL, WHERE_FROM, NumericQuestion(gain))


def gain(draws: Draws) -> Sum:
    after, drop, sigma = draws.pick(range(10, 40)), draws.pick([8, 12, 16, 24, 40]), draws.pick([1, 2, 4])
    return Sum(
        f"Under Gaussian noise with σ = {sigma}, you cut RSS from {after + drop} to {after}. How much does log L rise?",
        drop / (2 * sigma**2),
        f"The constant stays as it was, so step 4 leaves {drop} / (2 × {sigma}²).",
    )
