"""The one value that the page shows and changes: a `Source`. Only one that can be fitted replaces the data in use."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pyarrow as pa  # type: ignore[import-untyped]
import streamlit as st

from core.importing import Imported, Source, Stuck, import_source

from ... import memo, own_data, pickers, settings

IN_USE, WAITING, PROPOSED = "source-in-use", "source-waiting", "source-proposed"


def in_use() -> Imported | None:
    """A link or a saved scene may have replaced its data since."""
    imported: Imported | None = st.session_state.get(IN_USE)
    return imported if imported and imported.selected.dataset is own_data.get() else None


def waiting() -> Stuck | None:
    """A table that cannot be fitted yet, or that has raised a question."""
    return st.session_state.get(WAITING)


def propose(source: Source) -> None:
    st.session_state[PROPOSED] = source


def change(edit: Callable[[Source], Source], imported: Imported | Stuck) -> None:
    """Changes that arrive together build on one another."""
    proposed: Source | None = st.session_state.get(PROPOSED)
    if proposed is None or proposed.content is imported.source.content:
        propose(edit(proposed or imported.source))


def settle() -> str:
    """Takes up what was proposed. Returns the reason if it was a pick of columns or rows that had to be refused."""
    if (source := st.session_state.get(PROPOSED)) is None:
        return ""
    current, other = in_use(), waiting()
    with st.spinner("Reading…"):
        imported = import_source(source, other if other and other.source.content is source.content else current)
        pa.default_memory_pool().release_unused()  # Arrow would keep five times the file's size.
    del st.session_state[PROPOSED]
    if isinstance(imported, Imported):
        _use(imported, current)
    elif current and imported.table is current.table:
        return f"{imported.problem} Nothing was changed."
    else:
        st.session_state[WAITING] = imported
    return ""


def _use(imported: Imported, before: Imported | None) -> None:
    links, data = settings.shared(), imported.selected.dataset
    same_x = before and before.selected.dataset.about.x_labels == data.about.x_labels
    st.session_state[IN_USE] = imported
    dismiss()
    own_data.keep(data)
    if not (same_x and own_data.in_use()):
        pickers.choose_data(own_data.NAME)
    if settings.shared() != links:
        st.rerun()  # The lesson list was drawn with links to the earlier data.


def dismiss() -> None:
    st.session_state.pop(WAITING, None)


def remove() -> None:
    if own_data.in_use():
        pickers.choose_data(next(iter(pickers.TITLES)))
    st.session_state.pop(IN_USE, None)
    st.session_state.pop("own-data", None)
    memo.forget()


@dataclass(frozen=True)
class _Pick(settings.Setting[Any]):
    """A setting that lives in the source, and not in the address."""

    on_choice: Callable[[Any], None]

    def parse(self, text: str) -> Any:
        raise ValueError("is not kept in the address")

    def choose(self, value: Any) -> None:
        self.on_choice(value)


def tie(name: str, shown: object, imported: Imported | Stuck, edit: Callable[[Source, Any], Source]) -> dict[str, Any]:
    """The arguments that make a widget show part of the source, and change it only when the learner picks."""
    return _Pick(name, None, lambda value: change(lambda source: edit(source, value), imported)).tie(name, shown)
