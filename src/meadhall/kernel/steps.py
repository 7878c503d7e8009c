"""The kinds of step on a state's stack.

A step is one rule and never changes, so copies of a state share it. Its fields are public
facts: whole numbers, flags, other steps and tuples of those. Secrets live in zones.
"""

from collections.abc import Mapping
from typing import ClassVar, Final, Generic, TypeVar, final

from meadhall.kernel.chance import Chance
from meadhall.kernel.mypyc_hints import mypyc_attr

S = TypeVar("S")


@final
class Reason:
    """Why an option is refused. It depends only on what the asking seat may know."""

    def __init__(self, sentence: str, rule: str = "") -> None:
        self.sentence: Final = sentence
        self.rule: Final = rule


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S]):
    """The base class of everything on a state's stack."""

    # Saved games hold this name, so changing one needs a migration.
    NAME: ClassVar[str] = ""

    def fields(self) -> tuple[object, ...]:
        """The arguments that would build this step again."""
        return ()


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule(Step[S]):
    """An automatic step, which waits for nobody."""

    def run(self, state: S) -> None:
        """Change the state, and push any steps that follow."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Fate(Step[S]):
    """A chance node: a step that waits for a random outcome, such as a roll or a draw."""

    def request(self, state: S) -> Chance | None:
        """Return the chance request, or None to skip the step. It must not change the state."""
        raise NotImplementedError

    def resolve(self, state: S, outcome: int) -> None:
        """Apply the outcome."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Choice(Step[S]):
    """A decision node: a step that waits for one seat to pick an option."""

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def is_due(self, state: S) -> bool:
        """Whether to ask at all. Everyone sees a skip, so decide from public facts alone."""
        return True

    def continues(self, state: S) -> bool:
        """Whether this asks for more of a move that has begun, such as a card's target.

        A match keeps a person's earlier picks from everybody else for as long as that is so.
        """
        return False

    def hides_option_count(self, state: S) -> bool:
        """Whether this is asked even of a seat that can only pass, so that nobody can tell.

        A bot at a table then takes the same time over it, however many options it has.
        """
        return False

    def candidates(self, state: S) -> list[int]:
        """List every legal option once, cheaply. Illegal ones may be included."""
        raise NotImplementedError

    def refusal(self, state: S, option: int) -> Reason | None:
        """Say why an option is illegal, or return None. This is the only legality check."""
        raise NotImplementedError

    def answer(self, state: S, option: int) -> None:
        """Apply a legal option."""
        raise NotImplementedError

    def question(self, state: S) -> str:
        """What is being asked, in words that everyone may read."""
        raise NotImplementedError

    def label(self, state: S, option: int) -> str:
        """A legal option, in words for the asked seat."""
        raise NotImplementedError

    def move_label(self, state: S, option: int) -> str:
        """Word the whole move that a legal option finishes, or "" to have its picks listed."""
        return ""

    def preview(self, state: S, option: int) -> Mapping[str, object]:
        """What a legal option would lead to, as data for the asked seat's board."""
        return {}

    def detail(self, state: S) -> Mapping[str, object]:
        """Public facts about the question that a board can draw."""
        return {}

    def options(self, state: S) -> list[int]:
        """List the legal options."""
        return [option for option in self.candidates(state) if self.refusal(state, option) is None]
