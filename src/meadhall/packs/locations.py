"""Locations within a pack, by cell or by key, and the problems that are tied to them."""

from typing import Any, NamedTuple

# The keys that lead to a value, from the name of its file.
KeyPath = tuple[str | int, ...]


class CellRef(NamedTuple):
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
        problem.cell_ref = self
        return problem


class Problem(str):
    """A problem's whole text, with its location and cause for programs that need more."""

    message: str
    # The message as it was first given. Its class, such as `UnknownName`, is the kind of problem.
    cause: str
    key_path: KeyPath
    cell_ref: CellRef | None = None

    def extended(self, words: str) -> "Problem":
        """The same problem, with more text at the end of its message."""
        problem = Problem(self + words)
        vars(problem).update(vars(self), message=self.message + words)
        return problem


class PackLocation(NamedTuple):
    """A value's location in a pack: in words for a message, and as a key path."""

    words: str
    key_path: KeyPath = ()

    @classmethod
    def file(cls, name: str) -> "PackLocation":
        return cls(f"{name}.toml", (name,))

    def at(self, *steps: str | int, words: str | None = None) -> "PackLocation":
        """A location within this one. In its words, indexes count from 1."""
        named = [str(step + 1 if isinstance(step, int) else step) for step in steps]
        said = named if words is None else [words] * bool(words)
        return PackLocation(", ".join([self.words, *said]), self.key_path + steps)

    def problem(self, message: str) -> Problem:
        """A problem at this location."""
        problem = Problem(f"{self.words}\n{message}")
        problem.message, problem.cause, problem.key_path = str(message), message, self.key_path
        return problem


def message_of(error: ValueError) -> str:
    """An error's message. Unlike `str`, this keeps the class of one such as `UnknownName`."""
    return error.args[0] if error.args and isinstance(error.args[0], str) else str(error)


def as_json(problem: str) -> dict[str, Any]:
    """A problem's message, with its sheet, row and column where they are known."""
    cell_ref = problem.cell_ref if isinstance(problem, Problem) else None
    cell = cell_ref or CellRef("")
    return {
        "sheet": cell.sheet or None,
        "row": cell.row or None,
        "column": cell.letters() or None,
        "heading": cell.heading or None,
        "message": problem.message if cell_ref and isinstance(problem, Problem) else str(problem),
    }
