"""A file's cells, before anything is known of their meaning."""

from dataclasses import dataclass

from .cells import Cells, Positions


@dataclass(frozen=True)
class Grid:
    """Every row of a file or sheet, padded to one width. Position 0 is the row that the user sees as 1."""

    columns: list[Cells]
    widths: Positions  # how many cells each row had before the padding
    separator: str = "\t"
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.widths)

    def rows(self, positions: Positions) -> list[list[str]]:
        columns = (cells.at(positions).texts() for cells in self.columns)
        return [list(row) for row in zip(*columns, strict=True)]

    def lines(self, positions: Positions) -> Cells:
        """Each row as one text, to show to the user."""
        return Cells.joined([cells.at(positions) for cells in self.columns], self.separator)
