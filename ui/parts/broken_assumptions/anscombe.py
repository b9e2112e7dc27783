"""Anscombe's four: the same summary numbers, and four different stories."""

from functools import cache

from core import load
from core.lessons.assumptions.checks import Checkup, check_up
from core.words import equation
from ui import settings
from ui.charts.checks import fit_chart, residual_chart
from ui.charts.panels import panels_chart
from ui.layout import chart, coach, explain, key_numbers, workbench
from ui.questions import Question, check_yourself
from ui.text import small_print

SETS = {f"Set {number}": load(f"anscombe{number}") for number in (1, 2, 3, 4)}
VIEWS = {"data": "Fit", "linear": "Residuals", "influence": "Influence"}
HEIGHTS = {"data": (2, 15.5), "linear": (-2.5, 4.7), "influence": (-3.6, 4.8)}  # With clear room for the titles.
COACH = {
    "data": (
        "Four data sets, one line.",
        "Predict first: how will each one's residuals look? Which hang on one point?",
    ),
    "linear": ("Only set 1 is shapeless.", "Set 2 bends, set 3 has one stray, and set 4 has just two values of x."),
    "influence": (
        "Beyond the dashes, one point steers the line.",
        "Set 3's stray does. Set 4's far point has leverage 1: the line must go through it, wherever it is.",
    ),
}


@cache
def _checkup(name: str) -> Checkup:
    return check_up(SETS[name].x[:, 0], SETS[name].y)


def _largest_cook(name: str) -> str:
    distances = _checkup(name).diagnostics.cooks_distance
    return "undefined" if distances is None else f"{distances.max():.2f}"


def show() -> None:
    picture, panel = workbench()
    first = _checkup("Set 1").diagnostics
    with panel:
        view = settings.choice("view", "Show", VIEWS, label_visibility="collapsed")
        coach(*COACH[view])
        if view == "influence":
            key_numbers({f"{name}: Cook's D": _largest_cook(name) for name in SETS})
        else:
            key_numbers({"Line, in all four": equation(first.line.coef), "R², in all four": f"{first.r2:.2f}"})
    with picture:
        charts = {
            name: (view != "data" and residual_chart(_checkup(name), view, guided=False))
            or fit_chart(data.x[:, 0], _checkup(name), "x", "y")
            for name, data in SETS.items()
        }
        chart(panels_chart(charts, columns=2).update_yaxes(range=HEIGHTS[view]), " ".join(COACH[view]))
    small_print(SETS["Set 1"].about.source)

    explain(
        "Least squares sees the data only through a few sums. Anscombe made four sets whose sums agree, so they share "
        "their line, their standard errors and **R²**, the share of y's variance that the line explains. Everything "
        "that tells them apart is left in the residuals. Plot first, and then trust the numbers.",
        r"b_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2}",
    )
    check_yourself(
        Question(
            "Which set would adding x² mend?",
            {
                "Set 2": "Its residuals make an arch, and a parabola fits it almost exactly.",
                "Set 3": "It is straight but for one point. A heavier-tailed family would let that point go.",
                "Set 4": "With two values of x, no bend can be seen or fitted.",
            },
            right="Set 2",
        ),
        Question(
            "Set 4's far point has a residual of zero. So it is…",
            {
                "harmless": "Move it, and the line follows all the way. Without it there is no slope at all.",
                "deciding the slope": "A point with enough leverage hides by pulling the line onto itself.",
            },
            right="deciding the slope",
        ),
    )
