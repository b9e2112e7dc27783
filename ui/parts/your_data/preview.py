"""What was read, and every row that is not in the fit."""

import pandas as pd
import streamlit as st

from core.selecting import number_columns

from ...memo import latest
from ...text import small_print
from .source import Adopted

ROWS_SHOWN = 200


def left_out(current: Adopted) -> pd.DataFrame:
    """Rows that are not data, and rows of data that the chosen columns cannot use."""
    table, dropped = current.table, current.selected.dropped
    names = [*current.selection.x, current.selection.y]
    unread = table.unread[table.unread["column"].isin(names)].drop_duplicates("row").set_index("row")
    typos = "“" + unread["text"] + "” in “" + unread["column"] + "” is not " + unread["expected"].astype(str)
    cells = table.frame.loc[dropped.index, names].astype(str).fillna("–")
    cells = cells.apply(lambda column: f"{column.name}: " + column.str.removesuffix(".0"))
    unusable = {
        "row": dropped.index,
        "text": cells[names[0]].str.cat(cells[names[1:]], sep=", "),
        "reason": typos.reindex(dropped.index).fillna(dropped.astype(str)),
    }
    return pd.concat([table.left_out, pd.DataFrame(unusable)]).sort_values("row").rename(columns=str.capitalize)


def summary(current: Adopted) -> str:
    used = len(current.selected.dataset.y)
    counts = {"unusable row": len(current.selected.dropped), "other line": len(current.table.left_out)}
    omitted = " and ".join(f"{count:,} {kind}{'s' * (count > 1)}" for kind, count in counts.items() if count)
    return f"{current.offer.name}: {used:,} rows in the fit." + f" Left out, and listed below: {omitted}." * bool(
        omitted
    )


def preview(current: Adopted) -> None:
    omitted = latest("left-out", current, lambda: left_out(current))
    frame = current.table.frame
    for note in current.table.notes:
        small_print(note)
    read, dropped = st.columns(2, gap="large")
    read.markdown(f"**As read**{f', the first {ROWS_SHOWN} of {len(frame):,} rows' * (len(frame) > ROWS_SHOWN)}")
    shown = frame.head(ROWS_SHOWN).rename_axis("#" if "Row" in frame else "Row")
    exact = st.column_config.NumberColumn(format="%.10g")
    formats = dict.fromkeys(number_columns(frame), exact)
    read.dataframe(shown, height=250, column_config=formats, placeholder="")
    dropped.markdown("**Left out of the fit**")
    if len(omitted):
        dropped.dataframe(omitted, hide_index=True, height=min(250, 36 * (len(omitted) + 1)))
    else:
        dropped.markdown("Nothing.")
