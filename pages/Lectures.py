"""Lectures: the stock ones, and a teacher's own. static/lectures/ draws it all."""

from paths.editing import stock_paths
from ui.frame import lesson
from ui.slots import LecturesSlot

with lesson("Lectures"):
    LecturesSlot(stock_paths()).mount()
