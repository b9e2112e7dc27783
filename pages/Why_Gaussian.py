"""Why Gaussian: what the model says, two reasons to choose a bell, and where to doubt it."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.why_gaussian import adding, entropy, story, tails
from ui.pickers import pick_data

PARTS = {
    "story": Part("The story", story.show),
    "sum": Part("Adding up", adding.show),
    "entropy": Part("Entropy", entropy.show),
    "tails": Part("Tails", tails.show, [pick_data]),
}

with lesson("Why Gaussian") as heading:
    show_part(heading, PARTS)
