"""A product of many densities underflows, and a sum of logs does not."""

from core.draws import Draws
from ui.layout import explain
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.why_squares import underflow_stage
from ui.text import small_print

SAME_WINNER = Question(
    "Could taking logs change which line wins?",
    {
        "Yes, if the densities are below 1": "Their logs are negative, but the greater product keeps the greater log.",
        "No": "The log only ever rises, so it keeps every pair of lines in the same order.",
    },
    right="No",
)


def show() -> None:
    underflow_stage()
    small_print("Made-up points with Gaussian noise.")
    explain(
        "A computer keeps only so many powers of ten, and rounds anything smaller to zero. A **log** counts "
        "powers instead: multiplying numbers adds their logs, so a tiny product becomes a modest negative sum. "
        "Here log is the natural log, which counts powers of e and undoes exp.",
        r"\log(f_1 \times f_2 \times \cdots \times f_n) = \sum_i \log f_i",
    )
    check_yourself(SAME_WINNER, NumericQuestion(many_densities))


def many_densities(draws: Draws) -> Sum:
    n, zeros = draws.pick(range(200, 1000, 100)), draws.pick([2, 3])
    return Sum(
        f"Each of {n} densities is {10.0**-zeros}. Their product is 10 to what power?",
        -n * zeros,
        f"Add the powers: {n} × −{zeros}. You have just added logs, for a product that underflows.",
    )
