"""Beyond lines: the same recipe fits yes/no answers and counts, and least squares is one case of it."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.beyond_lines import family, logistic, poisson

PARTS = {
    "logistic": Part("Yes or no", logistic.show, [logistic.pick_example]),
    "poisson": Part("Counts", poisson.show),
    "family": Part("One recipe", family.show, [family.pick_example]),
}

with lesson("Beyond lines") as heading:
    show_part(heading, PARTS)
