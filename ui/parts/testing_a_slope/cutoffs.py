"""The usual χ² cut-off for a drop is only a large-sample rule. The one from t or F is exact."""

from core.lessons.sampling import FEWEST_POINTS, MOST_POINTS
from core.lessons.slope_tests import (
    CHI_SQUARED_CUT,
    drops_at_truth,
    exact_cut,
    false_alarms,
    points_for_chi_squared,
    share_rejected,
)
from ui import settings
from ui.charts.false_alarms import false_alarms_chart
from ui.layout import chart, coach, explain, key_numbers, workbench
from ui.questions import Question, check_yourself
from ui.text import small_print

SAMPLES = 20_000
TOLERABLE = 0.06


def show() -> None:
    picture, panel = workbench()
    with panel:
        n = settings.stepped("points", "Points, n", 10, (FEWEST_POINTS, 5, 7, 10, 15, 20, 30, 40, 50, MOST_POINTS))
        if false_alarms(CHI_SQUARED_CUT, n) < TOLERABLE:
            coach(
                f"χ² gets under {TOLERABLE:.0%} at {points_for_chi_squared(TOLERABLE)} points.",
                "It closes in on 5%, but the exact cut-off is there at every n.",
            )
        else:
            coach(
                "Both cut-offs promise 5% false alarms.",
                f"χ² is a large-sample rule. Predict first: how many points get it under {TOLERABLE:.0%}?",
            )
        cuts = {"χ²": CHI_SQUARED_CUT, "Exact": exact_cut(n)}
        key_numbers({f"{name} cut-off": f"{cut:.2f}" for name, cut in cuts.items()})
        key_numbers({f"{name} rejects": f"{false_alarms(cut, n):.1%}" for name, cut in cuts.items()})
    with picture:
        sizes = range(FEWEST_POINTS, n + 1)  # No further, or the curve would give the prediction away.
        drops = drops_at_truth(n, SAMPLES)
        figure = false_alarms_chart(
            sizes,
            chi=[false_alarms(CHI_SQUARED_CUT, size) for size in sizes],
            exact=[false_alarms(exact_cut(size), size) for size in sizes],
            n=n,
            seen=[share_rejected(drops, cut) for cut in cuts.values()],
        )
        chart(figure, f"With {n} points, χ² rejects a true slope {false_alarms(CHI_SQUARED_CUT, n):.1%} of the time.")
    small_print(f"The lines are theory. The diamonds are from testing the true slope in {SAMPLES:,} Gaussian samples.")

    explain(
        "In large samples, twice the drop at the true slope follows a **χ² distribution** with one degree of "
        "freedom: that of a standard Gaussian value, squared (**Wilks' theorem**). So a drop over "
        f"{CHI_SQUARED_CUT:.2f} has a 5% chance. The rule serves for most smooth models, which is why it is used so "
        f"widely. But with few points it is too eager: it rejects {false_alarms(CHI_SQUARED_CUT, 10):.1%} of true "
        f"slopes at n = 10, and {false_alarms(CHI_SQUARED_CUT, 30):.1%} at n = 30. For a line with Gaussian noise "
        "the distribution of t is known exactly, and it gives the right cut-off at any n.",
        r"2 \times \text{drop} = n\log\left(1 + \frac{t^2}{n - 2}\right) \;\to\; t^2 \quad \text{as } n \text{ grows}",
    )
    check_yourself(
        Question(
            "With 10 points, an interval made from the χ² cut-off is…",
            {
                "too narrow": "It rejects too many slopes, so it keeps too few.",
                "too wide": "A lower cut-off rejects more slopes, and the interval is what is left.",
            },
            right="too narrow",
        ),
        Question(
            "Can the two-sided t test and the F test disagree about one slope?",
            {
                "Yes, with few points": "That is χ². F is t² at every n, and their p-values are the same.",
                "Never": "F is t², so they always give the same p-value.",
            },
            right="Never",
        ),
    )
