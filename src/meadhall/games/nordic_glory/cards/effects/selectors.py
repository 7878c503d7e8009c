"""Selectors, which say which shields a card means: a group, narrowed by tests."""

from typing import Final, final

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.spots import (
    SLOTS,
    SPOTS,
    adjacent,
    column_of,
    facing,
    in_front_row,
    row_of,
    seat_of,
)
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.rules.script import Amount, Frame, ShieldGroup

# Groups
OWN: Final = 0
ENEMY: Final = 1
ANY: Final = 2
HOST: Final = 3
QUALIFYING: Final = 4
PICKED: Final = 5

# A shield's numbers
ATTACK: Final = 0
BASE_ATTACK: Final = 1
DEFENSE: Final = 2
DAMAGE: Final = 3
ROW: Final = 4
COLUMN: Final = 5

# A shield's traits
ELEMENT: Final = 0
SUB_ELEMENT: Final = 1
ENHANCEMENT: Final = 2
RUNE: Final = 3
SYMBOL: Final = 4
ATTACK_GEM: Final = 5
DEFENSE_GEM: Final = 6
DAMAGED: Final = 7
ATTACHED: Final = 8
ROLLED_RUNE: Final = 9

# How one shield stands to another
ADJACENT_TO: Final = 0
FACING: Final = 1
OTHER_THAN: Final = 2

# A comparison is the set of outcomes that pass it.
LESS: Final = 1
EQUAL: Final = 2
MORE: Final = 4


def compares(left: int, comparison: int, right: int) -> bool:
    """Whether `left` and `right` pass a comparison, which is a set of LESS, EQUAL and MORE."""
    outcome = LESS if left < right else EQUAL if left == right else MORE
    return comparison & outcome != 0


def number_of(state: GloryState, spot: int, number: int) -> int:
    """One of the numbers of the shield on a spot, such as its ATTACK or its ROW."""
    if number == ROW:
        return row_of(spot) + 1
    if number == COLUMN:
        return column_of(spot) + 1
    if number == ATTACK:
        return stats.attack(state, spot)
    if number == BASE_ATTACK:
        return stats.base_attack(state, spot)
    if number == DEFENSE:
        return stats.defense(state, state.piece(spot))
    return state.piece(spot).damage


class Test:
    """A predicate on one shield: one clause of a `where`."""

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        raise NotImplementedError


@final
class Selector(ShieldGroup):
    """The shields of a group that pass every test.

    `index` is a PICKED group's name, or the level of a QUALIFYING one. `words` describe it.
    """

    def __init__(self, group: int, index: int, tests: list[Test], words: str) -> None:
        self.group: Final = group
        self.index: Final = index
        self.tests: Final = tests
        self.words: Final = words

    def spots(self, state: GloryState, frame: Frame) -> list[int]:
        start, end = 0, SPOTS
        if self.group in (OWN, QUALIFYING, ENEMY):
            start = frame.side(self.group == ENEMY) * SLOTS
            end = start + SLOTS
        return [spot for spot in range(start, end) if self.matches(state, frame, spot)]

    def matches(self, state: GloryState, frame: Frame, spot: int) -> bool:
        piece = state.shield(spot)
        if piece is None or not self._in_group(state, frame, spot, piece):
            return False
        for test in self.tests:
            if not test.passes(state, frame, spot):
                return False
        return True

    def _in_group(self, state: GloryState, frame: Frame, spot: int, piece: Piece) -> bool:
        if self.group == OWN:
            return seat_of(spot) == frame.seat
        if self.group == ENEMY:
            return seat_of(spot) != frame.seat
        if self.group == QUALIFYING:
            return seat_of(spot) == frame.seat and stats.activation(state, spot) >= self.index
        if self.group == HOST:
            return piece.serial == frame.host(state)
        if self.group == PICKED:
            return piece.serial in frame.picked(self.index)
        return True


@final
class NumberTest(Test):
    """Compares one of a shield's numbers with an amount."""

    def __init__(self, number: int, comparison: int, amount: Amount) -> None:
        self.number: Final = number
        self.comparison: Final = comparison
        self.amount: Final = amount

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        limit = self.amount.value(state, frame)
        return compares(number_of(state, spot, self.number), self.comparison, limit)


@final
class TraitTest(Test):
    """Whether a shield has a trait, or with `wanted` false, lacks it."""

    def __init__(self, trait: int, value: int, wanted: bool) -> None:
        self.trait: Final = trait
        self.value: Final = value
        self.wanted: Final = wanted

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        return self._has(state, spot) == self.wanted

    def _has(self, state: GloryState, spot: int) -> bool:
        piece = state.piece(spot)
        trait, value, card = self.trait, self.value, piece.card
        if trait == ELEMENT:
            return stats.has_element(state, spot, value)
        if trait == SUB_ELEMENT:
            return value in card.sub_elements
        if trait == ENHANCEMENT:
            return value == stats.enhancement(state, piece)
        if trait == RUNE:
            return value == card.rune
        if trait == SYMBOL:
            return value == card.symbol
        if trait == ATTACK_GEM:
            return value == card.attack_gem
        if trait == DEFENSE_GEM:
            return value == card.defense_gem
        if trait == ATTACHED:
            return stats.effect_on(state, piece, fx.ATTACHED) is not None
        if trait == ROLLED_RUNE:
            return state.rune == card.rune
        return stats.is_damaged(state, piece)


@final
class RelationTest(Test):
    """Whether a shield is adjacent to, facing or other than some other shields."""

    def __init__(self, relation: int, others: Selector) -> None:
        self.relation: Final = relation
        self.others: Final = others

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        others = self.others.spots(state, frame)
        if self.relation == OTHER_THAN:
            return spot not in others
        if self.relation == FACING:
            return in_front_row(spot) and facing(spot) in others
        for other in others:
            if adjacent(spot, other):
                return True
        return False


@final
class AnyTest(Test):
    """Passes if any of its tests does: the language's `or`."""

    def __init__(self, tests: list[Test]) -> None:
        self.tests: Final = tests

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        for test in self.tests:
            if test.passes(state, frame, spot):
                return True
        return False


@final
class ExtremeTest(Test):
    """Whether a shield's number is the highest or the lowest among `rivals`. Ties all pass.

    `beyond` is MORE for the highest, and LESS for the lowest.
    """

    def __init__(self, number: int, beyond: int, rivals: Selector) -> None:
        self.number: Final = number
        self.beyond: Final = beyond
        self.rivals: Final = rivals

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        own = number_of(state, spot, self.number)
        for rival in self.rivals.spots(state, frame):
            if compares(number_of(state, rival, self.number), self.beyond, own):
                return False
        return True
