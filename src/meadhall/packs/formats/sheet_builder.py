"""Builds a sheet's rows from the cells that hold something, so that empty ones cost nothing."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from meadhall.packs.formats.cells import MAX_COLUMNS, MAX_ROWS, Cell, MergedCell, Rows


class MergedRange(NamedTuple):
    """A range of merged cells. Rows and columns count from 0."""

    rows: range
    columns: range

    def clipped(self, height: int, width: int) -> "MergedRange":
        return MergedRange(
            range(self.rows.start, min(self.rows.stop, height)),
            range(self.columns.start, min(self.columns.stop, width)),
        )


class SheetBuilder:
    """Gathers cells and merges in any order.

    A cell past the limit on rows or columns is put just beyond it, for the reader to report.
    """

    def __init__(self) -> None:
        self._rows: dict[int, list[Cell | MergedCell]] = {}
        self._merges: list[MergedRange] = []

    @property
    def is_too_long(self) -> bool:
        return MAX_ROWS in self._rows

    def put(self, row: int, column: int, cell: Cell | MergedCell) -> None:
        if cell != "":
            cells, column = self._rows.setdefault(min(row, MAX_ROWS), []), min(column, MAX_COLUMNS)
            cells += [""] * (column + 1 - len(cells))
            cells[column] = cell

    def put_row(self, row: int, cells: Sequence[Cell]) -> None:
        for column, cell in enumerate(cells):
            self.put(row, column, cell)

    def merge(self, rows: range, columns: range) -> None:
        if len(rows) * len(columns) > 1:
            self._merges.append(MergedRange(rows, columns))

    def rows(self) -> Rows:
        end = max(self._rows, default=-1) + 1
        self._fill(merge.clipped(end, MAX_COLUMNS) for merge in self._merges)
        return [self._rows.get(row, ()) for row in range(end)]

    def _fill(self, merges: Iterable[MergedRange]) -> None:
        """Copy each merge's first cell over the others, in which LibreOffice keeps old values."""
        room = (MAX_ROWS + 1) * MAX_COLUMNS
        for rows, columns in merges:
            if (room := room - len(rows) * len(columns)) < 0:
                raise ValueError("its merged cells overlap")
            cells = self._rows.get(rows.start, [])
            first = cells[columns.start] if columns.start < len(cells) else ""
            shown = first.shown if isinstance(first, MergedCell) else first
            below, beside = MergedCell(shown, is_beside=False), MergedCell(shown, is_beside=True)
            for row in rows:
                for column in columns[1:] if row == rows.start else columns:
                    self.put(row, column, below if column == columns.start else beside)
