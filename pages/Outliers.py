"""Outliers: one far point drags the Gaussian line, nudges the Laplace line and barely moves the Cauchy line."""

from lessons.outliers import LESSON
from ui.renderer import show_lesson

show_lesson(LESSON)
