"""Many samples: draw again and again from a known line, and see how far a fit can be trusted."""

from lessons.many_samples import LESSON
from ui.renderer import show_lesson

show_lesson(LESSON)
