"""The two ways to encode what a seat knows as a row of numbers (an observation tensor).

A `BaseEncoder` reads the seat's view, so it cannot leak a secret. A `StateEncoder` is far quicker,
because it reads the state and can be compiled.
"""

from array import array
from collections.abc import Callable, Iterable
from typing import Any, Generic, Protocol, TypeVar

from meadhall.kernel.capabilities import default_module
from meadhall.kernel.game import Game
from meadhall.kernel.learning import Sink
from meadhall.kernel.simultaneous import Simultaneous
from meadhall.kernel.steps import Choice

G = TypeVar("G", bound=Game[Any])
G_contra = TypeVar("G_contra", bound=Game[Any], contravariant=True)

_ZERO = array("f", [0.0])


class Names:
    """A fixed list, such as a pack's cards, that gives each of its names one column."""

    def __init__(self, names: Iterable[object]) -> None:
        self.columns = {name: column for column, name in enumerate(dict.fromkeys(names))}
        self.zeros = _ZERO * len(self.columns)

    def __len__(self) -> int:
        return len(self.columns)


class Row:
    """Builds a feature vector. Each call adds a fixed number of columns, whatever the values."""

    def __init__(self) -> None:
        self.values = array("f")

    def numbers(self, *values: float) -> None:
        self.values.fromlist([*values])

    def skip(self, columns: int) -> int:
        """Add zeros, as for something absent or hidden, and say where in `values` they start."""
        start = len(self.values)
        self.values += _ZERO * columns
        return start

    def one_of(self, names: Names, name: object) -> None:
        """Add a one-hot encoding of the name. None leaves every column 0."""
        values = self.values
        start = len(values)
        values += names.zeros
        if name is not None:
            values[start + names.columns[name]] = 1.0

    def counts(self, names: Names, found: Iterable[object]) -> None:
        """How often each name is found. None is not counted."""
        values, columns = self.values, names.columns
        start = len(values)
        values += names.zeros
        for name in found:
            if name is not None:
                values[start + columns[name]] += 1.0


def question_names(game: Game[Any]) -> list[str]:
    """The names of the game's steps that ask seats, in order."""
    return [
        name
        for name, kind in sorted(game.step_types.items())
        if isinstance(kind, type) and issubclass(kind, Choice | Simultaneous)
    ]


class BaseEncoder(Generic[G]):
    """Encodes a game's views. A game subclasses it as `Encoder`, and implements `write`."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.seats = Names(range(game.seats))
        self._questions = Names(question_names(game))

    def write(self, view: dict[str, Any], row: Row) -> None:
        """Add a seat's view to the row, in as many columns for every view of this game."""
        raise NotImplementedError

    def encode(self, view: dict[str, Any]) -> "array[float]":
        """Encode the viewer's seat, who is asked, the kind of question and the game's columns."""
        row, asking = Row(), view["asking"]
        row.one_of(self.seats, view["seat"])
        row.one_of(self.seats, asking and asking["seat"])
        # The question within a sealed step is never saved, so its kind may not be listed.
        kind = asking and asking["kind"]
        row.one_of(self._questions, kind if kind in self._questions.columns else None)
        self.write(view, row)
        return row.values

    def own_first(self, view: dict[str, Any], by_seat: list[Any]) -> list[Any]:
        """Rotate a list that has an entry for each seat, so that the viewer's comes first."""
        return by_seat[view["seat"] :] + by_seat[: view["seat"]]


class Layout:
    """Numbers the columns of a `StateEncoder`, and names them."""

    def __init__(self, names: list[str] | None = None, prefix: str = "") -> None:
        self.names = [] if names is None else names
        self._prefix = prefix

    def add(self, name: str) -> int:
        """Add a column, and return its number."""
        self.names.append(self._prefix + name)
        return len(self.names) - 1

    def block(self, name: str, labels: Iterable[object]) -> int:
        """Add a column for each label, and return the number of the first."""
        first = len(self.names)
        self.names += [f"{self._prefix}{name}/{label}" for label in labels]
        return first

    def part(self, name: str) -> "Layout":
        """A layout that adds its columns to this one, under a name."""
        return Layout(self.names, f"{self._prefix}{name}/")


class StateEncoder(Protocol):
    """Encodes a game's states, with no view in between."""

    @property
    def names(self) -> list[str]:
        """The name of each column."""

    def write(self, state: Any, seat: int, sink: Sink, /) -> None:
        """Add what the seat may know, and nothing else, to a row of zeros."""


@default_module("features")
class Features(Protocol[G_contra]):
    """The capability of giving what a seat knows as numbers."""

    @property
    def Encoder(self) -> Callable[[G_contra], BaseEncoder[Any] | StateEncoder]:
        """The game's subclass of `BaseEncoder`, or its class that is a `StateEncoder`."""
