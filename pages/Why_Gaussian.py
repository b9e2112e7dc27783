"""Why Gaussian: what the model says, two reasons to choose a bell, and where to doubt it."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.why_gaussian import story

PARTS = {
    "story": Part("The story", story.show),
    "sum": Part("Adding up", None),
    "entropy": Part("Entropy", None),
    "tails": Part("Tails", None),
}

with lesson("Why Gaussian") as heading:
    show_part(heading, PARTS)
