"""Beyond lines: the same recipe fits yes/no answers and counts, and least squares is one case of it."""

from lessons.beyond_lines import LESSON
from ui.renderer import show_lesson

show_lesson(LESSON)
