"""Why squares: the Gaussian curve has a square in its exponent, so the most likely line has the least squares."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.why_squares import steps
from ui.pickers import pick_data, pick_noise

PARTS = {
    "steps": Part("Five steps", steps.show, [pick_data, pick_noise]),
    "logs": Part("Why logs", None),
    "scale": Part("Slide σ", None),
}

with lesson("Why squares") as heading:
    show_part(heading, PARTS)
