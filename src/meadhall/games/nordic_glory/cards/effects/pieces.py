"""Verbs that put pieces into play, copy them or take them over (R61)."""

from typing import ClassVar, Final, cast, final

from meadhall.games.nordic_glory.cards.effects import selectors
from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.model import changes, effects, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import BATTLEFIELD, DISCARD, NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.memory import IS_TOKEN, PRINTED_CARD
from meadhall.games.nordic_glory.model.spots import SLOTS, seat_of
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.control import ChangeSides
from meadhall.games.nordic_glory.rules.grid import SETTLE, column_refusal, place
from meadhall.games.nordic_glory.rules.placing import destination, turn_away
from meadhall.games.nordic_glory.rules.proposals import Commit, propose
from meadhall.games.nordic_glory.rules.script import Amount, Duration, Frame, Instruction
from meadhall.games.nordic_glory.rules.zones import transfer
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.prior import surplus
from meadhall.kernel.hidden.zones import EVERYONE
from meadhall.kernel.steps import Reason


def bind_arrival(state: GloryState, name: int, serial: int) -> None:
    """Add a new piece to a name of the running card, whose frame is the highest on the stack."""
    index = len(state.steps) - 1
    while name != NONE:
        step = state.steps[index]
        if isinstance(step, Frame):
            state.steps[index] = step.binding(name, step.bound(name) + (serial,))
            return
        index -= 1


class Placing(Instruction):
    """The base of the verbs that put shields into play. They are bound to `name`, unless NONE."""

    def __init__(self) -> None:
        self.name = NONE

    def perform(self, state: GloryState, frame: Frame) -> None:
        state.push((frame if self.name == NONE else frame.binding(self.name, ())).onward())
        self.act(state, frame)

    def owner(self, state: GloryState, frame: Frame) -> int:
        """The seat whose cards it places."""
        raise NotImplementedError

    def is_from_hand(self) -> bool:
        return False

    def arrive(self, state: GloryState, frame: Frame, card: int, column: int, end: int) -> None:
        """Take a shield from the actor's seen cards to a column, or to another `end` (R55)."""
        seat, owner = frame.actor(state), self.owner(state, frame)
        side, owners_side = state.sides[seat], state.sides[owner]
        side.looking = side.looking.minus(card, EVERYONE, state.journal)
        if owner != seat:  # The card is its owner's again.
            owners_side.taken_away = tuple(surplus(list(owners_side.taken_away), [card]))
        if end == BATTLEFIELD:
            spot = state.next_open_spot(seat, column)
            bind_arrival(state, self.name, place(state, spot, card, owner, self.is_from_hand()))
        else:
            turn_away(state, owner, card, end)


@final
class Arrive(Commit):
    """Places the shield of a `Placing` in the column that was picked for it."""

    NAME: ClassVar[str] = "arrive"

    def __init__(self, frame: Frame, column: int) -> None:
        self.frame: Final = frame
        self.column: Final = column

    def fields(self) -> tuple[object, ...]:
        return self.frame, self.column

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        verb, end = cast(Placing, self.frame.verb(state)), destination(state, batch[0], self.column)
        verb.arrive(state, self.frame, batch[0].card, self.column, end)
        state.push(SETTLE)


@final
class PickColumn(CardChoice):
    """Asks for the column of a shield that a card puts into play, as for a placement (R12)."""

    NAME: ClassVar[str] = "column"

    def __init__(self, seat: int, frame: Frame, shield: int) -> None:
        super().__init__(seat, frame)
        self.shield: Final = shield

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.frame, self.shield

    def is_due(self, state: GloryState) -> bool:
        return state.filled(self.seat) < SLOTS

    def candidates(self, state: GloryState) -> list[int]:
        return keys.COLUMN.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.COLUMN.has(option):
            return refusals.wrong_kind_of_option(option)
        return column_refusal(state, self.seat, keys.COLUMN.index(option))

    def answer(self, state: GloryState, option: int) -> None:
        change = Change(changes.PLACE, self.seat, card=self.shield)
        propose(state, Arrive(self.frame, keys.COLUMN.index(option)), [change])

    def request(self, state: GloryState) -> str:
        return f"pick a column for {state.config.cards[self.shield].name}."

    def label(self, state: GloryState, option: int) -> str:
        return labels.placing(state, self.seat, self.shield, keys.COLUMN.index(option))


