"""Verbs that move cards between hands, decks, piles and the battlefield."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    HAND,
    LOOKING,
    NONE,
    SHIELD_DECK,
    TOP,
)
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.draw import DrawCards
from meadhall.games.nordic_glory.rules.grid import column_refusal, place
from meadhall.games.nordic_glory.rules.script import Amount, Frame, Instruction
from meadhall.games.nordic_glory.rules.zones import transfer, transfer_all
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.hidden.zones import EVERYONE
from meadhall.kernel.steps import Reason

ALL: Final = 1_000_000


@final
class TakeFromDeck(Instruction):
    """Draw, look at or discard a deck's top cards. It stops when the deck runs out."""

    def __init__(self, back: int, amount: Amount, place: int) -> None:
        self.back: Final = back
        self.amount: Final = amount
        self.place: Final = place

    def act(self, state: GloryState, frame: Frame) -> None:
        count = self.amount.value(state, frame)
        state.push(DrawCards(frame.actor(state), self.back, count, self.place))


@final
class Reveal(Instruction):
    """Show a hand to everyone. Its cards stay known for as long as they can be followed (R49)."""

    def __init__(self, enemy: bool) -> None:
        self.enemy: Final = enemy

    def act(self, state: GloryState, frame: Frame) -> None:
        seat = frame.side(self.enemy)
        side = state.sides[seat]
        side.hand = side.hand.shown(EVERYONE, state.journal)
        log.revealed(state, seat)


@final
class Transfer(Instruction):
    """Move `count` cards, or ALL, out of a pile. `back` narrows them to one kind, unless NONE."""

    def __init__(self, count: int, back: int, start: int, end: int, words: str) -> None:
        self.count: Final = count
        self.back: Final = back
        self.start: Final = start
        self.end: Final = end
        self.words: Final = words
        self.up_to = False
        self.partial = False

    def offered(self, state: GloryState, seat: int) -> list[int]:
        """The cards that the seat may pick from the starting pile."""
        cards = state.sides[seat].pile(self.start, SHIELD_DECK).cards()
        return [card for card in cards if self.back in (NONE, state.config.backs[card])]

    def act(self, state: GloryState, frame: Frame) -> None:
        seat = frame.actor(state)
        if self.count != ALL or self.end in (TOP, BATTLEFIELD):
            state.push(PickCard(seat, frame, self.count))
        else:
            transfer_all(state, seat, self.back, self.start, self.end)


@final
class PickCard(CardChoice):
    """Asks for the next of `left` cards that a `Transfer` moves."""

    NAME: ClassVar[str] = "pick-card"

    def __init__(self, seat: int, frame: Frame, left: int) -> None:
        super().__init__(seat, frame)
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.frame, self.left

    def _verb(self, state: GloryState) -> Transfer:
        verb = self.frame.verb(state)
        assert isinstance(verb, Transfer)
        return verb

    def is_due(self, state: GloryState) -> bool:
        verb = self._verb(state)
        if self.left <= 0 or (verb.end == BATTLEFIELD and state.filled(self.seat) == SLOTS):
            return False
        return bool(verb.offered(state, self.seat))

    def candidates(self, state: GloryState) -> list[int]:
        cards = state.sides[self.seat].pile(self._verb(state).start, SHIELD_DECK).distinct()
        return [keys.card_option(card, keys.TAKE) for card in cards] + [keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        verb = self._verb(state)
        if option == keys.DONE and (verb.up_to or (verb.partial and state.config.partial_effects)):
            return None
        if keys.use_in(option) != keys.TAKE:
            return refusals.wrong_kind_of_option(option)
        offered = keys.card_in(option) in verb.offered(state, self.seat)
        return None if offered else refusals.NOT_ON_OFFER

    def answer(self, state: GloryState, option: int) -> None:
        verb = self._verb(state)
        if option == keys.DONE:
            if self.left == verb.count:
                log.passed(state, self.seat, "picks no card")
            return
        card = keys.card_in(option)
        state.push(PickCard(self.seat, self.frame, self.left - 1))
        transfer(state, self.seat, card, verb.start, verb.end)
        if verb.end == BATTLEFIELD:
            state.push(PickColumn(self.seat, self.frame, card))

    def request(self, state: GloryState) -> str:
        verb = self._verb(state)
        progress = f" ({verb.count - self.left + 1} of {verb.count})"
        return f"pick {verb.words}{progress if 1 < verb.count < ALL else ''}."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Pick no more"
        return state.config.cards[keys.card_in(option)].name

    def detail(self, state: GloryState) -> Detail:
        start = self._verb(state).start
        return {
            "card": self.frame.printed(state).id,
            "zone": "hand" if start == HAND else "looking" if start == LOOKING else "valhalla",
        }


@final
class PickColumn(CardChoice):
    """Asks for the column of a shield that a card puts into play, as for a placement (R12)."""

    NAME: ClassVar[str] = "column"

    def __init__(self, seat: int, frame: Frame, shield: int) -> None:
        super().__init__(seat, frame)
        self.shield: Final = shield

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.frame, self.shield

    def candidates(self, state: GloryState) -> list[int]:
        return keys.COLUMN.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.COLUMN.has(option):
            return refusals.wrong_kind_of_option(option)
        return column_refusal(state, self.seat, keys.COLUMN.index(option))

    def answer(self, state: GloryState, option: int) -> None:
        verb, side = self.frame.verb(state), state.sides[self.seat]
        assert isinstance(verb, Transfer)
        side.looking = side.looking.minus(self.shield, EVERYONE, state.journal)
        place(state, self.seat, self.shield, keys.COLUMN.index(option), verb.start == HAND)

    def request(self, state: GloryState) -> str:
        return f"pick a column for {state.config.cards[self.shield].name}."

    def label(self, state: GloryState, option: int) -> str:
        return labels.placing(state, self.seat, self.shield, keys.COLUMN.index(option))
