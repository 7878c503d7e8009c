"""The heuristic bot: a beam search of two moves, each played through its picks."""

from typing import Final

from meadhall.games.jack.ai.evaluation import attack_prospects, end_of_turn_value, evaluate
from meadhall.games.jack.ai.values import held_value
from meadhall.games.jack.model import keys
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules import combat
from meadhall.games.jack.rules.attack import ChooseWeapons, SplitAttack
from meadhall.games.jack.rules.defence import ChooseGuards, ReactionWindow
from meadhall.games.jack.rules.piles import Sacrifice
from meadhall.games.jack.rules.turn import Turn
from meadhall.kernel.chance import Chance
from meadhall.kernel.guide import by_value

# How many picks of an attack or a defence are compared. Past that, the first is taken.
_PICKS: Final = 3
# How many of a turn's most promising moves are followed by a second move.
BEAM: Final = 4
# A move must gain this much to beat doing nothing.
_MIN_GAIN: Final = 0.02
# Each point of attack to spare makes it less likely that a spell from the hand will parry.
_MARGIN_VALUE: Final = 0.12
_MOST_MARGIN: Final = 10
# The cost of each card put back in the draw pile. Without it, two bots merge for ever.
_DELAY_PENALTY: Final = 0.1


def heuristic_action(state: JackState, seat: int, beam: int = BEAM) -> int:
    """The bot's option. `beam` is how many first moves are followed by a second."""
    step = state.steps[-1]
    if isinstance(step, Sacrifice):
        return _cheapest_discard(state, seat)
    if isinstance(step, Turn):
        return by_value(ranked_moves(state, seat, beam))[0]
    return _best_pick(state, seat, _PICKS)[0]


def ranked_moves(state: JackState, seat: int, beam: int) -> list[tuple[int, float]]:
    """Each move of a turn, with the value of the best pair of moves that it begins."""
    values = [(state.keys.end, end_of_turn_value(state, seat) + _MIN_GAIN)]
    tried = [(option, _after_move(state, seat, option)) for option in _moves(state, seat)]
    ranked = sorted([(-evaluate(after, seat), index) for index, (_, after) in enumerate(tried)])
    for rank, (_, index) in enumerate(ranked):
        option, after = tried[index]
        value = end_of_turn_value(after, seat) - _delay_penalty(state, after)
        # A second move must not build on a card that was only guessed to be drawn.
        if rank < beam and not after.side(seat).hand.cards & ~state.side(seat).hand.cards:
            for second in _moves(after, seat):
                later = _after_move(after, seat, second)
                value = max(value, evaluate(later, seat) - _delay_penalty(state, later) - _MIN_GAIN)
        else:
            value += attack_prospects(after)
        values.append((option, value))
    return values


def _delay_penalty(before: JackState, after: JackState) -> float:
    return _DELAY_PENALTY * max(0, after.draw_pile.count() - before.draw_pile.count())


def _moves(state: JackState, seat: int) -> list[int]:
    return [option for option in state.options(seat) if option != state.keys.end]


def _after_move(state: JackState, seat: int, option: int) -> JackState:
    return _finish_move(_after(state, seat, option), _PICKS, False)


def _after(state: JackState, seat: int, option: int) -> JackState:
    after = state.clone()
    assert isinstance(after, JackState)
    after.apply(seat, option)
    return after


def _finish_move(state: JackState, picks: int, reacts: bool) -> JackState:
    """Play on to the next move of the turn. An attacker expects no spell in the window."""
    while not isinstance(state.steps[-1], Turn):
        step = state.steps[-1]
        if state.chance is not None:
            state.resolve(_median_draw(state, state.chance))
            continue
        seat = state.waiting[0]
        if isinstance(step, Sacrifice):
            state.apply(seat, _cheapest_discard(state, seat))
        elif isinstance(step, ReactionWindow) and not (reacts and picks > 0):
            state.apply(seat, state.keys.let_pass)
        elif picks > 0 or isinstance(step, ChooseGuards):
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
        value = -_MIN_GAIN if state.keys.moves[option].verb != keys.PASS else 0.0
        if isinstance(step, (ChooseWeapons, SplitAttack)):
            value += _MARGIN_VALUE * _spare_attack(after)
        after = _finish_move(after, picks - 1, isinstance(step, ReactionWindow))
        value += evaluate(after, seat)
        if value > best_value:
            best, outcome, best_value = option, after, value
    return best, outcome


def _spare_attack(state: JackState) -> int:
    """By how much the weaker strike beats its target's standing defence."""
    spare = _MOST_MARGIN
    for strike in state.current_attack().strikes:
        defence = combat.standing_defence(state, state.piece(strike.target), state.defender())
        spare = min(spare, combat.strength(state, strike) - defence)
    return spare


def _cheapest_discard(state: JackState, seat: int) -> int:
    hand = state.config.listed(state.side(seat).hand.cards)
    return state.keys.discard(min([(held_value(seat, card), card.number) for card in hand])[1])


def _median_draw(state: JackState, draw: Chance) -> int:
    """The card of median value in a draw, so that no plan depends on a lucky guess."""
    seat = state.mover() if draw.seat is None else draw.seat
    ranked = sorted([(held_value(seat, state.card(card)), card) for card in draw.faces])
    return ranked[len(ranked) // 2][1]
