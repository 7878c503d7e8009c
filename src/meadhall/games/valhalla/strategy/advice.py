"""Picks the move that leaves the best position, following a remainder through to its end."""

from meadhall.games.valhalla.rules.state import ValhallaState
from meadhall.games.valhalla.rules.words import NONE
from meadhall.games.valhalla.strategy.evaluation import evaluate


def advise(state: ValhallaState, seat: int) -> int:
    return _best(state, seat)[0]


def _best(state: ValhallaState, seat: int) -> tuple[int, float]:
    """The seat's best option, and what it is worth to that seat."""
    best, best_value = NONE, float("-inf")
    for option in state.options(seat):
        after = state.clone()
        assert isinstance(after, ValhallaState)
        after.apply(seat, option)
        value = _best(after, seat)[1] if after.waiting else evaluate(after, seat)
        if value > best_value:
            best, best_value = option, value
    return best, best_value
