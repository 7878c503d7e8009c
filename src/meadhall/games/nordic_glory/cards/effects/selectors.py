"""Selectors, which say which shields, Jarls or cards a line means: a group, narrowed by tests."""

from typing import Final, final

from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    ELEMENT,
    NONE,
    RITUAL,
    RITUAL_DECK,
    SHIELD,
    SHIELD_DECK,
    TROLL,
)
from meadhall.games.nordic_glory.model.memory import MARKED
from meadhall.games.nordic_glory.model.spots import SLOTS, SPOTS, column_of, row_of, seat_of
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.rules.script import IN_AURA, Frame, ShieldGroup
from meadhall.kernel.bitsets import has, set_of
from meadhall.kernel.hidden.zones import Pile

# Groups. Those from HOST on name particular pieces.
OWN: Final = 0
ENEMY: Final = 1
ANY: Final = 2
QUALIFYING: Final = 3
HOST: Final = 4
PICKED: Final = 5
THIS: Final = 6
SUBJECT: Final = 7
MARKED_SHIELDS: Final = 8

# A shield's numbers. The first four are in the order of `Departed.numbers`.
ATTACK: Final = 0
BASE_ATTACK: Final = 1
DEFENSE: Final = 2
DAMAGE: Final = 3
ROW: Final = 4
COLUMN: Final = 5

# A comparison is the set of outcomes that pass it.
LESS: Final = 1
EQUAL: Final = 2
MORE: Final = 4


def compares(left: int, comparison: int, right: int) -> bool:
    """Whether `left` and `right` pass a comparison, which is a set of LESS, EQUAL and MORE."""
    outcome = LESS if left < right else EQUAL if left == right else MORE
    return comparison & outcome != 0


def number_of(state: GloryState, frame: Frame, spot: int, number: int) -> int:
    """One of the numbers of the piece on a spot, such as its ATTACK or its ROW."""
    if number == ROW:
        return row_of(spot) + 1
    if number == COLUMN:
        return column_of(spot) + 1
    if number == ATTACK:
        return stats.attack(state, spot, frame.pc != IN_AURA)
    if number == BASE_ATTACK:
        return stats.base_attack(state, spot, frame.pc != IN_AURA)
    if number == DEFENSE:
        return stats.defense(state, state.piece(spot), frame.pc != IN_AURA)
    return state.piece(spot).damage


def printed_number(card: Card, number: int) -> int:
    """One of the numbers of a card that is not in play."""
    if number in (ATTACK, BASE_ATTACK):
        return card.attack
    return card.defense if number == DEFENSE else 0


class Test:
    """A predicate on one shield or card: one clause of a `where`."""

    def passes(self, state: GloryState, frame: Frame, spot: int) -> bool:
        raise NotImplementedError

    def fits(self, state: GloryState, frame: Frame, card: Card) -> bool:
        """Whether a card that is not in play passes, by what is printed on it."""
        raise NotImplementedError


