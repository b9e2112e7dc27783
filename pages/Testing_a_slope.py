"""Testing a slope: the two errors that a test can make, and the test that the likelihood itself suggests."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.testing_a_slope import errors, ratio
from ui.pickers import pick_data

PARTS = {
    "errors": Part("Two errors", errors.show),
    "ratio": Part("Likelihood ratio", ratio.show, [pick_data]),
    "cutoffs": Part("χ² or t?", None),
}

with lesson("Testing a slope") as heading:
    show_part(heading, PARTS)
