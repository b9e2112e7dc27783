"""The Gaussian's boldest claim: that far errors almost never happen."""

import streamlit as st

from core import FAMILIES, DataProblem, Noise
from core.draws import Draws
from core.lessons.gaussian import GAUSSIAN
from core.lessons.tails import LIMITS, TailCounts, chance_of_any, drawn_counts, residual_counts, share_beyond
from core.words import figure
from ui import settings
from ui.charts.tails import MOST_DRAWN, tails_chart
from ui.layout import chart, coach, explain, key_numbers, workbench
from ui.memo import latest
from ui.parts import describe_current
from ui.pickers import Scatter
from ui.questions import NumericQuestion, Question, Sum, check_yourself
from ui.text import alert, small_print

DRAWS = 1000
SHARES = share_beyond(GAUSSIAN, LIMITS)


def show(data: Scatter) -> None:
    picture, panel = workbench()
    with panel:
        draw = settings.redraw()
        draws = Draws(draw)
        strips: dict[str, tuple[TailCounts, str | Noise]] = {
            noise.label: (drawn_counts(noise, DRAWS, draws), noise) for noise in FAMILIES.values()
        }
        coach(*advice(draw, strips[GAUSSIAN.label][0]))
        key_numbers({f"Gaussian, past {limit:g}σ": _odds(share) for limit, share in zip(LIMITS, SHARES, strict=True)})
        try:
            residuals = latest("tails", data, lambda: residual_counts(data.x, data.y))
            strips["Residuals"] = (residuals, "data")
            st.html(f'<p class="extra">{verdict(residuals)}</p>')
        except DataProblem as problem:
            alert(str(problem))
    with picture:
        counts = (f"{name}: {', '.join(map(str, tally.seen))}" for name, (tally, _) in strips.items())
        chart(tails_chart(strips), f"Errors seen beyond 2, 3 and 4σ. {'. '.join(counts)}.")
    describe_current(data)

    explain(
        "The **tails** are the far ends of a curve. The Gaussian's density f falls as exp(−z²/2), so fast that it "
        "all but forbids far errors. The other curves have **heavy tails**, and expect many more. That square in the "
        "exponent is the whole reason for least squares, as the next lesson shows.",
        r"f = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{z^2}{2}\right),"
        r"\quad z = \frac{\text{error}}{\sigma}",
    )
    small_print(
        "To compare shapes fairly, each curve holds its middle half in the same range as the Gaussian. Student t has "
        "ν = 4; a lower ν means heavier tails. For the data, σ is the root mean square of the residuals; far points "
        "swell it, so they can hide one another. "
        f"At most {MOST_DRAWN:,} residuals are drawn, and all are counted."
    )
    check_yourself(
        Question(
            "Among 200 residuals, one lies beyond 5σ. The best guess is that…",
            {
                "it is ordinary bad luck": "A Gaussian seldom reaches even 4σ, in five times as many draws.",
                "the noise is not Gaussian": "The tails are heavier, or that point is a mistake. Go and look at it.",
            },
            right="the noise is not Gaussian",
        ),
        Question(
            "Among 20 residuals, none lies beyond 3σ. Are the errors Gaussian?",
            {
                "Yes": "Laplace errors would often give none in 20, too.",
                "Too few to tell": "Curves differ most in their rare values, so it takes many points to see.",
            },
            right="Too few to tell",
        ),
        NumericQuestion(expected_count),
    )


def advice(draw: int, gaussian: TailCounts) -> tuple[str, str]:
    if gaussian.seen[-1]:
        odds = _odds(chance_of_any(GAUSSIAN, DRAWS))
        return f"Draw {draw:,}: a Gaussian error passed 4σ.", f"Only {odds} draws has one. Compare the other strips."
    if draw > 1:
        return f"Draw {draw:,}: no Gaussian error passed 4σ.", "Keep drawing. How many of the others did?"
    return (
        f"Each coloured strip is {DRAWS:,} errors from one curve.",
        "Predict first: how soon will a Gaussian one pass 4σ? Draw again.",
    )


def verdict(residuals: TailCounts) -> str:
    n = len(residuals.distances)
    opening = f"The last strip is the data's {n:,} <b>residuals</b>: their gaps from the least-squares line."
    if residuals.too_few:
        return f"{opening} That is too few to judge tails by. Choose Engel under Data; later lessons keep your choice."
    seen, expected = residuals.seen[-1], figure(residuals.expected[-1], 2)
    found = f"{opening} A Gaussian expects {expected} beyond 4σ, and there {'is' if seen == 1 else 'are'} {seen:,}."
    return f"{found} That is hard to put down to luck." if residuals.too_many_far else found


def expected_count(draws: Draws) -> Sum:
    n, which = draws.pick([2000, 5000, 10_000, 20_000]), draws.pick([0, 1])
    return Sum(
        f"Of {n:,} Gaussian errors, how many do you expect beyond {LIMITS[which]:g}σ?",
        n * SHARES[which],
        f"That is {_odds(SHARES[which])}, or {figure(100 * SHARES[which], 2)}%, counting both sides.",
    )


def _odds(share: float) -> str:
    return f"1 in {1 / share:,.0f}"
