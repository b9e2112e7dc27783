"""Lectures: the stock ones, and a teacher's own. static/page/lectures/ draws it all."""

from paths.editing import USUAL_ADDRESS, stock_paths
from paths.file import MOST_FILE_BYTES
from ui.frame import lesson
from ui.slots import LecturesSlot

with lesson("Lectures"):
    LecturesSlot(stock_paths(), MOST_FILE_BYTES, USUAL_ADDRESS).mount()
