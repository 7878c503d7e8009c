"""The game's part of a learned model: the features of its positions and of its options."""

from collections.abc import Mapping
from random import Random
from typing import Final, Generic, TypeVar, final

from meadhall.kernel.mypyc_hints import mypyc_attr
from meadhall.kernel.state_protocol import StateProtocol

S = TypeVar("S", bound=StateProtocol)

# The first column of every vector. It holds the game's own rule of thumb, as a logit, and an
# untrained model gives it the whole weight.
PRIOR: Final = 0
NO_OPTION: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Sink:
    """Receives the entries of sparse vectors, so that no vector has to be built."""

    def add(self, column: int, value: float) -> None:
        """Add to one entry of the present vector."""
        raise NotImplementedError

    def begin(self, option: int) -> None:
        """Start an option's vector, as a copy of what was added before the first option."""
        raise NotImplementedError


@final
class Columns:
    """The names of a vector's columns. A model holds its weights by name, so it fits any pack.

    A column may have traits, as a card has its numbers and verbs. Its weights are then its own
    plus those of its traits, so a card that a model has not seen is judged by what it does.
    """

    def __init__(self) -> None:
        self.names: Final[list[str]] = ["prior"]
        self.traits: Final[list[Mapping[str, float]]] = [{}]

    def add(self, name: str, traits: Mapping[str, float] | None = None) -> int:
        """Add a column, and return its number."""
        self.names.append(name)
        self.traits.append(traits or {})
        return len(self.names) - 1

    def block(self, prefix: str, labels: list[str]) -> int:
        """Add a column for each label, and return the number of the first."""
        first = len(self.names)
        for label in labels:
            self.add(f"{prefix}: {label}")
        return first

    def counted(self, prefix: str, count: int) -> int:
        """Add a column for each number below `count`, and return the number of the first."""
        return self.block(prefix, [str(number) for number in range(count)])


@mypyc_attr(allow_interpreted_subclasses=True)
class Featurizer(Generic[S]):
    """Describes positions and options as numbers. No method may change the state that it gets."""

    def __init__(self) -> None:
        self.position_columns: Final = Columns()
        self.option_columns: Final = Columns()

    def position(self, state: S, seat: int, sink: Sink) -> None:
        """Describe a position from the seat's side.

        The position is settled, or else the guide's clock has just advanced. A bot passes a
        determinization. Training and the analysis of a game's luck pass the true state.
        """
        raise NotImplementedError

    def options(self, state: S, seat: int, legal: list[int], rng: Random, sink: Sink) -> None:
        """Describe those of the legal options that are worth comparing, and at least one."""
        raise NotImplementedError

    def is_settled(self, state: S) -> bool:
        """Whether a position can be valued as it stands, with no move half made."""
        return True

    def passive_option(self, state: S) -> int:
        """Return the option by which the seat that is asked does nothing, or `NO_OPTION`.

        At a settled position, it is the pass that ends the seat's run of moves. Elsewhere, it is
        what a lookahead expects another seat to answer.
        """
        return NO_OPTION

    def needs_sample(self, state: S, seat: int) -> bool:
        """Whether `options` would read anything here that the seat may not know."""
        return True
