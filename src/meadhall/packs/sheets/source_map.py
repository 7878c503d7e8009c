"""A pack as it is gathered from sheets, with the cell that each value came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.formats.cells import BadCell, Cell, tidy
from meadhall.packs.locations import Problem, Route, Spot
from meadhall.packs.sheets.cell_formats import Notation

EMPTY_CELL = "This cell is empty."
MAX_PROBLEMS = 500
# Faults with one cause are listed as one problem, so more faults than that are gathered.
_MAX_FAULTS = 2 * MAX_PROBLEMS


class Column(NamedTuple):
    heading: str
    notation: Notation
    # Where its value goes within a row's entry.
    route: Route
    is_required: bool = False
    is_long: bool = False
    choices: Sequence[str] = ()
    # The file of the entry that it names, by id or by name.
    refers_to: str = ""


@dataclass
class ParsedPack:
    files: PackFiles = field(default_factory=dict)
    spots: dict[Route, Spot] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # The one that is being read.
    sheet: Spot = field(default_factory=lambda: Spot(""))
    # Whether every sheet so far, and each of its columns, was found.
    is_whole: bool = True
    # Whether an id that is made from a name spells Þ as th, or leaves it out.
    transliterates: bool = False
    # The entries that lack something because of a fault which has been reported.
    faulty_entries: set[Route] = field(default_factory=set)
    # The tables that lack a row, for the same reason.
    incomplete_tables: set[Route] = field(default_factory=set)
    # The sheets that have only their headings.
    empty: list[str] = field(default_factory=list)
    # In a file, a row of totals is one problem. The editor marks each cell of a new card instead.
    is_from_files: bool = False

    def follows_from_fault(self, route: Route) -> bool:
        """Whether a problem with this value may only follow from one that has been reported."""
        within = [route[:length] for length in range(len(route) + 1)]
        is_missing = route not in self.spots and not self.incomplete_tables.isdisjoint(within)
        return is_missing or not self.faulty_entries.isdisjoint(within)

    def fault(self, spot: Spot, message: str) -> None:
        self.problems.append(spot.problem(message))
        if len(self.problems) >= _MAX_FAULTS:
            raise PackError([*self.problems, "There may be more problems than these."])

    def put(self, route: Route, value: Any, spot: Spot | None = None) -> None:
        """A value of None is left out, though its cell is remembered."""
        table: Any = self.files
        for step, following in pairwise(route):
            if isinstance(step, int):
                table.extend({} for _ in range(len(table), step + 1))
            elif step not in table:
                table[step] = [] if isinstance(following, int) else {}
            table = table[step]
        if value is not None:
            table[route[-1]] = value
        self.spots.setdefault(route, self.sheet)
        if spot:
            self.spots[route] = spot

    def claim(self, route: Route, row: "Row", column: Column) -> bool:
        """Whether this row is the first to name an entry."""
        if earlier := self.spots.get(route):
            advice = " Give each its own id." * (column.heading == "Id")
            where = f'row {earlier.row} of "{earlier.sheet}"'
            row.fault(column, f'"{route[-1]!s:.60}" is already in {where}.{advice}')
            return False
        self.spots[route] = Spot(self.sheet.sheet, row.number)
        return True

    def locate(self, problem: str) -> str:
        """A problem that the game has found, by the cell that it comes from."""
        if isinstance(problem, Problem):
            for length in range(len(problem.route), 0, -1):
                if spot := self.spots.get(problem.route[:length]):
                    within = ", ".join(s for s in problem.route[length:] if isinstance(s, str))
                    is_named = not within or within in problem.message
                    return spot.problem(f"{within}: " * (not is_named) + problem.message)
        return problem


class Row(NamedTuple):
    number: int
    cells: Sequence[Cell]
    # For each heading that the sheet has, the index of its column.
    places: Mapping[str, int]
    draft: ParsedPack

    def spot(self, column: Column) -> Spot:
        index = self.places.get(column.heading, -1)
        return Spot(self.draft.sheet.sheet, self.number, index + 1, column.heading)

    def fault(self, column: Column, message: str) -> None:
        self.draft.fault(self.spot(column), message)

    def value(self, column: Column) -> Any:
        """None for an empty cell, and for a faulty one, which is reported."""
        index = self.places.get(column.heading, len(self.cells))
        cell = tidy(self.cells[index]) if index < len(self.cells) else ""
        try:
            return read_cell(column, cell)
        except ValueError as error:
            self.fault(column, str(error))
            return None


def read_cell(column: Column, cell: Cell) -> Any:
    if isinstance(cell, BadCell):
        raise ValueError(cell.why)
    if cell == "":
        if column.is_required:
            wanted = ", ".join(column.choices) or column.notation.hint.lower()
            raise ValueError(f"{EMPTY_CELL} It takes: {wanted}.")
        return None
    value = column.notation.read(cell)
    words = [] if not column.choices else value if isinstance(value, list) else [value]
    for word in (" ".join(word.lower().split()) for word in words):
        if word == "none" and not column.is_required:
            return None
        if word not in column.choices:
            raise ValueError(
                unknown(column.heading.lower().removesuffix("s"), word, column.choices)
            )
    return value
