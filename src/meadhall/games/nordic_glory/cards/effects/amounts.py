"""The numbers that a card can read from the position."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.predicates import BASE_ELEMENT, traits
from meadhall.games.nordic_glory.cards.effects.selectors import (
    CardFilter,
    Selector,
    number_of,
    printed_number,
)
from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.constants import NONE, SHIELD_DECK
from meadhall.games.nordic_glory.model.memory import RITUALS_PLAYED, TURN_ELEMENTS, TURN_RITUALS
from meadhall.games.nordic_glory.model.spots import SLOTS, column_of, row_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import scoring
from meadhall.games.nordic_glory.rules.script import Amount, Frame

# What can be counted on a side
JARL_DEFENSE: Final = 0
HAND_SIZE: Final = 1
VALHALLA_SIZE: Final = 2
FILLED_SLOTS: Final = 3
ELEMENT_CARDS: Final = 4
DICE_SUM: Final = 5
TOTAL: Final = 6
LOSSES: Final = 7
RITUALS_SO_FAR: Final = 8
DIFFERENT_ELEMENTS: Final = 9
DIFFERENT_FACES: Final = 10
SHIELD_DECK_SIZE: Final = 11
RITUAL_DECK_SIZE: Final = 12
DISCARD_SIZE: Final = 13
DICE_ROLLED: Final = 14
RITUALS_THIS_TURN: Final = 15
ELEMENTS_THIS_TURN: Final = 16
# The measures that count plays, each with the name of its counter on the Jarl.
PLAY_COUNTERS: Final = {
    RITUALS_SO_FAR: RITUALS_PLAYED,
    RITUALS_THIS_TURN: TURN_RITUALS,
    ELEMENTS_THIS_TURN: TURN_ELEMENTS,
}

# What can be read off the game, or off the running card
ROLL: Final = 0
MARGIN: Final = 1
TURN: Final = 2
CAUSE_AMOUNT: Final = 3
KEYWORD_NUMBER: Final = 4

# Arithmetic
PLUS: Final = 0
MINUS: Final = 1
TIMES: Final = 2
OVER: Final = 3
OVER_ROUNDED_DOWN: Final = 4
DIFFERENCE: Final = 5
LESSER: Final = 6
GREATER: Final = 7


@final
class Fixed(Amount):
    """A number that is printed on the card."""

    def __init__(self, number: int) -> None:
        self.number: Final = number

    def value(self, state: GloryState, frame: Frame) -> int:
        return self.number


@final
class Reading(Amount):
    """The card's ROLL, the MARGIN of the latest battle, and the like."""

    def __init__(self, which: int) -> None:
        self.which: Final = which

    def value(self, state: GloryState, frame: Frame) -> int:
        cause = frame.cause
        if self.which == CAUSE_AMOUNT and cause is not None:
            return cause.amount
        if self.which in (MARGIN, TURN):
            return state.margin if self.which == MARGIN else state.turn
        return frame.roll if self.which == ROLL else frame.number


@final
class Bound(Amount):
    """The number that an earlier line bound to a name, or `otherwise` if that line did not act."""

    def __init__(self, name: int, otherwise: int = 0) -> None:
        self.name: Final = name
        self.otherwise: Final = otherwise

    def value(self, state: GloryState, frame: Frame) -> int:
        values = frame.bound(self.name)
        return values[0] if values else self.otherwise


@final
class Arithmetic(Amount):
    """Two amounts, combined. A division rounds up unless it says not to (R27), and by 0 gives 0."""

    def __init__(self, left: Amount, operator: int, right: Amount) -> None:
        self.left: Final = left
        self.operator: Final = operator
        self.right: Final = right

    def value(self, state: GloryState, frame: Frame) -> int:
        left, right = self.left.value(state, frame), self.right.value(state, frame)
        return effects.bounded(_combined(left, self.operator, right))

    def counted(self, state: GloryState, frame: Frame) -> list[int]:
        return sorted({*self.left.counted(state, frame), *self.right.counted(state, frame)})


