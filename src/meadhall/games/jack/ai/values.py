"""The values of single cards, in points, apart from any threat that they make."""

import math
from typing import Final

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import (
    ARMOUR,
    BANISH,
    BOOST,
    CHARACTER,
    CURSE,
    GUARD,
    NONE,
    PETRIFY,
    RAISE,
    RESURRECT,
    SPELL,
    TRANSFORM,
    WEAPON,
)
from meadhall.games.jack.model.state import JackState, Piece

_BASE_VALUE: Final = -0.5
_PER_RANK: Final = 0.35
_STONE_FACTOR: Final = 0.3
_HELD_FACTOR: Final = 0.45
# A spell can wait in the hand until an attack shows where it is needed.
_HELD_SPELL_FACTOR: Final = 1.15
_UNPLAYABLE: Final = -0.3
_INSTANT_VALUES: Final = {BANISH: 3.5, PETRIFY: 5.0, TRANSFORM: 4.5, RAISE: 1.0, CURSE: 1.5}
# Material is a means to kills, so its worth fades over the game's last turns.
_HORIZON: Final = 8.0


def game_left(state: JackState) -> float:
    """A weight that falls from 1, while the game has long to run, to 0 in its last turn."""
    turns = state.last_turn() - state.turn
    if not state.closes_after:
        turns = min(turns, state.draw_pile.count() // 2 + state.config.numbers.closing_turns + 1)
    return min(1.0, turns / _HORIZON)


def _character_value(card: Card) -> float:
    strength = (card.attack.value + 2 * card.defence.value) / 3
    return _BASE_VALUE + _PER_RANK * strength + (0.4 if card.attack.actions == 1 else 0.0)


def _equipment_value(card: Card) -> float:
    attack, defence = 0.0, 0.0
    if card.attack.role == WEAPON:
        attack = 0.3 + 0.22 * card.rank - 0.2 * card.attack.cost + 0.6 * card.attack.actions
    elif card.attack.role == BOOST:
        attack = 0.3 * card.rank - 0.2 * card.attack.cost
    if card.defence.role == ARMOUR:
        defence = 0.25 * card.rank
    elif card.defence.role == GUARD:
        defence = 0.2 + 0.15 * card.rank - 0.15 * card.defence.cost
    lasting = max(attack, defence) + 0.4 * min(attack, defence)
    lasting += 5.0 if card.power.kind == RESURRECT else 0.0
    return lasting * (0.6 if card.kind == SPELL else 1.0)


def piece_value(state: JackState, piece: Piece) -> float:
    """The value of a character and its equipment to the side that controls it now."""
    value = _character_value(piece.card)
    if piece.gear:
        # Equipment lasts longer on a bearer that is hard to kill.
        safety = 0.55 + 0.045 * piece.card.defence.value
        value += safety * math.fsum(
            [_equipment_value(card) for card in state.config.listed(piece.gear)]
        )
    if piece.stone != NONE:
        value *= _STONE_FACTOR
    if piece.tokens:
        value *= 0.2 * piece.tokens - 0.6  # It soon changes back, with its equipment.
    return value * game_left(state)


def held_value(seat: int, card: Card) -> float:
    """The value of a card in a hand, against the unknown one that would replace it."""
    if card.kind == CHARACTER:
        return _HELD_FACTOR * _character_value(card) if card.side == seat else _UNPLAYABLE
    if not card.is_equipment:
        return _INSTANT_VALUES[card.power.kind]
    is_reaction = card.kind == SPELL and card.defence.role == GUARD and card.rank > 4
    return _equipment_value(card) * (_HELD_SPELL_FACTOR if is_reaction else _HELD_FACTOR)
