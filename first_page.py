"""Drag the line: least squares and maximum likelihood pick the same line, if the noise is Gaussian."""

from lessons.drag_the_line import LESSON
from ui.renderer import show_lesson

show_lesson(LESSON)
