"""Which rows are data: first by their shape, and then by what their cells turned out to hold."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from pyarrow import compute  # type: ignore[import-untyped]

from .columns import BARE, Column, is_missing
from .grid import Cells, Floats, Grid, Mask, Places, containing, only
from .header import Header
from .table import Ambiguity, Answers, quoted, row_list

ANSWERED = "not data, by your answer"
SUM = "(?:sub-?)?total(?:e?s?)|totaal|sums?|summe|(?:ins)?gesamt(?:summe)?|somme|suma|soma|overall"
MEAN = "means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde"
SPREAD = r"var(?:iance)?|sem?|s\.?d|std|st(?:d|andard)?\.? ?(?:err(?:or)?|dev(?:iation)?)"
STATISTIC = rf"(?i:n|count|median|min(?:imum)?|lowest|max(?:imum)?|highest|{SPREAD})[ .:=]*"
LABEL = (
    rf"(?i)^\W*(?:{SUM}|{MEAN})\b|\b(?:{SUM}|{MEAN})(?: \(.*\))?[ .:=*]*$|[合总總総小][计計]|平均|итого|всего|среднее"
    rf"|^(?:all|Σ|∑|range)[ .:=]*$|^{STATISTIC}$"
)
WORKING = r"(?i)[(=:%]|\b(?:slope|gradient|intercept|error|uncertainty)\b"
WORD = r"^(?:[a-z]$|[^\d<>≤≥D].|D[^NSQ])"  # not a code such as X, a bound or DNF
END_ROWS, LONGEST_BLOCK, MOST_COLUMNS = 1_000, 12, 8  # More columns would add little to the proof.


class Rows:
    """The rows still taken for data, and those left out for each reason."""

    def __init__(self, grid: Grid, answers: Answers) -> None:
        self.grid, self.answers, self.kept = grid, answers, np.ones(len(grid.widths), bool)
        self.free = ~np.isin(np.arange(len(self.kept)) + 1, list(answers.keep))  # all but those that the caller keeps
        self.left_out: dict[str, Mask] = {}

    def leave_out(self, which: Mask | Places | slice, reason: str) -> None:
        found = np.zeros_like(self.kept)
        found[which] = True
        if (found := found & self.kept & self.free).any():
            self.kept, self.left_out[reason] = self.kept & ~found, found | self.left_out.get(reason, False)

    def ask(self, which: Mask | bool, argument: str, doubt: str) -> None:
        """Leave rows out, or not, by the answer under this argument."""
        answer, found = getattr(self.answers, argument), which & self.kept & self.free
        if found.any() and answer is None:
            cause = f"Row {found.argmax() + 1}, {quoted(self._texts(np.flatnonzero(found)[:1])[0])}, {doubt}."
            choices = {"Leave out": False, "Keep as data": True}
            raise Ambiguity(cause, f"Should {row_list(found)} be fitted?", argument, choices)
        self.leave_out(found & (not answer), ANSWERED)

    def account(self) -> pd.DataFrame:
        reasons = {place: reason for reason, found in self.left_out.items() for place in np.flatnonzero(found)}
        places = np.array(sorted(reasons), np.intp)
        return pd.DataFrame({"row": places + 1, "text": self._texts(places), "reason": [reasons[at] for at in places]})

    def _texts(self, places: Places) -> list[str]:
        between = self.grid.separator.replace("\t", ",").strip() + " "
        return [between.join(filter(None, map(str.strip, cells))) for cells in self.grid.rows(places)]


def leave_out_by_shape(rows: Rows, grid: Grid, header: Header) -> None:
    """Set aside the rows that are blank, comments, outside the table or of the wrong length."""
    first = grid.columns[0]
    if header.place is not None:
        rows.kept[header.place] = False
        rows.leave_out(np.all([compute.equal(own, own[header.place]) for own in grid.columns], 0), "the header again")
    if (unusual := np.asarray(compute.less(first, "$"))).any():  # Blanks and "#" sort before "$". Matching is slower.
        rows.leave_out(_blank(grid.columns, unusual), "blank")
        labels = compute.utf8_trim_whitespace(only(first, unusual))
        comments = containing(labels, "^#") & ~np.asarray(is_missing(labels))
        if header.has_labels:  # which may be such as #1 and #2
            comments = _blank(grid.columns[1:], comments) | containing(labels, r"^#+ \D")
        rows.leave_out(comments, "a comment")
    rows.leave_out(slice(header.start if header.place is None else header.place), "a title or note above the table")
    rows.leave_out(slice(header.start), "units or a further line of the header")

    # Cells may have slipped into the wrong columns, unless tabs part them: a tab is never part of a cell.
    if grid.separator != "\t" and (long := grid.widths > max(header.width, len(header.names))).any():
        named = max((place for place, name in enumerate(header.names, 1) if name), default=header.width)
        rows.leave_out(long & ~_blank(grid.columns[named:], long), "more cells than the table has columns")
    if grid.separator == " ":
        rows.leave_out(grid.widths < header.width, "too few cells to tell their columns")


def _blank(columns: list[Cells], rows: Mask) -> Mask:
    """Those of the rows that have nothing in these columns."""
    for cells in columns:
        rows = containing(only(cells, rows), r"^\s*$") if rows.any() else rows
    return rows


def leave_out_text(rows: Rows, columns: list[Column]) -> None:
    """Set aside further tables and headings."""
    valued = [column for column in columns if column.kind]
    first, after_gap = columns[0], np.r_[False, rows.left_out.get("blank", np.zeros_like(rows.kept))[:-1]]
    if (bare := rows.kept & np.all([np.isnan(column.values) for column in valued], 0)).any() and valued:
        worded = [containing(only(column.cells, column.is_word & bare), r"^\D") for column in columns]
        filled = sum(containing(only(column.cells, bare), ".") for column in columns)
        # A name with "n/a" beside it is data, but not a word where the row's first value belongs.
        text = (np.any(worded, axis=0) & (filled == 1)) | (worded[0] & (first in valued))
        text |= containing(only(first.cells, bare), "^[-=_]{3}")

        # Another table has a blank row, perhaps a heading, its own header and then values.
        labels = sum(words for words, column in zip(worded, columns, strict=True) if column in valued)
        headers = (after_gap | np.r_[False, (text & after_gap)[:-1]]) & (labels >= 2)
        if (second_table := headers[:-1] & (rows.kept & ~bare)[1:]).any():
            rows.leave_out(slice(second_table.argmax(), None), "part of another table")
        rows.leave_out(text, "text with no values")


@np.errstate(all="ignore")  # A sum that overflows matches nothing.
def leave_out_summaries(rows: Rows, columns: list[Column]) -> None:
    """A label alone proves nothing (Total is a company), and nor do numbers alone (1, 2, 3, 6): those are asked."""
    key, place = columns[0], np.arange(len(rows.kept))
    numbers = [column.values for column in columns if column.kind == "number"][-MOST_COLUMNS:]
    proven, doubtful = np.zeros_like(rows.kept), np.zeros_like(rows.kept)
    if numbers and len(labels := _labels(columns, rows.kept)):
        agrees = _agreeing(pd.DataFrame(np.transpose(numbers)), rows.kept, labels)
        # A label that recurs on rows which do not add up is a category, and sets nothing apart.
        proven[labels.index] = agrees & (agrees.groupby(labels).transform("mean") >= 0.5)
        doubtful[labels.index] = ~agrees & ~labels.duplicated(keep=False)
    rows.leave_out(proven, "a total or other summary")

    # Only a row with two values can be a point, so no other is worth a question.
    counts = sum((column.is_present & ~column.is_word for column in columns), np.uint16(0))
    if not numbers or len(points := np.flatnonzero(rows.kept & ~proven & (counts >= min(2, counts.max())))) < 2:
        return
    if key.kind or not rows.kept[points[-1] :].all():  # A separator cuts a value out of "Source: census, 2024".
        rows.leave_out(key.is_word & (counts > 0) & (place > points[-1]), "a note below the table")
    start, end = _keyed(key, columns, points)
    known = [(values := own[points], np.nansum(values), int((~np.isnan(values)).sum())) for own in numbers]
    dates = [own.values for own in columns if own.kind in ("date", "time")]
    for at in range(max(2, len(points) - LONGEST_BLOCK), len(points)):
        is_label = key.is_word[row := points[at]] or not key.is_present[row]
        is_total = all(doubtful[points[later]] or _adds_up(known, later, at) for later in range(at, len(points)))
        is_mean = not (rows.kept[row - 1 : row + 2].all() and key.is_present[row]) and _adds_up(known, at, at, True)
        is_under_total = proven[points[at - 1] : row].any() and not proven[row:].any()
        is_working = is_label and not rows.kept[row - 1] and containing(key.cells.take(points), WORKING).argmax() >= at
        if (is_total or is_mean or is_under_total or is_working) and all(np.isnan(own[row:]).all() for own in dates):
            end = min(end, row)
    rows.ask(place < start, "keep_opening", "is unlike the rows below it")
    rows.ask((place >= end) & (end <= points[-1]), "keep_closing", "may begin totals or working under the table")


def _keyed(key: Column, columns: list[Column], points: Places) -> tuple[int, int]:
    """Where the first column's values start and end, if words stand beyond them and none among them."""
    is_key = key.kind or all(map(BARE.fullmatch, key.cells.take(points[:2]).to_pylist()))  # Most may be working.
    words = containing(only(key.cells, key.is_word & bool(is_key)), WORD)
    words |= ~key.is_present & np.any([column.is_word for column in columns if column.kind], 0)  # or further in
    if len(body := points[(key.is_present & ~words)[points]]) < 2 or words[body[0] : body[-1]].any():
        return 0, len(words)
    return body[0] * words[points[0] : body[0]].any(), body[-1] + 1 if words[body[-1] :].any() else len(words)


