"""Broken assumptions: break each in turn, see the plot that gives it away and what it costs, then mend it."""

from ui.frame import lesson, parts
from ui.parts.assumptions import anscombe, checkup, even, independent, linear, normal
from ui.stages.dials import dial_styles

# The four assumptions come in order of importance.
PARTS = {
    "linear": ("1 Linear", linear),
    "independent": ("2 Independent", independent),
    "even": ("3 Equal variance", even),
    "normal": ("4 Normal", normal),
    "checks": ("Check data", checkup),
    "anscombe": ("Anscombe", anscombe),
}

with lesson("Broken assumptions") as heading:
    dial_styles()
    part = parts(heading, {name: label for name, (label, _) in PARTS.items()})
    PARTS[part][1].show()
