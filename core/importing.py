"""A learner's own table as one plain value, and all that follows from it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from .problem import DataProblem
from .reading import Ambiguity, Table, read_table
from .selecting import Selected, Selection, predictor_columns, select, suggest

FORMAT = 2
UNASKED = {"multiples": False, "keep_opening": True, "keep_closing": True}  # as files were read in format 1


@dataclass(frozen=True)
class Source:
    """What was brought, and every choice made since."""

    name: str
    content: bytes = field(repr=False)
    reading: Mapping[str, Any] = field(default_factory=dict)  # The arguments of `read_table`, as JSON holds them.
    selection: Selection | None = None  # None leaves it to `suggest`.
    assumed: Mapping[str, Any] = field(default_factory=dict)  # Answers for questions that a stored table never met.

    def record(self) -> dict[str, Any]:
        """All but the content, ready for JSON."""
        selection = self.selection and asdict(self.selection)
        return {"format": FORMAT, "name": self.name, "reading": dict(self.reading), "selection": selection}

    @classmethod
    def of(cls, record: Mapping[str, Any], content: bytes) -> "Source":
        if record["format"] not in (1, FORMAT):
            raise DataProblem("These choices were saved by a later release.")
        saved = record["selection"]
        selection = saved and Selection(saved["y"], *(tuple(saved[key]) for key in ("x", "logged", "left_out")))
        assumed = UNASKED if saved and record["format"] == 1 else {}
        return cls(record["name"], content, record["reading"], selection, assumed)

    def answered(self, **answers: Any) -> "Source":
        """With these arguments for reading. None withdraws one."""
        reading = {**self.reading, **answers}
        return replace(self, reading={name: value for name, value in reading.items() if value is not None})

    def with_sheet(self, sheet: str) -> "Source":
        """Another sheet is another table, to which no earlier choice applies."""
        return Source(self.name, self.content, {"sheet": sheet})

    def with_row(self, row: int, fitted: bool) -> "Source":
        """With a row put back, whoever left it out, or else left out."""
        assert self.selection, "Only an imported source has rows."
        if fitted and row not in self.selection.left_out:
            return self.answered(keep=sorted({*self.reading.get("keep", ()), row}))
        left_out = {*self.selection.left_out, row} - ({row} if fitted else set())
        return replace(self, selection=replace(self.selection, left_out=tuple(sorted(left_out))))


@dataclass(frozen=True, eq=False)
class Imported:
    source: Source  # With its selection filled in.
    table: Table
    selection: Selection
    selected: Selected
    sheets: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Stuck:
    """A source that gives no fit, and how far it got."""

    source: Source
    table: Table | None
    sheets: tuple[str, ...]
    problem: DataProblem


def import_source(source: Source, earlier: Imported | Stuck | None = None) -> Imported | Stuck:
    """`earlier` spares reading the same table again, and tells what its columns were called in another encoding."""
    before = earlier if earlier and earlier.source.content is source.content else None
    table = before.table if before and before.source.reading == source.reading else None
    try:
        table = table or read_table(source.content, source.name, **source.reading)
        selection = source.selection
        if selection and before and before.table and before.table.encoding != table.encoding:
            selection = selection.renamed(dict(zip(before.table.frame, table.frame, strict=False)))
        if not selection or not {selection.y, *selection.x} <= set(predictor_columns(table.frame)):
            selection = replace(suggest(table.frame), left_out=selection.left_out if selection else ())
        source = replace(source, selection=selection, assumed={})
        return Imported(source, table, selection, select(table.frame, selection), table.sheets)
    except DataProblem as problem:
        if isinstance(problem, Ambiguity) and problem.argument in source.assumed:
            return import_source(source.answered(**{problem.argument: source.assumed[problem.argument]}))
        sheets = table.sheets if table else before.sheets if before else ()
        return Stuck(source, table, sheets, problem.with_traceback(None))
