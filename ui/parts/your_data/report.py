"""Every family's fit side by side, one family's in full, and ways to take them away."""

import streamlit as st

from core import DataProblem, Dataset, Line
from core.diagnostics import diagnose
from core.export import FILE_NAME, as_csv, as_python, as_r
from core.inference import terms_of
from core.influence import most_influential
from core.outliers import favoured
from core.words import between, digits_apart, figure, verdict

from ...charts.points import points_chart
from ...layout import chart, table
from ...memo import latest
from ...text import AIC_NOTE, small_print

LEAST_P = 1e-15


def compare(data: Dataset, lines: list[Line]) -> None:
    r2 = latest("report-r2", data, lambda: diagnose(data.x, data.y).r2)
    best = favoured(lines)
    slopes = ["Slope"] if data.x.shape[1] == 1 else list(data.about.x_labels)
    rows = [
        [
            line.noise.label,
            *(figure(value, 4) for value in line.coef),
            f"{line.noise.symbol} = {figure(line.scale, 4)}",
            _decimals(line.loglik, 2),
            "★ " * (line in best) + _decimals(line.aic, 2),
            _decimals(r2 if line.noise.follows_rss else None, 3),
        ]
        for line in lines
    ]
    table(["Noise", "Intercept", *slopes, "Scale", "Log-likelihood", "AIC", "R²"], rows)
    for sentence in filter(None, [verdict([line.noise.label for line in best]), *(line.note for line in lines)]):
        small_print(sentence)
    small_print(f"{AIC_NOTE} R² is about squares, so it is given for the Gaussian fit alone.")


def detail(data: Dataset, best: Line) -> None:
    left, right = st.columns([3, 2], gap="large")
    with left, st.spinner("Working out intervals and influence…"):
        _terms(data, best)
        influential = latest("report-influence", best, lambda: most_influential(data.x, data.y, best))
        if influential:
            st.markdown("**The rows that move this fit most**")
            first = "Slope" if data.x.shape[1] == 1 else "First slope"
            rows = [
                [
                    f"{data.row_numbers[found.row]:,}",
                    figure(best.residuals[found.row]),
                    "no fit" if found.coef_without is None else figure(found.coef_without[1], 4),
                    "–" if found.coef_without is None else figure(found.distance),
                ]
                for found in influential
            ]
            table(["Row", "Residual", f"{first} without it", "Cook's distance"], rows)
            small_print("Cook's distance is how far the fit moves without the row. Near 1 or above is far.")
    with right:
        ringed = [found.row for found in influential[: max(1, len(data.y) // 8)]]
        residuals = points_chart(
            data.y - best.residuals,
            best.residuals,
            "Fitted value",
            "Residual",
            level=0,
            ringed=ringed,
            ring_name="Moves the fit most",
            height=380,
        )
        chart(residuals, f"The {best.noise.label} fit's residuals against its fitted values.")


def _terms(data: Dataset, best: Line) -> None:
    try:
        terms = latest("report-terms", best, lambda: terms_of(best, data.x))
    except DataProblem as problem:
        small_print(str(problem))
        return
    rows = [
        [
            name,
            figure(terms.estimate[i], digits_apart(terms.low[i], terms.high[i])),
            figure(terms.se[i]),
            between(terms.low[i], terms.high[i]),
            f"≤ {figure(LEAST_P, 2)}" if terms.p_value[i] <= LEAST_P else figure(terms.p_value[i], 2),
        ]
        for i, name in enumerate(["Intercept", *data.about.x_labels])
    ]
    table(["Term", "Estimate", "Standard error", "95% interval", "p-value"], rows)
    small_print(f"A p-value is how often a true value of zero would give an estimate this far out. {terms.method}")


def take_away(data: Dataset, lines: list[Line], best: Line) -> None:
    with st.container(horizontal=True):
        st.download_button(
            "Fitted values and residuals (CSV)", lambda: as_csv(data, lines), FILE_NAME, "text/csv", on_click="ignore"
        )
        st.html('<button class="command" data-command="picture">The picture (PNG)</button>', width="content")
    if not best.has_maximum and best.noise.line_depends_on_scale:
        small_print(f"There is no {best.noise.label} maximum for a program to find.")
        return
    tie = " Many lines tie, so it may find another that is just as good." if best.tied_coef is not None else ""
    small_print(f"Either program finds the {best.noise.label} fit again, from {FILE_NAME} in the same folder.{tie}")
    python, r = st.tabs(["Python", "R"])
    python.code(as_python(data, best), "python")
    r.code(as_r(data, best), "r")


def _decimals(value: float | None, places: int) -> str:
    return "–" if value is None else f"{value:,.{places}f}".replace("-", "−")
