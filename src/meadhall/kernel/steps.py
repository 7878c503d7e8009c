"""The kinds of step on a state's stack.

A step is one rule and never changes, so copies of a state share it. Its fields are public
facts: whole numbers, flags, other steps and tuples of those. Secrets live in zones.
"""

from collections.abc import Mapping
from typing import ClassVar, Final, Generic, TypeVar, final

from meadhall.kernel.chance import Chance
from meadhall.kernel.native import mypyc_attr

S = TypeVar("S")


@final
class Reason:
    """Why an option is refused. It depends only on what the asking seat may know."""

    def __init__(self, sentence: str, rule: str = "") -> None:
        self.sentence: Final = sentence
        self.rule: Final = rule


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S]):
    # Saved games hold this name, so changing one needs a migration.
    NAME: ClassVar[str] = ""

    def fields(self) -> tuple[object, ...]:
        """The arguments that would build this step again."""
        return ()


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule(Step[S]):
    """A step that happens by itself."""

    def run(self, state: S) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Fate(Step[S]):
    """A step that waits for chance."""

    def request(self, state: S) -> Chance | None:
        """What is asked for, or None to skip the step. Must not change the state."""
        raise NotImplementedError

    def resolve(self, state: S, outcome: int) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Choice(Step[S]):
    """A step that waits for one seat to pick from a list."""

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def is_due(self, state: S) -> bool:
        """False skips the question. Everyone sees that, so use public grounds alone."""
        return True

    def continues(self, state: S) -> bool:
        """Whether this asks for more of a move that has begun, such as a card's target.

        A match keeps a person's earlier picks from everybody else for as long as that is so.
        """
        return False

    def candidates(self, state: S) -> list[int]:
        """A cheap list that holds every legal option once, and perhaps others."""
        raise NotImplementedError

    def refusal(self, state: S, option: int) -> Reason | None:
        """The only legality check: it filters the candidates, and explains any other option."""
        raise NotImplementedError

    def answer(self, state: S, option: int) -> None:
        raise NotImplementedError

    def question(self, state: S) -> str:
        """What is being asked, in words that everyone may read."""
        raise NotImplementedError

    def label(self, state: S, option: int) -> str:
        """A legal option, in words for the asked seat."""
        raise NotImplementedError

    def preview(self, state: S, option: int) -> Mapping[str, object]:
        """What a legal option would lead to, as data for the asked seat's board."""
        return {}

    def detail(self, state: S) -> Mapping[str, object]:
        """Public facts about the question that a board can draw."""
        return {}

    def options(self, state: S) -> list[int]:
        return [option for option in self.candidates(state) if self.refusal(state, option) is None]
