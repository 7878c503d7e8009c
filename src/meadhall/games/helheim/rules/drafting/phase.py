"""The base of the phases in which every power gives its orders in secret."""

from random import Random
from typing import Any, ClassVar, Final

from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.parser import (
    DraftParser,
    PickOrderPart,
)
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.kernel.draft import Draft
from meadhall.kernel.simultaneous import Sealed, Simultaneous
from meadhall.kernel.steps import Choice

OTHERS_DECIDE: Final = "The other powers are deciding."


class OrderPhase(Sealed[HelheimState]):
    """A phase in which every power gives its orders in secret."""

    LOG_PHRASES: ClassVar[tuple[str, str]] = ("is ready", "is no longer ready")

    def parser(self) -> DraftParser:
        raise NotImplementedError

    def settle(self, state: HelheimState, plans: list[Plan]) -> None:
        """Carry out the plans, which are listed by seat."""
        raise NotImplementedError

    def ask(self, seat: int) -> Choice[HelheimState]:
        return PickOrderPart(seat, self.parser())

    def notice(self, state: HelheimState) -> dict[str, Any]:
        return {"seat": None, "kind": self.NAME, "text": OTHERS_DECIDE}

    def extended(self, state: HelheimState, seat: int, option: int) -> Draft:
        return self.parser().extended(state, seat, option)

    def shortened(self, state: HelheimState, seat: int) -> Draft:
        return self.parser().shortened(state, seat)

    def without(self, state: HelheimState, seat: int, entry: str) -> Draft | None:
        return self.parser().without(state, seat, entry)

    def completed_picks(self, state: HelheimState, seat: int) -> int:
        orders = self.parser().read(state, seat).plan.orders
        return orders[-1].picks if orders else 0

    def guess(self, state: HelheimState, seat: int, rng: Random) -> Draft:
        return Draft((), True)

    def reveal(self, state: HelheimState, drafts: tuple[Draft, ...]) -> None:
        state.drafts = drafts
        plans = [self.parser().read(state, seat).plan for seat in range(len(drafts))]
        state.drafts, state.parsed_drafts = (), []
        state.count_reveal()  # Even a seat that ordered alone learns what came of its orders.
        self.settle(state, plans)


def parser_for(state: HelheimState, seat: int) -> DraftParser | None:
    """Return the parser of the open phase, if the seat takes part in one."""
    step = state.steps[-1] if state.drafts else None
    if not isinstance(step, Simultaneous) or seat not in step.seats:
        return None
    choice = step.ask(seat)
    assert isinstance(choice, PickOrderPart)
    return choice.parser
