"""What single cards are worth, in points, apart from any threat that they make."""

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

_PRESENCE: Final = -0.5
_PER_RANK: Final = 0.35
_AS_STONE: Final = 0.3
_HELD: Final = 0.45
# A spell can wait in the hand until an attack shows where it is needed.
_HELD_SPELL: Final = 1.15
_DEAD_WEIGHT: Final = -0.3
_SUDDEN: Final = {BANISH: 3.5, PETRIFY: 5.0, TRANSFORM: 4.5, RAISE: 1.0, CURSE: 1.5}
# Material is a means to kills, so its worth fades over the game's last turns.
_HORIZON: Final = 8.0


def outlook(state: JackState) -> float:
    """From 1 while the game has long to run, down to 0 in its last turn."""
    turns = state.last_turn() - state.turn
    if not state.closes_after:
        turns = min(turns, state.stock.count() // 2 + state.rules.numbers.closing_turns + 1)
    return min(1.0, turns / _HORIZON)


def _character(card: Card) -> float:
    strength = (card.attack.value + 2 * card.defence.value) / 3
    return _PRESENCE + _PER_RANK * strength + (0.4 if card.attack.actions == 1 else 0.0)


def _equipment(card: Card) -> float:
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


def piece_worth(state: JackState, piece: Piece) -> float:
    """A character and its equipment, to the side that controls it now."""
    worth = _character(piece.card)
    if piece.gear:
        # Equipment lasts longer on a bearer that is hard to kill.
        safety = 0.55 + 0.045 * piece.card.defence.value
        worth += safety * math.fsum([_equipment(card) for card in state.rules.listed(piece.gear)])
    if piece.stone != NONE:
        worth *= _AS_STONE
    if piece.tokens:
        worth *= 0.2 * piece.tokens - 0.6  # It soon goes home, with all that it carries.
    return worth * outlook(state)


def held_worth(seat: int, card: Card) -> float:
    """A card in a hand, against the unknown one that would replace it."""
    if card.kind == CHARACTER:
        return _HELD * _character(card) if card.side == seat else _DEAD_WEIGHT
    if not card.is_equipment:
        return _SUDDEN[card.power.kind]
    is_reaction = card.kind == SPELL and card.defence.role == GUARD and card.rank > 4
    return _equipment(card) * (_HELD_SPELL if is_reaction else _HELD)
