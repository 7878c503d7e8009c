"""A pack as it is parsed from sheets, with a source map from each value to its cell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.formats.cells import BadCell, Cell, tidy
from meadhall.packs.locations import CellRef, KeyPath, Problem, message_of
from meadhall.packs.sheets.cell_formats import CellFormat

MAX_PROBLEMS = 500
# Faults with one cause are listed as one problem, so more faults than that are gathered.
_MAX_FAULTS = 2 * MAX_PROBLEMS


class EmptyCell(str):
    """A message that a required cell is empty. Such problems are grouped by their row."""


class Column(NamedTuple):
    """A column of a sheet: its heading, its format and the field that it holds."""

    heading: str
    cell_format: CellFormat
    # Where its value goes within a row's entry.
    key_path: KeyPath
    is_required: bool = False
    is_long: bool = False
    choices: Sequence[str] = ()
    # The file of the entry that it names, by id or by name.
    refers_to: str = ""
    # Whether a pack may add to `choices`. Its game then checks the words when it loads.
    has_open_choices: bool = False


@dataclass
class ParsedPack:
    """The tables that have been parsed so far, the cell of each value, and the problems found."""

    files: PackFiles = field(default_factory=dict)
    cell_refs: dict[KeyPath, CellRef] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # The sheet that is being read.
    sheet: CellRef = field(default_factory=lambda: CellRef(""))
    # Whether every sheet so far, and each of its columns, was found.
    is_complete: bool = True
    # Whether an id that is made from a name spells Þ as th, or leaves it out.
    transliterates: bool = False
    # The entries that lack something because of a fault which has been reported.
    faulty_entries: set[KeyPath] = field(default_factory=set)
    # The tables that lack a row, for the same reason.
    incomplete_tables: set[KeyPath] = field(default_factory=set)
    # The sheets that have only their headings.
    empty: list[str] = field(default_factory=list)
    # In a file, a row of totals is one problem. The editor marks each cell of a new card instead.
    is_from_files: bool = False

    def follows_from_fault(self, key_path: KeyPath) -> bool:
        """Whether a problem with this value may only follow from one that has been reported."""
        within = [key_path[:length] for length in range(len(key_path) + 1)]
        is_missing = key_path not in self.cell_refs and not self.incomplete_tables.isdisjoint(
            within
        )
        return is_missing or not self.faulty_entries.isdisjoint(within)

    def add_problem(self, cell_ref: CellRef, message: str) -> None:
        self.problems.append(cell_ref.problem(message))
        if len(self.problems) >= _MAX_FAULTS:
            raise PackError([*self.problems, "There may be more problems than these."])

    def put(self, key_path: KeyPath, value: Any, cell_ref: CellRef | None = None) -> None:
        """Set a value, and record its cell. None sets nothing, but its cell is still recorded."""
        table: Any = self.files
        for step, following in pairwise(key_path):
            if isinstance(step, int):
                table.extend({} for _ in range(len(table), step + 1))
            elif step not in table:
                table[step] = [] if isinstance(following, int) else {}
            table = table[step]
        if value is not None:
            table[key_path[-1]] = value
        self.cell_refs.setdefault(key_path, self.sheet)
        if cell_ref:
            self.cell_refs[key_path] = cell_ref

    def claim(self, key_path: KeyPath, row: "SheetRow", column: Column) -> bool:
        """Reserve an entry for this row. If an earlier row has it, report that and return False."""
        if earlier := self.cell_refs.get(key_path):
            advice = " Give each its own id." * (column.heading == "Id")
            where = f'row {earlier.row} of "{earlier.sheet}"'
            row.add_problem(column, f'"{key_path[-1]!s:.60}" is already in {where}.{advice}')
            return False
        self.cell_refs[key_path] = CellRef(self.sheet.sheet, row.number)
        return True

    def locate(self, problem: str) -> str:
        """Move a problem that the game found from its key path to its cell, if that is known."""
        if isinstance(problem, Problem):
            for length in range(len(problem.key_path), 0, -1):
                if cell_ref := self.cell_refs.get(problem.key_path[:length]):
                    within = ", ".join(s for s in problem.key_path[length:] if isinstance(s, str))
                    is_named = not within or within in problem.message
                    located = cell_ref.problem(f"{within}: " * (not is_named) + problem.message)
                    located.cause = problem.cause
                    return located
        return problem


class SheetRow(NamedTuple):
    """One row of a sheet that is being parsed."""

    number: int
    cells: Sequence[Cell]
    # For each heading that the sheet has, the index of its column.
    indexes: Mapping[str, int]
    parsed: ParsedPack
    # The same for the designer's own columns.
    own: Mapping[str, int] = {}

    def cell_ref(self, column: Column) -> CellRef:
        index = self.indexes.get(column.heading, -1)
        return CellRef(self.parsed.sheet.sheet, self.number, index + 1, column.heading)

    def add_problem(self, column: Column, message: str) -> None:
        self.parsed.add_problem(self.cell_ref(column), message)

    def value(self, column: Column) -> Any:
        """Parse this row's cell in a column. None if it is empty, or invalid, which is reported."""
        index = self.indexes.get(column.heading, len(self.cells))
        cell = tidy(self.cells[index]) if index < len(self.cells) else ""
        try:
            return read_cell(column, cell)
        except ValueError as error:
            self.add_problem(column, message_of(error))
            return None


def read_cell(column: Column, cell: Cell) -> Any:
    """Parse a cell for a column, or raise `ValueError`. An empty optional cell gives None."""
    if isinstance(cell, BadCell):
        raise ValueError(cell.why)
    if cell == "":
        if column.is_required:
            wanted = ", ".join(column.choices) or column.cell_format.hint.lower()
            raise ValueError(EmptyCell(f"This cell is empty. It takes: {wanted}."))
        return None
    value = column.cell_format.read(cell)
    words = [] if not column.choices else value if isinstance(value, list) else [value]
    for word in (" ".join(word.lower().split()) for word in words):
        if word == "none" and not column.is_required:
            return None
        if word not in column.choices and not column.has_open_choices:
            raise ValueError(
                unknown(column.heading.lower().removesuffix("s"), word, column.choices)
            )
    return value
