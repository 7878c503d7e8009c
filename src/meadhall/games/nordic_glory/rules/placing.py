"""Lets cards replace and answer the placing of a shield, before it comes into play (R55)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import BATTLEFIELD, DISCARD, HAND, LOOKING
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.grid import SETTLE, column_refusal, place
from meadhall.games.nordic_glory.rules.proposals import Commit, propose
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.hidden.zones import EVERYONE

_BEFORE_PLACING: Final = changes.before(changes.PLACE)


def place_from_hand(state: GloryState, seat: int, card: int, column: int) -> None:
    """Make the placement of the Movement phase."""
    side = state.sides[seat]
    side.hand = side.hand.minus(card, EVERYONE, state.journal)
    if state.hears(_BEFORE_PLACING):
        side.looking = side.looking.plus(card, EVERYONE)
        propose(state, PlaceFromHand(column), [Change(changes.PLACE, seat, card=card)])
    else:
        place(state, state.next_open_spot(seat, column), card, seat, True)
        state.push(SETTLE)  # A new neighbour can break an attachment's condition.


def destination(state: GloryState, change: Change, column: int) -> int:
    """Where the shield of a proposed placing ends up: the BATTLEFIELD, the HAND or the DISCARD."""
    if change.has(changes.CANCELLED):
        return HAND if change.has(changes.SENT_BACK) else DISCARD
    return BATTLEFIELD if column_refusal(state, change.seat, column) is None else HAND


def turn_away(state: GloryState, owner: int, card: int, end: int) -> None:
    """Put a shield that was not placed after all into its owner's hand or Valhalla."""
    put(state, owner, card, end, True)
    log.transferred(state, owner, owner, state.config.cards[card], LOOKING, end, EVERYONE)


@final
class PlaceFromHand(Commit):
    """Places a shield that has waited among its player's seen cards."""

    NAME: ClassVar[str] = "place-from-hand"

    def __init__(self, column: int) -> None:
        self.column: Final = column

    def fields(self) -> tuple[object, ...]:
        return (self.column,)

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        seat, card = batch[0].seat, batch[0].card
        side, end = state.sides[seat], destination(state, batch[0], self.column)
        side.looking = side.looking.minus(card, EVERYONE, state.journal)
        if end == BATTLEFIELD:
            place(state, state.next_open_spot(seat, self.column), card, seat, True)
        else:
            turn_away(state, seat, card, end)
        state.push(SETTLE)
