"""Every call that a browser can make with nothing but its request, whether to the server or to Pyodide."""

from lessons import heading, runner
from lessons.common.calling import Call
from lessons.common.glossary import glossary

from . import playing, presenting

_ALL: tuple[Call, ...] = (
    heading.heading,
    runner.answer,
    runner.quiz,
    runner.mark,
    glossary,
    playing.open_path,
    playing.mark_step,
    presenting.open_lecture,
)
CALLS = {call.__name__: call for call in _ALL}
