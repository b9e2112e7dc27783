"""Every call that a browser can make with nothing but its request, whether to the server or to Pyodide."""

from lessons import heading, holding, runner, sharing
from lessons.common.calling import Call
from lessons.common.glossary import glossary

from . import editing, file, migration, playing, presenting, tally
from .homework import calls as homework

_ALL: tuple[Call, ...] = (
    heading.heading,
    runner.answer,
    runner.quiz,
    runner.mark,
    glossary,
    playing.open_path,
    playing.mark_step,
    presenting.open_lecture,
    tally.class_question,
    tally.tally,
    tally.rank_lines,
    file.pack_path,
    file.unpack_path,
    migration.guess_percentages,
    editing.copy_path,
    editing.check_path,
    editing.step_facts,
    editing.capture_scene,
    homework.hand_in,
    homework.mark_homework,
)
# These may carry a learner's whole table, so the server lets them be large and keeps no reply.
TABLE_CALLS: tuple[Call, ...] = (
    holding.hold_table,
    holding.fetch_table,
    holding.keep_table,
    holding.drop_table,
    sharing.share_scene,
    sharing.save_scene,
    sharing.open_scene,
    file.save_draft,
    file.open_draft,
)
CALLS = {call.__name__: call for call in (*_ALL, *TABLE_CALLS)}
