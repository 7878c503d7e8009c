"""The static evaluation: what a position is worth to a seat, in points. It is zero-sum."""

from typing import Final

from meadhall.games.jack.ai.threats import threat_value
from meadhall.games.jack.ai.values import game_left, held_value, piece_value
from meadhall.games.jack.model.constants import NONE, RESURRECT
from meadhall.games.jack.model.state import JackState
from meadhall.kernel.duel import opponent

WIN: Final = 1000.0
# The scale of the logistic curve from evaluation to win chance, fitted to self-play.
CHANCE_SCALE: Final = 20.0

# How much of a threatened kill counts: for this turn, for the next, and for the one after.
_THIS_TURN: Final = 0.8
_NEXT_TURN: Final = 0.7
_TURN_AFTER_NEXT: Final = 0.3
_CURSE_PENALTY: Final = 3.5
# A lead in points grows safer as the game runs out, so the leader wants it to.
_LEAD_BONUS: Final = 0.4
_LEAD_BONUS_LIMIT: Final = 40
# What a card fresh from the draw pile is worth on average.
_AVERAGE_DRAW: Final = 0.7


def evaluate(state: JackState, seat: int) -> float:
    """The value to the seat of a position between two moves of a turn.

    It reads both hands, so a bot must give it a determinized state.
    """
    if state.result is not None:
        return WIN * (2 * state.result[seat] - 1)
    value = end_of_turn_value(state, seat)
    return value + attack_prospects(state) * (1 if seat == state.mover() else -1)


def end_of_turn_value(state: JackState, seat: int) -> float:
    """The value of the position if the mover were to end the turn now."""
    mover, waiting = state.mover(), state.defender()
    lead = _side_value(state, mover) - _side_value(state, waiting)
    points = state.side(mover).score - state.side(waiting).score
    lead += (
        _LEAD_BONUS
        * (1 - game_left(state))
        * max(-_LEAD_BONUS_LIMIT, min(_LEAD_BONUS_LIMIT, points))
    )
    turns_left = state.last_turn() - state.turn
    if turns_left >= 1:
        lead -= _NEXT_TURN * _next_turn_gain(state, waiting)
    if turns_left >= 2:
        lead += _TURN_AFTER_NEXT * _next_turn_gain(state, mover)
    return lead if seat == mover else -lead


def attack_prospects(state: JackState) -> float:
    """What the mover can still gain by attacking in this turn."""
    side = state.side(state.mover())
    if side.curse != NONE:
        return 0.0
    return _THIS_TURN * threat_value(state, state.mover(), state.actions, side.hand.count)


def _next_turn_gain(state: JackState, seat: int) -> float:
    """What the seat could gain in its next turn, by attacks and by resurrection."""
    numbers, side = state.config.numbers, state.side(seat)
    cards_held = side.hand.count
    if seat == state.mover():
        cards_held = min(numbers.hand, cards_held + state.draw_pile.count())
    if side.curse != NONE and cards_held < state.card(side.curse).power.cost:
        return 0.0
    return threat_value(state, seat, numbers.actions, cards_held) + _resurrection_gain(state, seat)


def _resurrection_gain(state: JackState, seat: int) -> float:
    """The points that the seat could soon take back by resurrection."""
    fallen = state.side(opponent(seat)).kills
    for piece in state.line:
        is_ready = piece.seat == seat and piece.stone == NONE and piece.rested <= state.turn + 2
        if fallen and is_ready and piece.gear & state.config.abilities:
            for card in state.config.listed(piece.gear):
                if card.power.kind == RESURRECT:
                    return 0.7 * max([dead.rank for dead in state.config.listed(fallen)])
    return 0.0


def _side_value(state: JackState, seat: int) -> float:
    """The value of a side's score, hand and characters."""
    side, future = state.side(seat), 0.0
    for card in state.config.listed(side.hand.cards):
        future += held_value(seat, card)
    if seat == state.mover():
        future += _AVERAGE_DRAW * min(
            state.config.numbers.hand - side.hand.count, state.draw_pile.count()
        )
    if side.curse != NONE:
        future -= _CURSE_PENALTY
    value = side.score + future * game_left(state)
    for piece in state.line:
        if piece.seat == seat:
            value += piece_value(state, piece)
    return value
