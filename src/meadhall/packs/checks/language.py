"""What a game supplies so that checks can be run and recorded with it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from meadhall.kernel.state import State
from meadhall.packs.checks.lines import Span

# Takes a line of an Expect cell, and raises `CheckFailure` unless it holds.
Verifier = Callable[[Span], None]


class CheckLanguage(ABC):
    """One loaded game's words for checks. Each reader fails through the `Span` that is wrong."""

    @abstractmethod
    def start(self, position: Sequence[Span]) -> State:
        """Build the state that a Position cell's lines describe."""

    @abstractmethod
    def verifier(self, state: State) -> Verifier:
        """Build the function that tests expectations against this state."""

    @abstractmethod
    def may_end(self, state: State) -> bool:
        """Whether the moves may end here, because nothing that they began is unfinished."""

    @abstractmethod
    def forced_pass(self, state: State, seat: int) -> str | None:
        """The key of a prompt's only option, if that is to pass and so needs no line."""

    @abstractmethod
    def key_meant(self, state: State, seat: int, move: Span) -> str | None:
        """The key of a move that names a card in full, whether or not it is legal."""

    @abstractmethod
    def outcome_names(self, state: State, key: str) -> Sequence[str]:
        """The ways to write one outcome of the awaited chance, the usual one first."""

    @abstractmethod
    def position_lines(self, text: str) -> list[str]:
        """Rewrite a position's text, as `Positions` reads it, for a Position cell."""

    @abstractmethod
    def changes(self, before: State, after: State) -> list[str]:
        """Write what differs between two states as lines that hold for the second."""

    @abstractmethod
    def title(self, keys: Sequence[str]) -> str:
        """Name a check that makes these moves."""
