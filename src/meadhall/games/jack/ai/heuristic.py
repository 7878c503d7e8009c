"""Picks the option that leaves the best position, following each move through to its end."""

from typing import Final

from meadhall.games.jack.ai.evaluation import evaluate, prospects, settled
from meadhall.games.jack.ai.values import held_worth
from meadhall.games.jack.model import keys
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules import combat
from meadhall.games.jack.rules.attack import Arm, Split
from meadhall.games.jack.rules.defence import Defend, React
from meadhall.games.jack.rules.piles import Sacrifice
from meadhall.games.jack.rules.turn import Turn
from meadhall.kernel.chance import Chance
from meadhall.kernel.guide import by_value

# How many picks of an attack or a defence are compared. Past that, the first is taken.
_PICKS: Final = 3
# How many of a turn's most promising moves are followed by a second move.
BEAM: Final = 4
# A move must gain this much to beat doing nothing.
_INERTIA: Final = 0.02
# Each point of attack to spare makes it less likely that a spell from the hand will parry.
_MARGIN: Final = 0.12
_MOST_MARGIN: Final = 10
# For each card that a move puts back in the draw pile. Without it, two bots merge for ever.
_DELAY: Final = 0.1


def heuristic_action(state: JackState, seat: int, beam: int = BEAM) -> int:
    step = state.steps[-1]
    if isinstance(step, Sacrifice):
        return _cheapest(state, seat)
    if isinstance(step, Turn):
        return by_value(plans(state, seat, beam))[0]
    return _best_pick(state, seat, _PICKS)[0]


def plans(state: JackState, seat: int, beam: int) -> list[tuple[int, float]]:
    """Each move of a turn, and the worth of the best pair of moves that it begins."""
    values = [(state.keys.end, settled(state, seat) + _INERTIA)]
    tried = [(option, _after_move(state, seat, option)) for option in _moves(state, seat)]
    ranked = sorted([(-evaluate(after, seat), index) for index, (_, after) in enumerate(tried)])
    for rank, (_, index) in enumerate(ranked):
        option, after = tried[index]
        value = settled(after, seat) - _delay(state, after)
        # A second move must not build on a card that was only guessed to be drawn.
        if rank < beam and not after.side(seat).hand.cards & ~state.side(seat).hand.cards:
            for second in _moves(after, seat):
                later = _after_move(after, seat, second)
                value = max(value, evaluate(later, seat) - _delay(state, later) - _INERTIA)
        else:
            value += prospects(after)
        values.append((option, value))
    return values


def _delay(before: JackState, after: JackState) -> float:
    return _DELAY * max(0, after.stock.count() - before.stock.count())


def _moves(state: JackState, seat: int) -> list[int]:
    return [option for option in state.options(seat) if option != state.keys.end]


def _after_move(state: JackState, seat: int, option: int) -> JackState:
    return _follow(_after(state, seat, option), _PICKS, False)


def _after(state: JackState, seat: int, option: int) -> JackState:
    after = state.clone()
    assert isinstance(after, JackState)
    after.apply(seat, option)
    return after


def _follow(state: JackState, picks: int, reacts: bool) -> JackState:
    """Play on to the next move of the turn. An attacker expects no spell in the window."""
    while not isinstance(state.steps[-1], Turn):
        step = state.steps[-1]
        if state.chance is not None:
            state.resolve(_middling(state, state.chance))
            continue
        seat = state.waiting[0]
        if isinstance(step, Sacrifice):
            state.apply(seat, _cheapest(state, seat))
        elif isinstance(step, React) and not (reacts and picks > 0):
            state.apply(seat, state.keys.let_pass)
        elif picks > 0 or isinstance(step, Defend):
            return _best_pick(state, seat, picks)[1]
        else:
            state.apply(seat, state.options(seat)[0])
    return state


def _best_pick(state: JackState, seat: int, picks: int) -> tuple[int, JackState]:
    """The best answer to a question within an attack, and where it leads."""
    step = state.steps[-1]
    best, outcome, best_value = 0, state, float("-inf")
    for option in state.options(seat):
        after = _after(state, seat, option)
        value = -_INERTIA if state.keys.moves[option].verb != keys.PASS else 0.0
        if isinstance(step, (Arm, Split)):
            value += _MARGIN * _spare(after)
        after = _follow(after, picks - 1, isinstance(step, React))
        value += evaluate(after, seat)
        if value > best_value:
            best, outcome, best_value = option, after, value
    return best, outcome


def _spare(state: JackState) -> int:
    """By how much the weaker strike beats its target's standing defence."""
    spare = _MOST_MARGIN
    for strike in state.ongoing().strikes:
        defence = combat.standing_defence(state, state.piece(strike.target), state.defender())
        spare = min(spare, combat.strength(state, strike) - defence)
    return spare


def _cheapest(state: JackState, seat: int) -> int:
    hand = state.rules.listed(state.side(seat).hand.cards)
    return state.keys.discard(min([(held_worth(seat, card), card.number) for card in hand])[1])


def _middling(state: JackState, draw: Chance) -> int:
    """Expect the median card of a draw, so that no plan rests on a lucky guess."""
    seat = state.mover() if draw.seat is None else draw.seat
    ranked = sorted([(held_worth(seat, state.card(card)), card) for card in draw.faces])
    return ranked[len(ranked) // 2][1]