def _labels(columns: list[Column], data: Mask) -> pd.Series:
    """The words that set a row apart as a summary, by its place."""
    labels: dict[int, str] = {}
    for column in columns:
        # Totals stand at either end, and subtotals recur, so a long column's ends tell whether to search it.
        ends = column.is_word & data
        ends[END_ROWS:-END_ROWS] = False
        if ends.any() and containing(only(column.cells, ends), LABEL).any():
            found = containing(only(column.cells, column.is_word & data), LABEL)
            if (data & ~found).sum() > 1:
                labels |= zip(np.flatnonzero(found), column.cells.filter(found).to_pylist(), strict=True)
    return pd.Series(labels, dtype=object)


def _agreeing(table: pd.DataFrame, data: Mask, labels: pd.Series) -> pd.Series:
    """Whether each row holds what its label says, of all the plain rows or of the run of them just above it."""
    plain = data & ~table.index.isin(places := labels.index)
    values, shown = table[plain].reindex(table.index), table.loc[places].to_numpy()
    run = np.cumsum(np.diff(np.cumsum(data & ~plain)[plain], prepend=-1) > 0)[np.cumsum(plain) - 1]
    is_run = (runs := values.groupby(run)).count().loc[run[places]].to_numpy() > 1

    def holds(*names: str) -> Mask:
        exact = [(values.agg(name), runs.agg(name).loc[run[places]].where(is_run)) for name in names]
        return np.any([_near(shown, value) for pair in exact for value in pair], axis=0)

    # The plain rows leave out a pupil called Max, whom a true total counts.
    is_sum = (holds("sum") | _near(shown, table[data].sum().to_numpy() - shown, 1e-9)) & (shown != 0)
    is_sum[labels.str.fullmatch(f"(?i:{MEAN})[ .:=]*|{STATISTIC}")] = False
    agrees = is_sum | holds("mean")  # A row of totals often has the mean of a rate.
    if (named := labels.str.fullmatch(STATISTIC)).any():
        agrees[named] = holds("count", "median", "var", "min", "max", "sem", "std")[named]
    # Max may top his class, and Mean Close be an average street. With no summary beside them, these are names.
    is_title = labels.str.fullmatch(rf"(?i:{SUM}|{MEAN})(?:\W+[A-Z][\w']+)+") & agrees.any(axis=1) & ~is_sum.any(axis=1)
    is_title &= (is_title.sum() == 1) & (places > plain.argmax()) & (places < np.flatnonzero(plain)[-1])
    agrees[(is_title | (named & (labels.str.len() < 4))) & ~places.isin([*places - 1, *places + 1])] = False
    return pd.Series(2 * agrees.sum(axis=1) + is_sum.any(axis=1) > (~np.isnan(shown)).sum(axis=1), places)


def _adds_up(numbers: list[tuple[Floats, float, int]], row: int, end: int, roughly: bool = False) -> bool:
    """Whether a row's numbers are the sums or means of the rows before `end`: most exactly, or all of them roughly."""
    votes: list[bool] = []
    for values, whole, counted in (column for column in numbers if not np.isnan(column[0][row])):
        shown, total, count = values[row], whole - np.nansum(values[end:]), counted - (~np.isnan(values[end:])).sum()
        agrees = count > 2 and shown != 0 and any(_near(shown, [total, total / count], 0.005 if roughly else 1e-9))
        votes.append(bool(agrees and (roughly or shown not in values[:end])))
    return all(votes) if roughly else 2 * sum(votes) > len(votes)


def _near(shown: Floats, exact: ArrayLike, tolerance: float = 0.005) -> Mask:
    """A summary is often shown with fewer digits than it has."""
    exact = np.asarray(exact)
    return (abs(shown - exact) <= tolerance * abs(exact)) | np.any([shown == exact.round(n) for n in (1, 2, 3)], axis=0)