def _combined(left: int, operator: int, right: int) -> int:
    if operator in (PLUS, MINUS):
        return left + right if operator == PLUS else left - right
    if operator in (LESSER, GREATER):
        return min(left, right) if operator == LESSER else max(left, right)
    if operator == DIFFERENCE:
        return abs(left - right)
    if operator == TIMES or right == 0:
        return left * right
    return -(-left // right) if operator == OVER else left // right


@final
class Negative(Amount):
    def __init__(self, amount: Amount) -> None:
        self.amount: Final = amount

    def value(self, state: GloryState, frame: Frame) -> int:
        return -self.amount.value(state, frame)


def is_fixed(amount: Amount) -> bool:
    """Whether an amount is a plain number, or its negative."""
    return isinstance(amount.amount if isinstance(amount, Negative) else amount, Fixed)


@final
class PerShield(Amount):
    """So much for each shield of a group."""

    def __init__(self, each: int, shields: Selector) -> None:
        self.each: Final = each
        self.shields: Final = shields

    def value(self, state: GloryState, frame: Frame) -> int:
        return self.each * len(self.counted(state, frame))

    def counted(self, state: GloryState, frame: Frame) -> list[int]:
        return self.shields.spots(state, frame)


@final
class OfShields(Amount):
    """One of a shield's numbers, summed over a group. One that has left gives its last (R58)."""

    def __init__(self, number: int, shields: Selector) -> None:
        self.number: Final = number
        self.shields: Final = shields

    def value(self, state: GloryState, frame: Frame) -> int:
        total = 0
        for serial in self.shields.serials(state, frame):
            spot, departed = state.find(serial), state.last_known(serial)
            if spot != NONE:
                total += number_of(state, frame, spot, self.number)
            elif departed is not None:
                place = [row_of(departed.spot) + 1, column_of(departed.spot) + 1]
                total += (list(departed.numbers) + place)[self.number]
        return total

    def counted(self, state: GloryState, frame: Frame) -> list[int]:
        return self.shields.spots(state, frame)


@final
class OfSide(Amount):
    """One of a side's measures, such as the size of its hand."""

    def __init__(self, measure: int, enemy: bool) -> None:
        self.measure: Final = measure
        self.enemy: Final = enemy

    def value(self, state: GloryState, frame: Frame) -> int:
        seat = frame.side(self.enemy)
        side = state.sides[seat]
        if self.measure == JARL_DEFENSE:
            return side.defense
        if self.measure == HAND_SIZE:
            return side.hand.count()
        if self.measure == VALHALLA_SIZE:
            return side.valhalla.count()
        if self.measure == FILLED_SLOTS:
            return state.filled(seat)
        if self.measure == ELEMENT_CARDS:
            return sum(side.elements)
        if self.measure == DICE_SUM:
            return sum(side.dice)
        if self.measure == LOSSES:
            return state.losses[seat]
        if self.measure in PLAY_COUNTERS:
            return state.counters.get(changes.jarl_entity(seat), PLAY_COUNTERS[self.measure])
        if self.measure == DIFFERENT_ELEMENTS:
            spots = range(seat * SLOTS, seat * SLOTS + SLOTS)
            return _different(state, [s for s in spots if state.grid[s] is not None], BASE_ELEMENT)
        if self.measure in (DIFFERENT_FACES, DICE_ROLLED):
            return len(side.dice) if self.measure == DICE_ROLLED else len(set(side.dice))
        if self.measure in (SHIELD_DECK_SIZE, RITUAL_DECK_SIZE):
            return side.deck(self.measure - SHIELD_DECK_SIZE).count()
        return side.discard.count() if self.measure == DISCARD_SIZE else scoring.total(state, seat)


@final
class Different(Amount):
    """How many different values of a trait a group of shields has."""

    def __init__(self, trait: int, shields: Selector) -> None:
        self.trait: Final = trait
        self.shields: Final = shields

    def value(self, state: GloryState, frame: Frame) -> int:
        return _different(state, self.shields.spots(state, frame), self.trait)


def _different(state: GloryState, spots: list[int], trait: int) -> int:
    return len({value for spot in spots for value in traits(state, spot, trait)} - {NONE})


@final
class OfCards(Amount):
    """How many of a pile's cards pass a filter, or with a `number`, the sum of that on them."""

    def __init__(self, cards: CardFilter, enemy: bool, place: int, number: int = NONE) -> None:
        self.cards: Final = cards
        self.enemy: Final = enemy
        self.place: Final = place
        self.number: Final = number

    def value(self, state: GloryState, frame: Frame) -> int:
        pile = state.sides[frame.side(self.enemy)].pile(self.place, SHIELD_DECK)
        if self.number == NONE:
            return len(self.cards.countable(state, frame, pile))
        shown = [card for card in pile.known(None) if self.cards.matches(state, frame, card)]
        return sum([printed_number(state.config.cards[card], self.number) for card in shown])
