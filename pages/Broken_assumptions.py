"""Broken assumptions: break each in turn, see the plot that gives it away and what it costs, then mend it."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.broken_assumptions import anscombe, checks, even, independent, linear, normal
from ui.pickers import pick_data

# The four assumptions come in order of importance.
PARTS = {
    "linear": Part("1 Linear", linear.show),
    "independent": Part("2 Independent", independent.show),
    "even": Part("3 Equal variance", even.show),
    "normal": Part("4 Normal", normal.show),
    "checks": Part("Check data", checks.show, [pick_data]),
    "anscombe": Part("Anscombe", anscombe.show),
}

with lesson("Broken assumptions") as heading:
    show_part(heading, PARTS)
