"""Whether an attack may be made as it stands, and whether it can still be completed (§5)."""

from typing import Final

from meadhall.games.jack.model.constants import ALL_LEFT, ALL_RIGHT, NONE, toward
from meadhall.games.jack.model.state import Attack, JackState, Piece, Strike
from meadhall.games.jack.rules import combat
from meadhall.games.jack.text import refusals
from meadhall.kernel.steps import Reason

# An attack's grade says how near it is to legal. A refusal explains the best grade it can reach.
_REFUSALS: Final = [
    refusals.NEEDS_WEAPON,
    refusals.TOO_WEAK,
    refusals.NO_ACTIONS,
    refusals.CANNOT_PAY,
]
_OUT_OF_REACH: Final = 0
_TOO_WEAK: Final = 1
_TOO_FEW_ACTIONS: Final = 2
_TOO_FEW_CARDS: Final = 3
_LEGAL: Final = 4


def cannot_act(state: JackState, seat: int, place: int) -> Reason | None:
    """Why the character in this place can neither attack nor use equipment for the seat."""
    piece = state.line[place]
    if piece.seat != seat:
        return refusals.NOT_YOURS
    return None if piece.stone == NONE else refusals.IS_STONE


def cannot_attack(state: JackState, seat: int, place: int) -> Reason | None:
    if place == NONE:
        return refusals.NOT_IN_LINE
    reason = cannot_act(state, seat, place)
    return refusals.IS_CURSED if reason is None and state.side(seat).curse != NONE else reason


def is_valid_target(attacker: Piece, target: Piece) -> bool:
    """Whether the target is an enemy, or an ally that is only turned (R13)."""
    return target.seat != attacker.seat or (target.tokens > 0 and target is not attacker)


def cannot_target(state: JackState, place: int, aim: int) -> Reason | None:
    """Why no choice of cards would let the character in `place` attack the one in `aim`."""
    attacker, target, offset = state.line[place], state.line[aim], aim - place
    if not is_valid_target(attacker, target):
        return refusals.OWN_TARGET
    reach = combat.reach(state, attacker, attacker.gear)
    if not reach & toward(offset):
        faces = reach & (ALL_LEFT if offset < 0 else ALL_RIGHT)
        return refusals.OUT_OF_RANGE if faces else refusals.WRONG_WAY
    if -1 <= offset <= 1 and combat.is_shielded(state, target, state.defender()):
        return refusals.IS_SHIELDED
    return None


def single(state: JackState, place: int, aim: int) -> Attack:
    """An attack by the character in `place` on the one in `aim`, with no cards yet."""
    attacker, target = state.line[place].card, state.line[aim].card
    strike = Strike(target.number, aim - place, attacker.attack.value, 0, 0)
    return Attack(attacker.number, [strike])


def double(state: JackState, place: int, share: int) -> Attack:
    """A double attack that puts `share` into its left strike; with 0, one not yet split."""
    attacker = state.line[place].card
    rest = attacker.attack.value - share if share else 0
    left = Strike(state.line[place - 1].card.number, -1, share, 0, 0)
    right = Strike(state.line[place + 1].card.number, 1, rest, 0, 0)
    return Attack(attacker.number, [left, right])


def attack_refusal(state: JackState, attack: Attack) -> Reason | None:
    """Why the attack cannot be confirmed as it stands."""
    return _explain(_grade(state, state.piece(attack.attacker), attack))


def completion_refusal(state: JackState, attack: Attack) -> Reason | None:
    """Why no further weapons or boosts would make the attack legal."""
    attacker = state.piece(attack.attacker)
    spare = (attacker.gear & state.config.arms) ^ attack.arms()
    return _explain(_best_grade(state, attacker, attack, spare))


def split_refusal(state: JackState, place: int) -> Reason | None:
    """Why no way of sharing out a double attack can be completed."""
    attacker, best = state.line[place], _TOO_WEAK
    for share in range(1, attacker.card.attack.value):
        attack = double(state, place, share)
        best = max(best, _best_grade(state, attacker, attack, attacker.gear & state.config.arms))
        if best == _LEGAL:
            break
    return _explain(best)


def _explain(grade: int) -> Reason | None:
    return None if grade == _LEGAL else _REFUSALS[grade]


def _grade(state: JackState, attacker: Piece, attack: Attack) -> int:
    for strike in attack.strikes:
        if not combat.reach(state, attacker, strike.arms) & toward(strike.offset):
            return _OUT_OF_REACH
        target = state.piece(strike.target)
        defence = combat.standing_defence(state, target, state.defender())
        is_weak = combat.strength(state, strike) < defence
        if is_weak and not combat.shatters(state, attacker.card, target):
            return _TOO_WEAK
    if combat.action_cost(state, attack) > state.actions + attacker.actions:
        return _TOO_FEW_ACTIONS
    if combat.attack_cost(state, attack.arms()) > state.side(attacker.seat).hand.count:
        return _TOO_FEW_CARDS
    return _LEGAL


def _best_grade(state: JackState, attacker: Piece, attack: Attack, spare: int) -> int:
    """The best grade that adding any of the `spare` cards can reach, by depth-first search."""
    best = _grade(state, attacker, attack)
    if best >= _TOO_FEW_CARDS:  # Another card can only cost more.
        return best
    while spare and best != _LEGAL:
        card = state.config.first(spare)
        spare ^= card.bit
        for index, strike in enumerate(attack.strikes):
            if best != _LEGAL and combat.fits(card, strike.offset):
                armed = attack.adding(index, card.bit, 0)
                best = max(best, _best_grade(state, attacker, armed, spare))
    return best
