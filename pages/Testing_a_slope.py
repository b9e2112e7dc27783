"""Testing a slope: the two errors that a test can make, and the test that the likelihood itself suggests."""

from lessons.testing_a_slope import LESSON
from ui.renderer import show_lesson

show_lesson(LESSON)