def _printed_cards(state: GloryState, frame: Frame, shields: Selector) -> list[int]:
    """The card of each shield of a group, including the named ones that have left this turn."""
    cards: list[int] = []
    for serial in shields.serials(state, frame):
        spot, departed = state.find(serial), state.last_known(serial)
        if departed is not None:
            cards.append(departed.card)
        elif spot != NONE:
            cards.append(state.piece(spot).card.number)
    return [card for card in cards if not state.config.cards[card].is_troll]


@final
class CreateTokens(Placing):
    """Put tokens into play while there is room: of one card, or a copy of each of some shields."""

    def __init__(self, amount: Amount, card: int, originals: Selector | None) -> None:
        super().__init__()
        self.amount: Final = amount
        self.card: Final = card
        self.originals: Final = originals

    def act(self, state: GloryState, frame: Frame) -> None:
        originals = self.originals
        cards = [self.card] if originals is None else _printed_cards(state, frame, originals)
        cards *= max(0, min(SLOTS, self.amount.value(state, frame)))
        state.schedule([PickColumn(frame.actor(state), frame, card) for card in cards[:SLOTS]])

    def arrive(self, state: GloryState, frame: Frame, card: int, column: int, end: int) -> None:
        if end == BATTLEFIELD:
            # It is marked first, so that the cards which hear of its arrival know it for a token.
            state.counters = state.counters.with_value(state.serials + 1, IS_TOKEN, 1)
            seat = frame.actor(state)
            spot = state.next_open_spot(seat, column)
            bind_arrival(state, self.name, place(state, spot, card, seat, False))


@final
class BringBack(Placing):
    """Take the card of a shield that has left out of its owner's Valhalla, to a place."""

    def __init__(self, shield: Selector, end: int) -> None:
        super().__init__()
        self.shield: Final = shield
        self.end: Final = end

    def _card_and_owner(self, state: GloryState, frame: Frame) -> tuple[int, int]:
        if frame.source < 0 and self.shield.group == selectors.THIS:  # It acts from Valhalla.
            return frame.card, frame.seat
        for serial in self.shield.serials(state, frame):
            departed = state.last_known(serial)
            if departed is not None and departed.is_destroyed and not state.is_token(serial):
                return departed.card, departed.owner
        return NONE, frame.seat

    def act(self, state: GloryState, frame: Frame) -> None:
        card, owner = self._card_and_owner(state, frame)
        seat = frame.actor(state) if self.end == BATTLEFIELD else owner
        is_full = self.end == BATTLEFIELD and state.filled(seat) == SLOTS
        if card in state.sides[owner].valhalla.known(None) and not is_full:
            transfer(state, owner, card, DISCARD, self.end, seat, True)
            if self.end == BATTLEFIELD:
                state.push(PickColumn(seat, frame, card))

    def owner(self, state: GloryState, frame: Frame) -> int:
        return self._card_and_owner(state, frame)[1]


@final
class BecomeCopy(Instruction):
    """Give shields all that is printed on another, for as long as they stay."""

    def __init__(self, shields: Selector, original: Selector) -> None:
        self.shields: Final = shields
        self.original: Final = original

    def act(self, state: GloryState, frame: Frame) -> None:
        cards = _printed_cards(state, frame, self.original)
        for spot in self.shields.spots(state, frame) if cards else []:
            old, card = state.piece(spot), state.config.cards[cards[0]]
            printed = state.real_card(old) + 1
            state.counters = state.counters.with_value(old.serial, PRINTED_CARD, printed)
            state.grid[spot] = Piece(card, old.serial, old.player, old.damage, old.taken, old.fresh)
            state.refresh_masks()
            log.became_copy(state, spot, old.card)
        state.push(SETTLE)


@final
class TakeControl(Instruction):
    """Bring shields over to the actor's side, while there is room."""

    def __init__(self, shields: Selector, duration: Duration) -> None:
        self.shields: Final = shields
        self.duration: Final = duration

    def act(self, state: GloryState, frame: Frame) -> None:
        seat, until = frame.actor(state), self.duration.until(state)
        spots = [spot for spot in self.shields.spots(state, frame) if seat_of(spot) != seat]
        serials = [state.piece(spot).serial for spot in spots[: SLOTS - state.filled(seat)]]
        for serial in serials if until < effects.WHILE_ATTACHED else []:
            state.add_effect(
                Effect(
                    effects.CONTROLLED,
                    opponent(seat),
                    frame.card,
                    seat,
                    frame.source,
                    serial,
                    until,
                )
            )
        state.schedule([ChangeSides(seat, serial) for serial in serials])
