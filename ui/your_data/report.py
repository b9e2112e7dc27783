"""Every family's fit side by side, and one family's in full."""

import re

import numpy as np
import streamlit as st

from core import DataProblem, Dataset
from core.arrays import LARGEST
from core.dates import Calendar
from core.inference import Terms
from core.outliers import favoured
from core.typed import TypedNumber, spell
from core.words import between, digits_apart, figure, verdict
from lessons.common.blocks import AIC_NOTE, Alert, SmallPrint, SmallTable
from lessons.common.given import PRESENT, Given

from ..blocks import show
from ..charts.drawing import show_figure
from ..charts.points import points_chart
from ..charts.style import finish
from . import results

LEAST_P = 1e-15
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d{1,3})?)?)?")


def compare(fits: results.FamilyFits) -> None:
    data, lines = fits.data, fits.lines
    best = favoured(lines)
    slopes = ["Slope"] if data.x.shape[1] == 1 else list(data.about.x_labels)
    rows = [
        [
            line.noise.label,
            *(figure(value, 4) for value in line.coef),
            f"{line.noise.symbol} = {figure(line.scale, 4)}",
            _decimals(line.loglik, 2),
            "★ " * (line in best) + _decimals(line.aic, 2),
            _decimals(fits.r2 if line.noise.follows_rss else None, 3),
        ]
        for line in lines
    ]
    show(SmallTable(["Noise", "Intercept", *slopes, "Scale", "Log-likelihood", "AIC", "R²"], rows))
    for sentence in filter(None, [verdict([line.noise.label for line in best]), *(line.note for line in lines)]):
        show(SmallPrint(sentence))
    show(SmallPrint(f"{AIC_NOTE} R² is about squares, so it is given for the Gaussian fit alone."))


def detail(given: Given) -> None:
    fits = results.fits(given)
    data, best = fits.data, fits.under(given.noise)
    left, right = st.columns([3, 2], gap="large")
    with left, st.spinner("Working out intervals and influence…"):
        worked_out = results.detail(given)
        _terms(data, worked_out.terms)
        influential = worked_out.influential
        if influential:
            st.markdown("**The rows that move this fit most**")
            first = "Slope" if data.x.shape[1] == 1 else "First slope"
            rows = [
                [
                    f"{data.row_numbers[found.row]:,}" + (f" {data.names[found.row]}" if data.names else ""),
                    figure(best.residuals[found.row]),
                    "no fit" if found.coef_without is None else figure(found.coef_without[1], 4),
                    "–" if found.coef_without is None else figure(found.distance),
                ]
                for found in influential
            ]
            show(SmallTable(["Row", "Residual", f"{first} without it", "Cook's distance"], rows))
            show(SmallPrint("Cook's distance is how far the fit moves without the row. Near 1 or above is far."))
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
        finish(residuals, given[PRESENT])
        show_figure(residuals, f"The {best.noise.label} fit's residuals against its fitted values.")
    _predict(given, fits)


def _terms(data: Dataset, terms: Terms | str) -> None:
    if isinstance(terms, str):
        show(SmallPrint(terms))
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
    show(SmallTable(["Term", "Estimate", "Standard error", "95% interval", "p-value"], rows))
    show(SmallPrint(f"A p-value is how often a true value of zero would give an estimate this far out. {terms.method}"))


def _predict(given: Given, fits: results.FamilyFits) -> None:
    st.markdown(f"**Predict y at a new x, with the {given.noise.label} fit**")
    left, right = st.columns([2, 3], gap="large")
    with left, st.container(horizontal=True):
        new = [_new_value(fits, column) for column in range(len(fits.middle))]
    with right:
        if None not in new:
            _prediction(given, fits, tuple(value for value in new if value is not None))


def _new_value(fits: results.FamilyFits, column: int) -> float | None:
    """A box that opens on a middling value of the predictor. None if what it holds cannot be read."""
    label, calendar = fits.data.about.x_labels[column], fits.data.about.calendar(column)
    middle = fits.middle[[column]]
    opening = repr(float(middle[0])).removesuffix(".0")
    if calendar:
        label = label.removesuffix(f" ({calendar.meaning})")
        opening = np.datetime_as_string(calendar.moments(middle), unit="auto")[0].replace("T", " ")
    with st.container(width=190, gap="xxsmall"):
        show(SmallPrint(label))  # A widget's own label is Markdown, which a column's name must never be read as.
        key = (
            f"new-x-{column}-{hash((label, opening))}"  # Other data opens afresh; another family keeps what was typed.
        )
        typed = st.text_input(f"New value of predictor {column + 1}", opening, key=key, label_visibility="collapsed")
        readings = [] if calendar else [number.as_share.value for number in TypedNumber.readings(typed)]
        value = _read_date(typed.strip(), calendar) if calendar else next(iter(readings), None)
        if value is None or not abs(value) <= LARGEST:
            show(Alert(f"Type a {'date' if calendar else 'number'}, such as {opening}."))
            return None
        if len(readings) > 1 and typed != opening:
            show(SmallPrint(f"It was read as {spell(value)}."))
    return value


def _read_date(text: str, calendar: Calendar) -> float | None:
    try:
        return float(calendar.count(np.array([text], "datetime64[ms]"))[0]) if ISO_DATE.fullmatch(text) else None
    except ValueError:
        return None


def _prediction(given: Given, fits: results.FamilyFits, new: tuple[float, ...]) -> None:
    data, best = fits.data, fits.under(given.noise)
    try:
        found = results.prediction(given, new)
    except DataProblem:  # The reason already stands in place of the coefficients' intervals.
        show(SmallTable(["Predicted", data.about.y_label], [["The line there", figure(best.predict([new])[0], 4)]]))
        show(SmallPrint("This fit has no intervals. Beyond the range of the data, the line may not hold at all."))
        return
    digits = digits_apart(found.mean.low[0], found.mean.high[0])
    rows = [
        [name, figure(interval.estimate[0], digits), between(interval.low[0], interval.high[0])]
        for name, interval in (("The line there", found.mean), ("One new point", found.new_point))
    ]
    show(SmallTable(["Predicted", data.about.y_label, "95% interval"], rows))
    if found.extrapolates[0]:
        where = "This x is outside the range of the data" if len(new) == 1 else "No row of the data is like this one"
        show(Alert(f"{where}, so this is extrapolation. The intervals hold only if the line carries on unchanged."))
    show(SmallPrint("A new point has noise of its own, so its interval (the prediction interval) is the wider."))


def _decimals(value: float | None, places: int) -> str:
    return "–" if value is None else f"{value:,.{places}f}".replace("-", "−")
