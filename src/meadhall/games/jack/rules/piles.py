"""Drawing, discarding and shuffling: how cards pass between the hands and the shared piles."""

from typing import ClassVar, Final, final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.constants import NONE
from meadhall.games.jack.model.prompts import Detail
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.text import log, refusals
from meadhall.kernel.bitsets import members
from meadhall.kernel.chance import Chance
from meadhall.kernel.phrases import counted
from meadhall.kernel.steps import Choice, Fate, Reason, Rule


def remove_from_hand(state: JackState, seat: int, card: int) -> None:
    """Take a card out of a hand, face up."""
    side = state.side(seat)
    side.hand = side.hand.minus(card, state.draw_pile, seat, state.journal)


def discard(state: JackState, card: int) -> None:
    state.discards |= 1 << card
    state.top_discard = card


def discard_from_hand(state: JackState, seat: int, card: int) -> None:
    remove_from_hand(state, seat, card)
    discard(state, card)


def shuffle_in(state: JackState, cards: int) -> None:
    state.draw_pile = state.draw_pile.shuffled_with(cards)


def merge(state: JackState) -> None:
    """Shuffle the discard pile into the draw pile (R11)."""
    if state.discards:
        shuffle_in(state, state.discards)
        state.discards, state.top_discard = 0, NONE
        log.merged(state)


def pay_sacrifice(state: JackState, seat: int, cost: int) -> None:
    """Make the sacrifice of `cost` cards the next thing that happens (R9)."""
    hand = state.side(seat).hand
    if cost == hand.count:  # There is nothing to choose, as anyone can see.
        for card in members(hand.cards):
            discard_from_hand(state, seat, card)
            log.paid(state, seat, card)
    elif cost > 0:
        state.push(Sacrifice(seat, cost))


@final
class Merge(Rule[JackState]):
    """Merges the piles, as a step that can follow a sacrifice."""

    NAME: ClassVar[str] = "merge"

    def run(self, state: JackState) -> None:
        merge(state)


@final
class Sacrifice(Choice[JackState]):
    """Asks for the next of `left` cards to discard."""

    NAME: ClassVar[str] = "discard"

    def __init__(self, seat: int, left: int) -> None:
        super().__init__(seat)
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.left

    def continues(self, state: JackState) -> bool:
        return True

    def candidates(self, state: JackState) -> list[int]:
        return [state.keys.discard(card) for card in members(state.side(self.seat).hand.cards)]

    def refusal(self, state: JackState, option: int) -> Reason | None:
        move = state.keys.move(option)
        if move is None or move.verb != keys.DISCARD:
            return refusals.MUST_DISCARD
        return None if state.side(self.seat).hand.has(move.card) else refusals.NOT_IN_HAND

    def answer(self, state: JackState, option: int) -> None:
        card = state.keys.moves[option].card
        discard_from_hand(state, self.seat, card)
        log.paid(state, self.seat, card)
        pay_sacrifice(state, self.seat, self.left - 1)

    def question(self, state: JackState) -> str:
        return f"Pay the cost: discard {counted(self.left, 'card')}."

    def label(self, state: JackState, option: int) -> str:
        return f"Discard {state.card(state.keys.moves[option].card).title()}"

    def detail(self, state: JackState) -> Detail:
        return {"left": self.left}


@final
class PaySacrifice(Rule[JackState]):
    """A sacrifice that falls due only after other steps."""

    NAME: ClassVar[str] = "charge"

    def __init__(self, seat: int, cost: int) -> None:
        self.seat: Final = seat
        self.cost: Final = cost

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.cost

    def run(self, state: JackState) -> None:
        pay_sacrifice(state, self.seat, self.cost)


@final
class Draw(Fate[JackState]):
    """Draw `left` more cards, or as many as there are. `drawn` counts those so far."""

    NAME: ClassVar[str] = "draw"

    def __init__(self, seat: int, left: int, drawn: int = 0) -> None:
        self.seat: Final = seat
        self.left: Final = left
        self.drawn: Final = drawn

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.left, self.drawn

    def request(self, state: JackState) -> Chance | None:
        if self.left <= 0 or state.draw_pile.count() == 0:
            return None
        return Chance("draw", self.seat, state.draw_pile.pool, state.config.draw_keys)

    def resolve(self, state: JackState, outcome: int) -> None:
        side = state.side(self.seat)
        side.hand = side.hand.plus_drawn(outcome, state.draw_pile)
        state.draw_pile = state.draw_pile.after_drawing(outcome, self.seat, state.journal)
        if self.left > 1 and state.draw_pile.count() > 0:
            state.push(Draw(self.seat, self.left - 1, self.drawn + 1))
        else:
            log.drew(state, self.seat, self.drawn + 1, outcome)


@final
class TakeRandomDiscard(Fate[JackState]):
    """Takes a random discard into the hand, face up, other than the spell itself (R31)."""

    NAME: ClassVar[str] = "salvage"

    def __init__(self, seat: int, spell: int) -> None:
        self.seat: Final = seat
        self.spell: Final = spell

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.spell

    def request(self, state: JackState) -> Chance | None:
        cards = tuple(members(state.discards ^ 1 << self.spell))
        return Chance("salvage", self.seat, cards, state.config.draw_keys) if cards else None

    def resolve(self, state: JackState, outcome: int) -> None:
        side = state.side(self.seat)
        state.discards ^= 1 << outcome
        side.hand = side.hand.plus_shown(outcome)
        log.salvaged(state, self.seat, outcome)
