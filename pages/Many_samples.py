"""Many samples: draw again and again from a known line, and see how far a fit can be trusted."""

from ui.frame import lesson, parts
from ui.parts.many_samples import bands, estimators, intervals, slopes, variance

PARTS = {
    "slopes": ("Slopes", slopes.show),
    "variance": ("Variance", variance.show),
    "intervals": ("Intervals", intervals.show),
    "bands": ("Bands", bands.show),
    "estimators": ("Which fit?", estimators.show),
}

with lesson("Many samples") as heading:
    _, show = PARTS[parts(heading, {name: title for name, (title, _) in PARTS.items()})]
    show()
