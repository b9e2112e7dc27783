"""Until every lesson has moved."""

from lessons.common.palette import MEANINGS, Pen, css_variables, pen

__all__ = ["MEANINGS", "Pen", "css_variables", "pen"]
