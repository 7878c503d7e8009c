"""Drawing from a deck: the Draw phase (§5.1), and every other draw."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import BATTLEFIELD, DECK_NAMES, HAND, NONE
from meadhall.games.nordic_glory.model.spots import spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.grid import enter
from meadhall.games.nordic_glory.rules.proposals import Commit, propose
from meadhall.games.nordic_glory.rules.reactions import announce
from meadhall.games.nordic_glory.rules.shuffling import note_taken
from meadhall.games.nordic_glory.rules.zones import put_seen, seen_at
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.chance import Chance
from meadhall.kernel.hidden.zones import EVERYONE, viewer_bit
from meadhall.kernel.steps import Choice, Fate, Reason, Rule

_PURPOSES: Final = ["shield-deck", "ritual-deck"]


# In place of a seat, as the viewer of the cards that are taken from a deck.
BOTH: Final = 2


def start_draw(state: GloryState, seat: int, back: int, count: int) -> None:
    """Have a seat draw cards into its hand. Each is a change of its own."""
    if state.hears(changes.before(changes.DRAW)):
        state.push(ProposeDraws(seat, back, count))
    else:
        state.push(DrawCards(seat, back, count, HAND))


@final
class ProposeDraws(Rule[GloryState]):
    """Proposes the next of `left` draws, while the deck has a card."""

    NAME: ClassVar[str] = "propose-draws"

    def __init__(self, seat: int, back: int, left: int) -> None:
        self.seat: Final = seat
        self.back: Final = back
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.back, self.left

    def run(self, state: GloryState) -> None:
        if self.left > 0 and state.sides[self.seat].deck(self.back).count() > 0:
            state.push(ProposeDraws(self.seat, self.back, self.left - 1))
            propose(state, TakeDrawn(), [Change(changes.DRAW, self.seat, amount=1, card=self.back)])


@final
class TakeDrawn(Commit):
    NAME: ClassVar[str] = "take-drawn"

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        change = batch[0]
        if not change.is_void():
            state.push(DrawCards(change.seat, change.card, change.amount, HAND))


@final
class DrawCards(Fate[GloryState]):
    """Take `left` cards from the top of a seat's deck to a place, or as many as there are.

    `viewer` sees them: a seat or BOTH, and by default the deck's owner.
    """

    NAME: ClassVar[str] = "draw-cards"

    def __init__(self, seat: int, back: int, left: int, place: int, viewer: int = NONE) -> None:
        self.seat: Final = seat
        self.back: Final = back
        self.left: Final = left
        self.place: Final = place
        self.viewer: Final = seat if viewer == NONE else viewer

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.back, self.left, self.place, self.viewer

    def request(self, state: GloryState) -> Chance | None:
        cards = state.sides[self.seat].deck(self.back).next_cards()
        if self.left <= 0 or not cards:
            return None
        return Chance(_PURPOSES[self.back], self.seat, cards, state.config.draw_keys)

    def resolve(self, state: GloryState, outcome: int) -> None:
        seat, side = self.seat, state.sides[self.seat]
        if self.left > 1:
            state.push(DrawCards(seat, self.back, self.left - 1, self.place, self.viewer))
        deck = side.deck(self.back)
        seen = EVERYONE if self.viewer == BOTH else viewer_bit(self.viewer)
        seen = seen_at(state, seat, self.place, seen | deck.next_seen_by())
        side.set_deck(self.back, deck.after_drawing(outcome, seen, state.journal))
        if (side.shuffled_in.held or side.maybe_drawn) and deck.pool and not deck.top:
            note_taken(state, seat, outcome, self.place, seen)
        if self.place == BATTLEFIELD:  # Only at setup, which fills the slots in order (§3).
            enter(state, spot_at(seat, state.filled(seat)), outcome, seat, False)
            return
        put_seen(state, seat, outcome, self.place, seen)
        if state.turn > 0:  # The opening hand is logged in one line.
            actor = seat if self.viewer == BOTH else self.viewer
            log.drew(state, actor, seat, state.config.cards[outcome], self.place, seen)
            if self.place == HAND and state.hears(changes.after(changes.DRAW)):
                announce(state, Change(changes.DRAW, seat, amount=1, card=self.back))


@final
class ChooseDeck(Choice[GloryState]):
    """Asks which deck to draw from. It is skipped only when both are empty (R4)."""

    NAME: ClassVar[str] = "draw"

    def is_due(self, state: GloryState) -> bool:
        side = state.sides[self.seat]
        return side.shield_deck.count() + side.ritual_deck.count() > 0

    def candidates(self, state: GloryState) -> list[int]:
        return keys.DRAW_FROM.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.DRAW_FROM.has(option):
            return refusals.MUST_DRAW
        deck = state.sides[self.seat].deck(keys.DRAW_FROM.index(option))
        return None if deck.count() > 0 else refusals.DECK_IS_EMPTY

    def answer(self, state: GloryState, option: int) -> None:
        start_draw(state, self.seat, keys.DRAW_FROM.index(option), 1)

    def question(self, state: GloryState) -> str:
        return "Draw a card from one of your two decks."

    def label(self, state: GloryState, option: int) -> str:
        return f"Draw from the {DECK_NAMES[keys.DRAW_FROM.index(option)]}"
