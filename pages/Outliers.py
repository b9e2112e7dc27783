"""Outliers: one far point drags the Gaussian line, nudges the Laplace line and barely moves the Cauchy line."""

import numpy as np
import streamlit as st

from core import FAMILIES, DataProblem, Noise, family
from core.outliers import BAD_DISTANCE, SWEEP_POINTS, profile, slope_by_distance, slope_by_share
from core.words import figure
from ui import settings
from ui.charts.slopes import slopes_chart
from ui.frame import lesson
from ui.layout import chart, prose
from ui.pickers import Scatter, data_shortcuts, pick_data, pick_df
from ui.questions import Question, check_yourself
from ui.stages.outliers import show_outliers, suspect
from ui.text import AIC_NOTE, describe, small_print

CASES = {"wild_y": "Wild y", "far_x": "Far x", "cluster": "Bad cluster", "phones": "Phones", "stars": "Stars"}


def show_sweeps(data: Scatter, families: list[Noise]) -> None:
    point = suspect(data)
    distance = round(point.distance, 1)
    by_distance = slope_by_distance(point.others, point.x, max(15, 1.2 * abs(distance)), families)
    by_share = slope_by_share(point.others, families)
    left, right = st.columns(2, gap="large")
    with left:
        st.markdown("**Move one point up or down.** Which slopes stop following it?")
        marker = distance if len(point.left_out) == 1 else None  # Else the stage's slopes would not match.
        chart(
            slopes_chart(by_distance, "Distance from the other points' line (σ)", marker=marker),
            f"Each family's slope as one point moves away. Yours is {abs(distance):.1f}σ from the line.",
        )
    with right:
        st.markdown(f"**Drop the rightmost points by {BAD_DISTANCE}σ.** How many can each fit bear?")
        chart(slopes_chart(by_share, "Share of bad points", ".0%"), "Each family's slope as more points go bad.")
    if len(point.left_out) > 1:
        small_print(f"Both charts start from the data without its {len(point.left_out)} known outliers.")
    if by_share.sampled:
        small_print(f"Both charts use about {SWEEP_POINTS} of the points. Among more, one outlier matters less.")


with lesson("Outliers") as heading:
    with heading:
        data = pick_data()
        data_shortcuts("Cases", CASES)
        families = [noise for noise in FAMILIES.values() if not noise.takes_df]
        if settings.toggle("t", "Student t"):
            families.append(family("student_t", pick_df()))
    show_outliers(data, families)
    describe(data.dataset.about)

    with prose("Why it happens"):
        costs = [f"**{figure(profile(noise, np.array([10.0])).cost[0])}** under {noise.label}" for noise in families]
        st.markdown(
            "A Gaussian curve all but rules out far points, so the fit will do anything to get closer to one. "
            "Heavier tails expect a few, and let them be. Against a point at 1σ, one at 10σ costs this many "
            f"times as much log-likelihood: {', '.join(costs)}."
        )
        small_print(
            "σ is the Gaussian scale of the other points. To compare shapes fairly, every curve is given the same "
            f"interquartile range. {AIC_NOTE}"
        )

    with prose("How much it matters"):
        try:
            show_sweeps(data, families)
        except DataProblem as problem:
            small_print(f"{problem} Pick another point to see these charts.")

    check_yourself(
        Question(
            "A point far above the Laplace line moves twice as far up. The line…",
            {
                "moves twice as much": "That is the Gaussian line. Look at the Laplace pull: it is flat.",
                "stays put": "Every point above the line pulls equally hard, however far it is.",
                "swings back": "That is the Cauchy line, whose pull fades with distance.",
            },
            right="stays put",
        ),
        Question(
            "Which outlier can defeat the Laplace fit on its own?",
            {
                "One far out in y": "Its pull is capped, so the others outvote it. Try the case Far x.",
                "One far out in x": "Its pull is capped, but its lever is not.",
            },
            right="One far out in x",
        ),
        Question(
            "Why not always assume Cauchy noise?",
            {
                "It can find rival lines": "Its likelihood has two peaks on the stars. It also wastes Gaussian data.",
                "It ignores most points": "Near points pull hard on it. Only the far ones fade.",
            },
            right="It can find rival lines",
        ),
    )
