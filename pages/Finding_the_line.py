"""Finding the line: a ratio of averages, a right angle and a walk downhill all give the same line."""

from ui.frame import lesson
from ui.parts import Part, show_part
from ui.parts.finding_the_line import descent, projection
from ui.pickers import pick_data

PARTS = {
    "rectangles": Part("Rectangles", None),
    "projection": Part("Right angles", projection.show),
    "descent": Part("Downhill", descent.show, [pick_data]),
}

with lesson("Finding the line") as heading:
    show_part(heading, PARTS)
