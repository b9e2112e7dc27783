"""Bigger models: more columns are still linear regression. What they explain, what they cost, and what they hide."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.bigger_models import cause, explained, overfit, plane, transform
from ui.pickers import pick_data

PARTS = {
    "transform": Part("Transform x", transform.show),
    "explained": Part("R²", explained.show, [pick_data]),
    "overfit": Part("Overfitting", overfit.show),
    "plane": Part("Two predictors", plane.show),
    "cause": Part("Hidden cause", cause.show),
}

with lesson("Bigger models") as heading:
    show_part(heading, PARTS)
