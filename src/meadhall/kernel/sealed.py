"""Sealed orders: several seats each build a draft at the same time, out of each other's sight."""

from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Final, TypeVar, final

from meadhall.kernel.chance import below
from meadhall.kernel.native import mypyc_attr
from meadhall.kernel.steps import Choice, Step

if TYPE_CHECKING:
    from meadhall.kernel.state import State

S = TypeVar("S", bound="State")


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

    While a pick only goes into its seat's draft, the order in which picks arrive cannot matter.
    """

    # What the log says of a seat that confirms, and of one that withdraws. If they are empty,
    # nobody is told who is still awaited.
    NEWS: ClassVar[tuple[str, str]] = ("seals an order", "withdraws an order")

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

    def extended(self, state: S, seat: int, option: int) -> Draft:
        """The seat's draft after a legal pick. An open negotiation may act on it at once."""
        picks = state.draft(seat).picks
        if self.confirms(state, option):
            return Draft(picks, True)
        return Draft(picks + (option,), False)

    def shortened(self, state: S, seat: int) -> Draft:
        """The seat's draft, which is open and has picks, after one step back."""
        return Draft(state.draft(seat).picks[:-1], False)

    def without(self, state: S, seat: int, entry: str) -> Draft | None:
        """The seat's open draft less one entry, which a game names as it likes; or else None."""
        return None

    def completed_picks(self, state: S, seat: int) -> int:
        """How many of the seat's picks make whole actions."""
        return len(state.draft(seat).picks)

    def guess(self, state: S, seat: int, rng: Random) -> Draft:
        """What another seat may have confirmed. Its draft is blank when this is called."""
        while not state.draft(seat).confirmed:
            options = self.ask(seat).options(state)
            state.set_draft(seat, self.extended(state, seat, options[below(len(options), rng)]))
        return state.draft(seat)

    def notice(self, state: S) -> dict[str, Any]:
        """The question as it looks to a viewer who is not being asked."""
        return {"seat": None, "kind": self.NAME, "text": "Orders are being given."}
