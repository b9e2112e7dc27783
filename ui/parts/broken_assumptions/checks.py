"""The same four plots on the current data, with leverage and Cook's distance."""

import html

import streamlit as st

from core.draws import Draws
from core.lessons.assumptions.checks import LEVEL, check_up
from ui import settings
from ui.charts.checks import fit_chart, residual_chart
from ui.layout import chart, coach, explain, workbench
from ui.memo import latest
from ui.parts import describe_current
from ui.pickers import Scatter
from ui.questions import NumericQuestion, Question, Sum, check_yourself

from .verdicts import reading

LOOK = "look"  # No verdict yet, so that there is something to predict.
NAMES = {
    LOOK: "Just the data",
    "linear": "Linear",
    "independent": "Independent",
    "even": "Equal variance",
    "normal": "Normal",
    "influence": "Influence",
}
PLOTS = {
    "linear": "Residuals against fitted",
    "independent": "Lag plot",
    "even": "Scale–location",
    "normal": "Q–Q plot",
    "influence": "Residuals against leverage",
}


def show(data: Scatter) -> None:
    checkup = latest("checkup", data, lambda: check_up(data.x, data.y))
    picture, panel = workbench()
    with panel:
        setting = settings.Choice("check", LOOK, NAMES)
        st.radio("Check", NAMES, format_func=NAMES.__getitem__, label_visibility="collapsed", **setting.widget())
        check = setting.value
        said = None if check == LOOK else reading(checkup, check, data.dataset.row_numbers)
        if said:
            st.html(f"<p><b>{checkup.status(check).value.capitalize()}.</b> {html.escape(said.finding)}</p>")
            st.html(f'<p class="extra">{html.escape(said.evidence)}</p>')
            if said.advice:
                coach("What next?", said.advice)
        else:
            coach("Each check looks for one fault.", "Predict first: which will fail? Try Cars, Engel and Phones too.")
    with picture:
        chart(fit_chart(data.x, checkup, data.x_label, data.y_label, check), "The data and its least-squares line.")
        if said and (residuals := residual_chart(checkup, check)):
            st.html(f"<b>{PLOTS[check]}</b>")
            chart(residuals, f"{NAMES[check]}: {said.finding}")
    describe_current(data)

    explain(
        "Each check asks whether sound data would often leave residuals like these, and warns if "
        f"p < {LEVEL:g}. So each raises some false alarms, and on few points each misses real faults: trust the plot "
        "as well. A point's **leverage** $h$, from 0 to 1, grows as its x gets further from the rest. "
        "**Cook's distance** $D$ is how far the line moves when the point is left out. It takes both leverage and a "
        "large residual $z$, counted in its own standard errors. From 1 up, it is cause for alarm. Outliers hide "
        "from it, by inflating σ and by covering for each other. So the check also leaves them all out at once, and "
        "takes σ from the other points.",
        r"D_i = \frac{z_i^2}{2} \cdot \frac{h_i}{1 - h_i}",
        "Reading the checks",
    )
    check_yourself(
        Question(
            "Ten points pass every check. The assumptions are…",
            {
                "shown to be true": "Ten points can hide a large fault. Finding nothing is not proof.",
                "not shown to be false": "That is all that a check can say.",
            },
            right="not shown to be false",
        ),
        Question(
            "A point far out in x lies right on the others' line. It has…",
            {
                "high leverage only": "It could move the line, but leaving it out changes nothing.",
                "high influence too": "Leave it out and the line stays put, so its Cook's distance is zero.",
            },
            right="high leverage only",
        ),
        NumericQuestion(cooks_distance),
    )


def cooks_distance(draws: Draws) -> Sum:
    residual, leverage = draws.pick((1, 2, 3)), draws.pick((0.2, 0.5, 0.8))
    return Sum(
        f"A point has z = {residual} and leverage {leverage}. What is its Cook's distance?",
        residual**2 / 2 * leverage / (1 - leverage),
        f"{residual}² / 2 × {leverage} / {1 - leverage:.1f}.",
    )
