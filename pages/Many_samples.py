"""Many samples: draw again and again from a known line, and see how far a fit can be trusted."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.many_samples import bands, estimators, intervals, slopes, variance

PARTS = {
    "slopes": Part("Slopes", slopes.show),
    "variance": Part("Variance", variance.show),
    "intervals": Part("Intervals", intervals.show),
    "bands": Part("Bands", bands.show),
    "estimators": Part("Which fit?", estimators.show),
}

with lesson("Many samples") as heading:
    show_part(heading, PARTS)
