"""Why Gaussian: what the model says, two reasons to choose a bell, and where to doubt it."""

import streamlit as st

from ui.components import STATIC
from ui.frame import lesson, parts
from ui.parts.why_gaussian import adding, entropy, story, tails
from ui.pickers import pick_data

with lesson("Why Gaussian") as heading:
    st.html(STATIC / "why/shared.css")
    match parts(heading, {"story": "The story", "sum": "Adding up", "entropy": "Entropy", "tails": "Tails"}):
        case "story":
            story.show()
        case "sum":
            adding.show()
        case "entropy":
            entropy.show()
        case "tails":
            with heading:
                data = pick_data()
            tails.show(data)
