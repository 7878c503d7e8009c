"""Steps that ask several seats at once: in secret (`Sealed`), or in the open (`Concurrent`)."""

from random import Random
from typing import Any, ClassVar, Final, TypeVar

from meadhall.kernel.chance import below
from meadhall.kernel.draft import EMPTY_DRAFT, Draft
from meadhall.kernel.mypyc_hints import mypyc_attr
from meadhall.kernel.state_protocol import StateProtocol
from meadhall.kernel.steps import Choice, Step

S = TypeVar("S", bound=StateProtocol)


@mypyc_attr(allow_interpreted_subclasses=True)
class Simultaneous(Step[S]):
    """A step that waits until each of `seats` has confirmed. Subclass `Sealed` or `Concurrent`."""

    # The log's words for a seat that confirms, and for one that withdraws. If they are empty,
    # who has confirmed is a secret.
    LOG_PHRASES: ClassVar[tuple[str, str]] = ("is ready", "is no longer ready")
    # Why a seat that has confirmed cannot pick.
    CONFIRMED_REFUSAL: ClassVar[str] = "You have said that you are ready."

    def __init__(self, seats: tuple[int, ...]) -> None:
        self.seats: Final = seats

    def fields(self) -> tuple[object, ...]:
        return (self.seats,)

    def ask(self, seat: int) -> Choice[S]:
        """Return the question for one seat. It may read that seat's draft."""
        raise NotImplementedError

    def confirms(self, state: S, option: int) -> bool:
        """Whether this option ends a seat's part. Every seat must be able to reach one."""
        raise NotImplementedError

    def extended(self, state: S, seat: int, option: int) -> Draft:
        """Take a legal pick, and return the seat's draft after it."""
        raise NotImplementedError

    def shortened(self, state: S, seat: int) -> Draft:
        """Return the seat's open, non-empty draft with its last pick undone."""
        return Draft(state.draft(seat).picks[:-1], False)

    def without(self, state: S, seat: int, entry: str) -> Draft | None:
        """Return the seat's open draft without the named entry, or None if it has no such entry."""
        return None

    def completed_picks(self, state: S, seat: int) -> int:
        """How many of the picks in the seat's draft make whole actions."""
        raise NotImplementedError

    def guess(self, state: S, seat: int, rng: Random) -> Draft:
        """Sample a confirmed draft for another seat, for a determinization. Its draft is empty."""
        raise NotImplementedError

    def notice(self, state: S) -> dict[str, Any]:
        """The question as it looks to a viewer who is not being asked."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Sealed(Simultaneous[S]):
    """Secret simultaneous moves: each seat builds a draft, and all are then applied together.

    A pick changes only its seat's draft, so the order in which picks arrive cannot matter. The
    question that `ask` returns needs no `answer`.
    """

    LOG_PHRASES: ClassVar[tuple[str, str]] = ("seals an order", "withdraws an order")
    CONFIRMED_REFUSAL: ClassVar[str] = "Your order is sealed, and is final."

    def reveal(self, state: S, drafts: tuple[Draft, ...]) -> None:
        """Apply the drafts, which are listed by seat."""
        raise NotImplementedError

    def extended(self, state: S, seat: int, option: int) -> Draft:
        picks = state.draft(seat).picks
        if self.confirms(state, option):
            return Draft(picks, True)
        return Draft(picks + (option,), False)

    def completed_picks(self, state: S, seat: int) -> int:
        return len(state.draft(seat).picks)

    def guess(self, state: S, seat: int, rng: Random) -> Draft:
        while not state.draft(seat).confirmed:
            options = self.ask(seat).options(state)
            state.set_draft(seat, self.extended(state, seat, options[below(len(options), rng)]))
        return state.draft(seat)

    def notice(self, state: S) -> dict[str, Any]:
        return {"seat": None, "kind": self.NAME, "text": "Orders are being given."}


@mypyc_attr(allow_interpreted_subclasses=True)
class Concurrent(Simultaneous[S]):
    """Open simultaneous play: each action takes effect as it arrives, so their order matters.

    An action is the `answer` of the question that `ask` returns. It may end the game, but may push
    no step. A game whose actions take several picks overrides `extended`, and keeps the unfinished
    action in the seat's draft.
    """

    def close(self, state: S) -> None:
        """Continue the game after every seat has confirmed."""

    def extended(self, state: S, seat: int, option: int) -> Draft:
        if self.confirms(state, option):
            return Draft((), True)
        self.ask(seat).answer(state, option)
        return EMPTY_DRAFT

    def completed_picks(self, state: S, seat: int) -> int:
        return 0

    def guess(self, state: S, seat: int, rng: Random) -> Draft:
        return Draft((), True)

    def notice(self, state: S) -> dict[str, Any]:
        return {"seat": None, "kind": self.NAME, "text": "The others are still acting."}
