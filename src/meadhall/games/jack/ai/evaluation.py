"""What a position is worth, in points. What one seat gains by it, the other loses."""

from typing import Final

from meadhall.games.jack.ai.threats import threat
from meadhall.games.jack.ai.values import held_worth, outlook, piece_worth
from meadhall.games.jack.model.constants import NONE, RESURRECT
from meadhall.games.jack.model.state import JackState
from meadhall.kernel.duel import opponent

WIN: Final = 1000.0

# How much of a threatened kill counts: for this turn, for the next, and for the one after.
_AT_ONCE: Final = 0.8
_NEXT_TURN: Final = 0.7
_LATER: Final = 0.3
_CURSED: Final = 3.5
# A lead in points grows safer as the game runs out, so the leader wants it to.
_SAFER: Final = 0.4
_SAFE_LEAD: Final = 40
# What a card fresh from the draw pile is worth on average.
_FRESH: Final = 0.7


def evaluate(state: JackState, seat: int) -> float:
    """Between moves of a turn. It reads both hands, so give it a resample."""
    if state.result is not None:
        return WIN * (2 * state.result[seat] - 1)
    value = settled(state, seat)
    return value + prospects(state) * (1 if seat == state.mover() else -1)


def settled(state: JackState, seat: int) -> float:
    """The worth of the position if the mover were to end the turn now."""
    mover, waiting = state.mover(), state.defender()
    lead = _holdings(state, mover) - _holdings(state, waiting)
    points = state.side(mover).score - state.side(waiting).score
    lead += _SAFER * (1 - outlook(state)) * max(-_SAFE_LEAD, min(_SAFE_LEAD, points))
    turns_left = state.last_turn() - state.turn
    if turns_left >= 1:
        lead -= _NEXT_TURN * _coming_turn(state, waiting)
    if turns_left >= 2:
        lead += _LATER * _coming_turn(state, mover)
    return lead if seat == mover else -lead


def prospects(state: JackState) -> float:
    """What the mover can still gain by attacking in this turn."""
    side = state.side(state.mover())
    if side.curse != NONE:
        return 0.0
    return _AT_ONCE * threat(state, state.mover(), state.actions, side.hand.count)


def _coming_turn(state: JackState, seat: int) -> float:
    numbers, side = state.rules.numbers, state.side(seat)
    purse = side.hand.count
    if seat == state.mover():
        purse = min(numbers.hand, purse + state.stock.count())
    if side.curse != NONE and purse < state.card(side.curse).power.cost:
        return 0.0
    return threat(state, seat, numbers.actions, purse) + _revival(state, seat)


def _revival(state: JackState, seat: int) -> float:
    """The points that the seat could soon take back by resurrection."""
    fallen = state.side(opponent(seat)).kills
    for piece in state.line:
        is_ready = piece.seat == seat and piece.stone == NONE and piece.rested <= state.turn + 2
        if fallen and is_ready and piece.gear & state.rules.abilities:
            for card in state.rules.listed(piece.gear):
                if card.power.kind == RESURRECT:
                    return 0.7 * max([dead.rank for dead in state.rules.listed(fallen)])
    return 0.0


def _holdings(state: JackState, seat: int) -> float:
    side, future = state.side(seat), 0.0
    for card in state.rules.listed(side.hand.cards):
        future += held_worth(seat, card)
    if seat == state.mover():
        future += _FRESH * min(state.rules.numbers.hand - side.hand.count, state.stock.count())
    if side.curse != NONE:
        future -= _CURSED
    value = side.score + future * outlook(state)
    for piece in state.line:
        if piece.seat == seat:
            value += piece_worth(state, piece)
    return value
