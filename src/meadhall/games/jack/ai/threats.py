"""Greedy estimates of what a side could gain by attacking, with no search."""

from typing import Final

from meadhall.games.jack.ai.values import piece_value
from meadhall.games.jack.model.constants import DOUBLE, FARTHEST, NONE, WEAPON, toward
from meadhall.games.jack.model.state import JackState, Piece
from meadhall.games.jack.rules import combat
from meadhall.kernel.duel import opponent

# A further kill is in reach, but seldom within the same turn's actions.
_SECOND_BEST: Final = 0.25
# A target that its guards can save still costs its owner a spell or some cards.
_GUARDED: Final = 0.12


def threat_value(state: JackState, seat: int, actions: int, cards_held: int) -> float:
    """What the seat stands to gain by attacking, with so many actions and cards to pay."""
    best = second = 0.0
    for place, piece in enumerate(state.line):
        if piece.seat == seat and piece.stone == NONE and actions + piece.actions > 0:
            gain = _best_attack(state, place, actions + piece.actions, cards_held)
            best, second = max(best, gain), max(second, min(best, gain))
    return best + _SECOND_BEST * second


def kill_value(state: JackState, attacker: Piece, target: Piece) -> float:
    """What the target's death is worth to the attacker's side."""
    points = 0 if target.is_wraith() else target.card.rank
    gain = float(-points if target.card.side == attacker.seat else points)
    return gain + piece_value(state, target) * (-1 if target.seat == attacker.seat else 1)


def _best_attack(state: JackState, place: int, actions: int, cards_held: int) -> float:
    line = state.line
    attacker, best = line[place], 0.0
    reach = combat.reach(state, attacker, attacker.gear)
    for aim in range(max(0, place - FARTHEST), min(len(line), place + FARTHEST + 1)):
        target = line[aim]
        if reach & toward(aim - place) and (target.seat != attacker.seat or target.tokens > 0):
            best = max(best, _gain(state, attacker, target, aim - place, actions, cards_held))
    power = attacker.card.power
    if power.kind == DOUBLE and actions >= power.actions and 0 < place < len(line) - 1:
        best = max(best, _double_gain(state, attacker, line[place - 1], line[place + 1]))
    return best


def _gain(
    state: JackState, attacker: Piece, target: Piece, offset: int, actions: int, cards_held: int
) -> float:
    """The value of one attack, or 0 if it cannot kill."""
    defender = opponent(attacker.seat)
    strength = _strength(state, attacker, offset, actions, cards_held)
    if strength == 0 or (abs(offset) == 1 and combat.is_shielded(state, target, defender)):
        return 0.0
    margin = strength - combat.standing_defence(state, target, defender)
    if margin <= 0 and not combat.shatters(state, attacker.card, target):
        return 0.0
    is_saved = 0 < margin <= _most_guarding(state, target, offset, defender)
    return kill_value(state, attacker, target) * (_GUARDED if is_saved else 1.0)


def _double_gain(state: JackState, attacker: Piece, left: Piece, right: Piece) -> float:
    defender, needed = opponent(attacker.seat), 0
    for offset, target in ((-1, left), (1, right)):
        if target.seat == attacker.seat or combat.is_shielded(state, target, defender):
            return 0.0
        needed += combat.standing_defence(state, target, defender) + 1
        needed += _most_guarding(state, target, offset, defender)
    if needed > attacker.card.attack.value:
        return 0.0
    return kill_value(state, attacker, left) + kill_value(state, attacker, right)


def _strength(state: JackState, attacker: Piece, offset: int, actions: int, cards_held: int) -> int:
    """The strongest attack that can be paid for, or 0 if there is none."""
    strength, needed = attacker.card.attack.value, attacker.card.attack.actions
    reaches = combat.own_reach(attacker) & toward(offset) != 0
    if attacker.gear & state.config.arms:
        for card in reversed(state.config.listed(attacker.gear & state.config.arms)):
            if combat.fits(card, offset) and card.attack.cost <= cards_held:
                cards_held -= card.attack.cost
                strength += card.rank
                reaches = reaches or card.attack.role == WEAPON
                needed = min(needed, card.attack.actions or needed)
    return strength if reaches and needed <= actions else 0


def _most_guarding(state: JackState, target: Piece, offset: int, defender: int) -> int:
    """The most that the target's guards can add."""
    if not target.gear & state.config.guards or combat.is_defenceless(state, target, defender):
        return 0
    # Whoever is on turn draws up again before the next attack.
    is_refilled = defender == state.mover() and state.draw_pile.count() > 0
    cards_held = state.config.numbers.hand if is_refilled else state.side(defender).hand.count
    added = 0
    for card in reversed(state.config.listed(target.gear & state.config.guards)):
        if combat.covers(card, offset) and card.defence.cost <= cards_held:
            cards_held -= card.defence.cost
            added += card.rank
    return added
