"""Why squares: the Gaussian curve has a square in its exponent, so the most likely line has the least squares."""

import streamlit as st

from core import family
from core.draws import Draws
from core.why_squares import Variance
from ui.components import STATIC
from ui.frame import lesson, parts
from ui.layout import explain
from ui.pickers import pick_data, pick_noise
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.stages.why_squares import derivation_stage, peak_stage, underflow_stage
from ui.text import describe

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
        "From the shape of the bell": "Its height falls as exp(−r²/2σ²). Another curve gives another cost.",
    },
    right="From the shape of the bell",
)
SAME_WINNER = Question(
    "Could taking logs change which line wins?",
    {
        "Yes, if the heights are below 1": "Their logs are negative, but the greater product keeps the greater log.",
        "No": "The log only ever rises, so it keeps every pair of lines in the same order.",
    },
    right="No",
)
WHY_NOT_NARROW = Question(
    "Narrow curves are taller. Why is a tiny σ not the most likely?",
    {
        "The points fall far out in the tails": "They are tall only near the line. RSS/2σ² soon outgrows the gain.",
        "The best line moves away": "Under Gaussian noise it stays put. Watch the best slope as you slide.",
        "A likelihood cannot pass 1": "It can, since it multiplies densities. Think of where the points fall.",
    },
    right="The points fall far out in the tails",
)


def gain(draws: Draws) -> Sum:
    after, drop, sigma = draws.pick(range(10, 40)), draws.pick([8, 12, 16, 24, 40]), draws.pick([1, 2, 4])
    return Sum(
        f"Under Gaussian noise with σ = {sigma}, you cut RSS from {after + drop} to {after}. How much does log L rise?",
        drop / (2 * sigma**2),
        f"The constant stays as it was, so step 4 leaves {drop} / (2 × {sigma}²).",
    )


def many_heights(draws: Draws) -> Sum:
    n, zeros = draws.pick(range(200, 1000, 100)), draws.pick([2, 3])
    return Sum(
        f"Each of {n} heights is {10.0**-zeros}. Their product is 10 to what power?",
        -n * zeros,
        f"Add the powers: {n} × −{zeros}. You have just added logs, for a product that underflows.",
    )


def likeliest_variance(draws: Draws) -> Sum:
    variance = Variance(rss=draws.pick(range(20, 100, 10)), n=draws.pick([4, 5, 8, 10]))
    return Sum(
        f"The least-squares line through {variance.n} points has RSS = {variance.rss}. What is the most likely σ²?",
        variance.likeliest,
        f"Divide RSS by n. Dividing by n − 2 gives {variance.unbiased:.3g}, which is unbiased but less likely.",
    )


with lesson("Why squares") as heading:
    st.html(STATIC / "why/shared.css")
    part = parts(heading, {"steps": "Five steps", "logs": "Why logs", "scale": "Slide σ"})
    if part == "logs":
        underflow_stage(family("gaussian"))
        explain(
            "A computer keeps only so many powers of ten, and rounds anything smaller to zero. A **log** counts "
            "powers instead: multiplying numbers adds their logs, so a tiny product becomes a modest negative sum. "
            "Here log is the natural log, which counts powers of e and undoes exp.",
            r"\log(h_1 \times h_2 \times \cdots \times h_n) = \sum_i \log h_i",
        )
        check_yourself(SAME_WINNER, NumericQuestion(many_heights))
    else:
        with heading:
            data = pick_data()
            noise = pick_noise()
        (derivation_stage if part == "steps" else peak_stage)(data, noise)
        describe(data.dataset.about)

    if part == "steps":
        explain(
            "The **likelihood** L says how well a line expected the points that were seen. The steps assume three "
            f"things: each error follows the {noise.label} curve (step 1), the errors are **independent**, so that "
            "none tells you about another (step 2), and all the curves have one width (step 4). Then the most likely "
            f"line is the one that makes **{noise.minimises}** least. The grey factor at the front of step 1 only "
            "makes the area under the curve 1.",
            rf"\log L = {noise.formula}",
        )
        check_yourself(WHEN_EQUAL, WHERE_FROM, NumericQuestion(gain))
    elif part == "scale":
        explain(
            "Under Gaussian noise σ sets the price of every square alike, so the cheapest line is the same at any σ. "
            "Narrow curves miss the points, and wide ones are low everywhere. The two losses balance when σ² is the "
            "average square. Software usually divides by n − p instead, where p counts the numbers fitted (2 for a "
            "line). That estimate is **unbiased**: right on average over many samples.",
            r"\begin{gathered} \log L = -n\log\left(\sigma\sqrt{2\pi}\right) - \frac{\mathrm{RSS}}{2\sigma^2} \\[1ex]"
            r"\text{is level where } -\frac{n}{\sigma} + \frac{\mathrm{RSS}}{\sigma^3} = 0,"
            r"\text{ so } \hat\sigma^2 = \frac{\mathrm{RSS}}{n} \end{gathered}",
        )
        check_yourself(WHY_NOT_NARROW, NumericQuestion(likeliest_variance))
