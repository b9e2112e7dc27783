"""Which fit scatters least depends on the noise, and there is a floor that no unbiased fit can pass."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import streamlit as st

from core import FAMILIES
from core.lessons.efficiency import SAMPLES, SIZES, SlopeDistribution, slope_distribution
from core.lessons.sampling import SLOPE
from ui import settings
from ui.charts.estimators import estimators_chart
from ui.layout import chart, coach, explain, prose, table, workbench
from ui.questions import Question, check_yourself
from ui.text import small_print

NOISES = [noise for noise in FAMILIES.values() if not noise.takes_df]
USUAL_SIZE = 30
WORKER = ThreadPoolExecutor(1)


def show() -> None:
    picture, panel = workbench()
    with panel:
        size = settings.Choice("points", str(USUAL_SIZE), [str(n) for n in SIZES])
        st.segmented_control("Points, n", size.options, required=True, **size.widget())
        n = int(size.value)
        if n <= USUAL_SIZE:
            coach(
                "Each row is a true noise, and each column the noise that a fit assumes.",
                "The Gaussian fit is least squares. Predict first: as n rises, which heap will refuse to narrow?",
            )
        else:
            coach(
                "One heap has not narrowed at all.",
                "Under Cauchy noise, least squares never settles. Read along a row to compare fits.",
            )
        st.html(
            "<p>The dashed bell is the <b>Cramér–Rao bound</b>: it has the least variance that an unbiased fit can. "
            "Each number is the heap's width over the bell's.</p>"
        )
    with picture:
        with st.spinner("Fitting…"):
            rows = _simulation(n).result()
        told = (f"{t.true.label} noise, {t.assumed.label} fit: {t.relative_iqr:.1f}" for row in rows for t in row)
        chart(estimators_chart(rows), f"The spread of each fit's slope over the bound. {'. '.join(told)}.")
    for other in reversed(SIZES):
        _simulation(other)  # Ready by the time that the prompt has been read.
    small_print(
        f"Each heap is {SAMPLES:,} slopes, and the true one is {SLOPE:g}. Heaps and bells alike are measured "
        "by the width of their middle half, since a heap may have no variance. Slopes off the axis still count."
    )

    explain(
        "**No fit is best for every noise.** In each row, the fit that assumes the true noise closes in on the dashed "
        "bell as n grows. Under Gaussian noise that fit is least squares, so it is the *best unbiased* fit there "
        "is.\n\n"
        "**Least squares keeps a smaller title.** Its slope is a weighted sum of the y values, and no other unbiased "
        "weighted sum varies less. It is the *best linear unbiased* fit (the **Gauss–Markov theorem**), where "
        "“linear” means that sum, not the straight line. The Laplace fit is no such sum, so it can do better.\n\n"
        "**Even that needs noise with a variance.** Cauchy noise has none, and an average of its errors is as wild "
        "as one.\n\n"
        "The formula gives the dashed bell's variance. In it, $I$ is how much one point tells about where the line "
        "lies: its **Fisher information**.",
        r"\text{variance of the slope} \ge \frac{1}{I \sum_i (x_i - \bar x)^2}",
    )
    with prose(f"The heaps' widths with {n} points"):
        table(
            ["True noise", *(f"{noise.label} fit" for noise in NOISES), "Cramér–Rao bell"],
            [[row[0].true.label, *(f"{t.iqr:.3f}" for t in row), f"{row[0].bound_iqr:.3f}"] for row in rows],
        )
    check_yourself(
        Question(
            "With 30 points or more and Laplace noise, the Laplace fit beats least squares. Is Gauss–Markov wrong?",
            {
                "Yes, it needs Gaussian noise": "It needs only a finite variance, which Laplace noise has.",
                "No, that fit is not a weighted sum": "The theorem compares only weighted sums of the y values.",
            },
            right="No, that fit is not a weighted sum",
        ),
        Question(
            "Under Cauchy noise, ten times the points makes the least-squares slope…",
            {
                "no more precise": "More points bring wilder outliers, just fast enough to undo the averaging.",
                "about three times as precise": "That takes a finite variance. Compare n = 30 with n = 300.",
            },
            right="no more precise",
        ),
        Question(
            "The noise is Gaussian, but you assume Cauchy to be safe. You pay with…",
            {
                "a biased slope": "Every heap is centred on the truth, as all these noises are symmetric.",
                "a wider spread": "It is like throwing away some points. Look along the top row.",
            },
            right="a wider spread",
        ),
    )


@cache
def _simulation(n: int) -> Future[list[list[SlopeDistribution]]]:
    """Made once for the server, however many ask."""
    return WORKER.submit(lambda: [[slope_distribution(n, true, assumed) for assumed in NOISES] for true in NOISES])
