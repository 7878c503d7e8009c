"""The tests that follow `where`, on a shield in play or on a printed card."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import (
    Selector,
    Test,
    compares,
    number_of,
    printed_number,
)
from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.spots import adjacent, facing, in_front_row
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import sources, stats
from meadhall.games.nordic_glory.rules.script import IN_AURA, Amount, Frame
from meadhall.kernel.bitsets import members

# Traits
BASE_ELEMENT: Final = 0
SUB_ELEMENT: Final = 1
ENHANCEMENT: Final = 2
RUNE: Final = 3
SYMBOL: Final = 4
ATTACK_GEM: Final = 5
DEFENSE_GEM: Final = 6
TAG: Final = 7
KEYWORD: Final = 8
CARD_NAME: Final = 9

# States
DAMAGED: Final = 0
ATTACHED: Final = 1
A_TOKEN: Final = 2
BEARS_THE_RUNE: Final = 3

# How one shield stands to another
ADJACENT_TO: Final = 0
FACING: Final = 1
OTHER_THAN: Final = 2
BEHIND: Final = 3
IN_FRONT_OF: Final = 4


def printed_traits(card: Card, trait: int) -> list[int]:
    """The values that a card prints for a trait. Lacking an enhancement is the value NONE."""
    if trait == SUB_ELEMENT:
        return list(card.sub_elements)
    if trait == TAG:
        return members(card.tags)
    if trait == KEYWORD:
        return [effects.keyword_in(value) for value in card.keywords]
    if trait == CARD_NAME:
        return [card.namesake]
    if trait == BASE_ELEMENT:
        return [card.element]
    if trait in (ENHANCEMENT, RUNE):
        return [card.enhancement if trait == ENHANCEMENT else card.rune]
    if trait == SYMBOL:
        return [card.symbol]
    return [card.attack_gem if trait == ATTACK_GEM else card.defense_gem]


def traits(state: GloryState, spot: int, trait: int) -> list[int]:
    """The values that the piece on a spot now has for a trait."""
    piece = state.piece(spot)
    if trait == BASE_ELEMENT:
        return [stats.element(state, piece), stats.second_element(state, piece)]
    if trait == ENHANCEMENT:
        return [stats.enhancement(state, piece)]
    if trait == RUNE:
        return [stats.rune(state, piece)]
    if trait == KEYWORD:
        return [effects.keyword_in(value) for value in sources.keywords(state, piece)]
    return printed_traits(piece.card, trait)


@final
class NumberTest(Test):
    """Compares one of a shield's numbers with an amount."""

    def __init__(self, number: int, comparison: int, amount: Amount) -> None:
        self.number: Final = number
        self.comparison: Final = comparison
        self.amount: Final = amount

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        limit = self.amount.value(state, frame)
        return compares(number_of(state, frame, spot, self.number), self.comparison, limit)

    def fits(self, state: GloryState, frame: Frame, card: Card) -> bool:
        limit = self.amount.value(state, frame)
        return compares(printed_number(card, self.number), self.comparison, limit)


@final
class CounterTest(Test):
    """Compares the counters of one name on a shield with an amount."""

    def __init__(self, name: int, comparison: int, amount: Amount) -> None:
        self.name: Final = name
        self.comparison: Final = comparison
        self.amount: Final = amount

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        count = state.counters.get(state.piece(spot).serial, self.name)
        return compares(count, self.comparison, self.amount.value(state, frame))


@final
class TraitTest(Test):
    """Whether a trait has a value, which is printed on the card or was named by its player."""

    def __init__(self, trait: int, value: Amount) -> None:
        self.trait: Final = trait
        self.value: Final = value

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        return self.value.value(state, frame) in traits(state, spot, self.trait)

    def fits(self, state: GloryState, frame: Frame, card: Card) -> bool:
        return self.value.value(state, frame) in printed_traits(card, self.trait)


@final
class SharingTest(Test):
    """Whether a trait has a value in common with that of some other shields."""

    def __init__(self, trait: int, others: Selector) -> None:
        self.trait: Final = trait
        self.others: Final = others

    def _shares(self, state: GloryState, frame: Frame, values: list[int]) -> bool:
        theirs: list[int] = []
        for serial in self.others.serials(state, frame):
            spot, departed = state.find(serial), state.last_known(serial)
            if departed is not None:
                theirs += printed_traits(state.config.cards[departed.card], self.trait)
            elif spot != NONE:
                theirs += traits(state, spot, self.trait)
        return True in [value != NONE and value in theirs for value in values]

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        return self._shares(state, frame, traits(state, spot, self.trait))

    def fits(self, state: GloryState, frame: Frame, card: Card) -> bool:
        return self._shares(state, frame, printed_traits(card, self.trait))


@final
class StateTest(Test):
    """Whether a shield is DAMAGED, has something ATTACHED, and so on."""

    def __init__(self, which: int) -> None:
        self.which: Final = which

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        piece = state.piece(spot)
        if self.which == DAMAGED:
            return stats.is_damaged(state, piece, frame.pc != IN_AURA)
        if self.which == ATTACHED:
            return state.effect_on(piece, effects.ATTACHED) is not None
        if self.which == A_TOKEN:
            return state.is_token(piece.serial)
        return state.rune != NONE and stats.rune(state, piece) == state.rune


@final
class RelationTest(Test):
    """Whether a shield is adjacent to, facing, behind or other than some other pieces."""

    def __init__(self, relation: int, others: Selector) -> None:
        self.relation: Final = relation
        self.others: Final = others

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        if self.relation == OTHER_THAN:
            return state.piece(spot).serial not in self.others.serials(state, frame)
        for other in self.others.last_spots(state, frame):
            if self._relates(spot, other):
                return True
        return False

    def _relates(self, spot: int, other: int) -> bool:
        if self.relation == FACING:
            return in_front_row(spot) and facing(spot) == other
        if self.relation == ADJACENT_TO:
            return adjacent(spot, other)
        return adjacent(spot, other) and spot - other == (3 if self.relation == BEHIND else -3)


@final
class NotTest(Test):
    def __init__(self, test: Test) -> None:
        self.test: Final = test

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        return not self.test.passes(state, frame, spot)

    def fits(self, state: GloryState, frame: Frame, card: Card) -> bool:
        return not self.test.fits(state, frame, card)


@final
class AnyTest(Test):
    """Passes if any of its tests does: the language's `or`."""

    def __init__(self, tests: list[Test]) -> None:
        self.tests: Final = tests

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        return True in [test.passes(state, frame, spot) for test in self.tests]

    def fits(self, state: GloryState, frame: Frame, card: Card) -> bool:
        return True in [test.fits(state, frame, card) for test in self.tests]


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
        own = number_of(state, frame, spot, self.number)
        for rival in self.rivals.spots(state, frame):
            if compares(number_of(state, frame, rival, self.number), self.beyond, own):
                return False
        return True
