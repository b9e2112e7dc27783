"""Why squares: the Gaussian curve has a square in its exponent, so the most likely line has the least squares."""

from lessons.why_squares import LESSON
from ui.renderer import show_lesson

show_lesson(LESSON)