@final
class Selector(ShieldGroup):
    """The shields of a group that pass every test.

    `index` is a PICKED group's name, or the level of a QUALIFYING one.
    """

    def __init__(self, group: int, index: int, tests: list[Test]) -> None:
        self.group: Final = group
        self.index: Final = index
        self.tests: Final = tests

    def spots(self, state: GloryState, frame: Frame) -> list[int]:
        start, end = 0, SPOTS
        if self.group in (OWN, QUALIFYING, ENEMY):
            start = frame.side(self.group == ENEMY) * SLOTS
            end = start + SLOTS
        return [spot for spot in range(start, end) if self.matches(state, frame, spot)]

    def matches(self, state: GloryState, frame: Frame, spot: int) -> bool:
        piece = state.shield(spot)
        return piece is not None and self._accepts(state, frame, spot, piece)

    def matches_piece(self, state: GloryState, frame: Frame, spot: int) -> bool:
        """Like `matches`, but a troll's own card can speak of it as `this`."""
        if self.group == THIS:
            return self._accepts(state, frame, spot, state.piece(spot))
        return self.matches(state, frame, spot)

    def _accepts(self, state: GloryState, frame: Frame, spot: int, piece: Piece) -> bool:
        if not self._in_group(state, frame, spot, piece):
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
        return self.group == ANY or piece.serial in self._named(state, frame)

    def _named(self, state: GloryState, frame: Frame) -> tuple[int, ...]:
        if self.group == PICKED:
            return frame.bound(self.index)
        if self.group == HOST:
            return (frame.host(state),)
        if self.group == MARKED_SHIELDS:
            return tuple(state.counters.values(frame.source, MARKED))
        cause = frame.cause
        return (cause.subject if self.group == SUBJECT and cause is not None else frame.source,)

    def serials(self, state: GloryState, frame: Frame) -> list[int]:
        """The pieces that it means. A bare name means them even after they have left (R58)."""
        if self.group >= HOST and not self.tests:
            return [serial for serial in self._named(state, frame) if serial > 0]
        return [state.piece(spot).serial for spot in self.spots(state, frame)]

    def last_spots(self, state: GloryState, frame: Frame) -> list[int]:
        """Where each of `serials` stands, or last stood."""
        spots: list[int] = []
        for serial in self.serials(state, frame):
            departed = state.last_known(serial)
            spots.append(state.find(serial) if departed is None else departed.spot)
        return [spot for spot in spots if spot != NONE]


@final
class Targets:
    """Some shields and Jarls. `jarls` says for each whether it is the enemy's."""

    def __init__(self, shields: Selector | None, jarls: list[bool]) -> None:
        self.shields: Final = shields
        self.jarls: Final = jarls

    def entities(self, state: GloryState, frame: Frame) -> list[int]:
        """The serial of each shield that is in play, and then each `jarl_entity`."""
        shields = self.shields
        spots = [] if shields is None else shields.spots(state, frame)
        jarls = [changes.jarl_entity(frame.side(enemy)) for enemy in self.jarls]
        cause = frame.cause
        if cause is not None and cause.subject < 0 and shields is not None:
            jarls += [cause.subject] if shields.group == SUBJECT and not shields.tests else []
        return [state.piece(spot).serial for spot in spots] + jarls

    def includes(self, state: GloryState, frame: Frame, entity: int) -> bool:
        if entity < 0:
            return (entity != changes.jarl_entity(frame.seat)) in self.jarls
        shields, spot = self.shields, state.find(entity)
        return shields is not None and spot != NONE and shields.matches_piece(state, frame, spot)


def seat_of_entity(state: GloryState, entity: int) -> int:
    """The side of a Jarl, or of a piece that is in play."""
    return changes.jarl_entity(entity) if entity < 0 else seat_of(state.find(entity))


@final
class CardFilter:
    """The cards of some kinds that pass every test. `kinds` is a bitset.

    All of them have `back`, unless that is NONE. With `is_by_back`, all cards with that back pass,
    so anyone can count them (R49).
    """

    def __init__(self, kinds: int, tests: list[Test]) -> None:
        self.kinds: Final = kinds
        self.tests: Final = tests
        has_shields, others = has(kinds, SHIELD), kinds & RITUAL_DECK_KINDS
        self.back: Final = RITUAL_DECK if not has_shields else NONE if others else SHIELD_DECK
        self.is_by_back: Final = not tests and others in (0, RITUAL_DECK_KINDS)

    def has_back(self, state: GloryState, card: int) -> bool:
        return self.back in (NONE, state.config.backs[card])

    def matches(self, state: GloryState, frame: Frame, card: int) -> bool:
        printed = state.config.cards[card]
        if not has(self.kinds, printed.kind):
            return False
        return False not in [test.fits(state, frame, printed) for test in self.tests]

    def countable(self, state: GloryState, frame: Frame, pile: Pile) -> list[int]:
        """The cards of a pile that everyone can tell to pass."""
        cards = pile.cards() if self.is_by_back else pile.known(None)
        return [card for card in cards if self.matches(state, frame, card)]


RITUAL_DECK_KINDS: Final = set_of([RITUAL, TROLL, ELEMENT])
