"""Bigger models: more columns are still linear regression. What they explain, what they cost, and what they hide."""

from ui.frame import lesson, parts
from ui.parts.models import cause, explained, overfitting, plane, transformed
from ui.stages.dials import dial_styles

PARTS = {
    "transform": ("Transform x", transformed),
    "explained": ("R²", explained),
    "overfit": ("Overfitting", overfitting),
    "plane": ("Two predictors", plane),
    "cause": ("Hidden cause", cause),
}

with lesson("Bigger models") as heading:
    dial_styles()
    part = parts(heading, {name: label for name, (label, _) in PARTS.items()})
    PARTS[part][1].show()
