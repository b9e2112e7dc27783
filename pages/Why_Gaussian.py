"""Why Gaussian: what the model says, two reasons to choose a bell, and where to doubt it."""

from lessons.why_gaussian import LESSON
from ui.renderer import show_lesson

show_lesson(LESSON)
