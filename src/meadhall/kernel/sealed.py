"""Sealed orders: several seats each build a draft at the same time, out of each other's sight."""

from typing import Final, TypeVar, final

from meadhall.kernel.native import mypyc_attr
from meadhall.kernel.steps import Choice, Step

S = TypeVar("S")


@final
class Draft:
    """One seat's picks so far. Others know only whether it is `confirmed`. It never changes."""

    def __init__(self, picks: tuple[int, ...], confirmed: bool) -> None:
        self.picks: Final = picks
        self.confirmed: Final = confirmed


BLANK: Final = Draft((), False)


@mypyc_attr(allow_interpreted_subclasses=True)
class Sealed(Step[S]):
    """A step that waits for all of `seats`, and then applies their drafts together.

    A pick only goes into its seat's draft, so the order in which picks arrive cannot matter.
    """

    def __init__(self, seats: tuple[int, ...]) -> None:
        self.seats: Final = seats

    def fields(self) -> tuple[object, ...]:
        return (self.seats,)

    def ask(self, seat: int) -> Choice[S]:
        """The question for one seat, which may read that seat's draft. It needs no `answer`."""
        raise NotImplementedError

    def confirms(self, state: S, option: int) -> bool:
        """Whether this option closes a draft. Every draft must be able to reach one."""
        raise NotImplementedError

    def reveal(self, state: S, drafts: tuple[Draft, ...]) -> None:
        """Apply the drafts, which are listed by seat."""
        raise NotImplementedError
