"""Where in a pack a problem lies, in a form that a reader can turn into a row and a column."""

from typing import Any, NamedTuple

# The keys that lead to a value, from the name of its file.
Route = tuple[str | int, ...]


class Spot(NamedTuple):
    """A sheet, a row of it, or a cell. Rows and columns count from 1, and 0 is none."""

    sheet: str
    row: int = 0
    column: int = 0
    heading: str = ""

    def letters(self) -> str:
        letters, left = "", self.column
        while left:
            left, last = divmod(left - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters

    def problem(self, message: str) -> "Problem":
        parts = [f'Sheet "{self.sheet}"', self.row and f"row {self.row}"]
        parts += [self.column and f"column {self.letters()} ({self.heading})"]
        problem = PackLocation(", ".join(str(part) for part in parts if part)).problem(message)
        problem.spot = self
        return problem


class Problem(str):
    """To a program that only prints it, this is plain text."""

    message: str
    route: Route
    spot: Spot | None = None

    def extended(self, words: str) -> "Problem":
        problem = Problem(self + words)
        problem.message, problem.route, problem.spot = self.message + words, self.route, self.spot
        return problem


class PackLocation(NamedTuple):
    words: str
    route: Route = ()

    @classmethod
    def file(cls, name: str) -> "PackLocation":
        return cls(f"{name}.toml", (name,))

    def at(self, *steps: str | int, words: str | None = None) -> "PackLocation":
        """A place within this one. People count from 1."""
        named = [str(step + 1 if isinstance(step, int) else step) for step in steps]
        said = named if words is None else [words] * bool(words)
        return PackLocation(", ".join([self.words, *said]), self.route + steps)

    def problem(self, message: str) -> Problem:
        problem = Problem(f"{self.words}\n{message}")
        problem.message, problem.route = message, self.route
        return problem


def as_json(problem: str) -> dict[str, Any]:
    spot = problem.spot if isinstance(problem, Problem) else None
    cell = spot or Spot("")
    return {
        "sheet": cell.sheet or None,
        "row": cell.row or None,
        "column": cell.letters() or None,
        "heading": cell.heading or None,
        "message": problem.message if spot and isinstance(problem, Problem) else str(problem),
    }
