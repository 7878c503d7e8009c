"""Drawing from a deck: the Draw phase (§5.1), and every other draw."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import BATTLEFIELD, DECK_NAMES, HAND
from meadhall.games.nordic_glory.model.spots import spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.grid import enter
from meadhall.games.nordic_glory.rules.zones import is_shown, put
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.chance import Chance
from meadhall.kernel.hidden.zones import EVERYONE, viewer_bit
from meadhall.kernel.steps import Choice, Fate, Reason

_PURPOSES: Final = ["shield-deck", "ritual-deck"]


@final
class DrawCards(Fate[GloryState]):
    """Take `left` cards from the top of a deck to a place, or as many as there are."""

    NAME: ClassVar[str] = "draw-cards"

    def __init__(self, seat: int, back: int, left: int, place: int) -> None:
        self.seat: Final = seat
        self.back: Final = back
        self.left: Final = left
        self.place: Final = place

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.back, self.left, self.place

    def request(self, state: GloryState) -> Chance | None:
        cards = state.sides[self.seat].deck(self.back).next_cards()
        if self.left <= 0 or not cards:
            return None
        return Chance(_PURPOSES[self.back], self.seat, cards, state.config.draw_keys)

    def resolve(self, state: GloryState, outcome: int) -> None:
        seat, side = self.seat, state.sides[self.seat]
        if self.left > 1:
            state.push(DrawCards(seat, self.back, self.left - 1, self.place))
        deck = side.deck(self.back)
        shown = is_shown(state, self.place) or deck.next_is_known(None)
        seen = EVERYONE if shown else viewer_bit(seat)
        side.set_deck(self.back, deck.after_drawing(outcome, seen, state.journal))
        if self.place == BATTLEFIELD:  # Only at setup, which fills the slots in order (§3).
            enter(state, spot_at(seat, state.filled(seat)), outcome, seat, False)
            return
        put(state, seat, outcome, self.place, shown)
        if state.turn > 0:  # The opening hand is logged in one line.
            log.drew(state, seat, state.config.cards[outcome], self.place, shown)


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
        state.push(DrawCards(self.seat, keys.DRAW_FROM.index(option), 1, HAND))

    def question(self, state: GloryState) -> str:
        return "Draw a card from one of your two decks."

    def label(self, state: GloryState, option: int) -> str:
        return f"Draw from the {DECK_NAMES[keys.DRAW_FROM.index(option)]}"
