"""Priors: multiply the likelihood by what you believed before, and penalties and credible intervals follow."""

from lessons.priors import LESSON
from ui.renderer import show_lesson

show_lesson(LESSON)
