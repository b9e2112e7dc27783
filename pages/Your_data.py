"""Your data: bring a table in, see every family's fit, and take the results away."""

import streamlit as st

from core import FAMILIES, fit
from core.selecting import with_first
from core.words import figure
from ui import own_data, settings
from ui.charts.fits import fits_chart
from ui.frame import lesson
from ui.layout import chart, coach, key_numbers, prose, workbench
from ui.memo import latest
from ui.parts.your_data import report, state
from ui.parts.your_data.columns import choose_columns
from ui.parts.your_data.preview import preview, summary
from ui.parts.your_data.reading import ask, choose_reading
from ui.parts.your_data.source import LIMITS, bring_in, removal
from ui.parts.your_data.take_away import take_away
from ui.pickers import current_df, pick_data, pick_noise
from ui.text import alert, small_print

with lesson("Your data") as heading:
    picture, panel = workbench()
    with panel:
        bring_in()
        with st.container(key="offer-status", gap="xsmall"):
            if refusal := state.settle():
                alert(refusal)
            if waiting := state.waiting():
                ask(waiting)
    with heading:
        scatter = pick_data()
    data = latest("report-data", scatter, lambda: with_first(scatter.dataset, scatter.column))
    current = state.in_use() if own_data.in_use() else None

    with panel:
        with st.container(key="choices", gap="xsmall"):
            if waiting:
                removal(waiting.source, state.dismiss)
            elif own_data.in_use():
                removal(current.source if current else None, state.remove)
            if shown := waiting or current:
                choose_reading(shown)
                choose_columns(shown)
        if current:
            small_print(summary(current))
        if scatter.dataset is own_data.get():
            label = "**Drag a line through it →**"
            st.page_link("first_page.py", label=label, query_params=settings.shared())
        else:
            coach(
                "Bring two columns of numbers.", "They become the data in every lesson. Until then, this is a sample."
            )
        numbers = st.container()
        with st.container(key="prose-limits"):
            small_print(LIMITS)

    families = [noise.with_df(current_df()) for noise in FAMILIES.values()]
    with numbers:
        with st.spinner("Fitting…"):
            lines = latest("report-fits", (data, families), lambda: [fit(data.x, data.y, noise) for noise in families])
        key_numbers({f"{line.noise.label} slope": figure(line.coef[1], 4) for line in lines})
    with picture:
        slopes = ", ".join(f"{figure(line.coef[1])} under {line.noise.label}" for line in lines)
        chart(fits_chart(data, lines), f"{len(data.y):,} points, with slope {slopes}.", saved_as="fit")
        if calendar := data.about.calendar(0):
            small_print(f"Slopes are per {calendar.unit}.")
        if data.x.shape[1] > 1:
            small_print(f"Slopes are for {scatter.x_label}. The lines hold the other predictors at their means.")
    if current:
        with prose("What was read"):
            preview(current)

    with prose("The fits"):
        report.compare(data, lines)
        best = lines[families.index(pick_noise())]
        report.detail(data, best)

    with prose("Take it away"):
        take_away(data, lines, best)
