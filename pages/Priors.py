"""Priors: multiply the likelihood by what you believed before, and penalties and credible intervals follow."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.priors import intervals, penalties, posterior

PARTS = {
    "posterior": Part("Posterior", posterior.show),
    "penalties": Part("Ridge and lasso", penalties.show, [penalties.pick_prior]),
    "intervals": Part("Two intervals", intervals.show),
}

with lesson("Priors") as heading:
    show_part(heading, PARTS)
