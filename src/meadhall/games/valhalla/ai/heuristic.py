"""Picks the move that leaves the best position, following a remainder through to its end."""

from typing import Final

from meadhall.games.valhalla.ai.evaluation import evaluate
from meadhall.games.valhalla.model.constants import NONE
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.kernel.duel import opponent

# A swap brings the end no nearer, and two players who never refuse one take three times as long.
# So the bot gives up a little strength, and swaps only when that gains more than distance.
_IMPATIENCE: Final = 1.5


def heuristic_action(state: ValhallaState, seat: int) -> int:
    return _best(state, seat)[0]


def _best(state: ValhallaState, seat: int) -> tuple[int, float]:
    """The seat's best option, and what it is worth to that seat."""
    best, best_value = NONE, float("-inf")
    for option in state.options(seat):
        value = appraise(state, seat, option)
        if value > best_value:
            best, best_value = option, value
    return best, best_value


def appraise(state: ValhallaState, seat: int, option: int) -> float:
    after = state.clone()
    assert isinstance(after, ValhallaState)
    after.apply(seat, option)
    value = _best(after, seat)[1] if after.waiting else evaluate(after, seat)
    return value - _IMPATIENCE * _setback(state, after, opponent(seat))


def _setback(before: ValhallaState, after: ValhallaState, seat: int) -> int:
    """How many spaces the seat's fleet has been pushed back."""
    old, new = before.fleets[seat], after.fleets[seat]
    return 0 if old.held == new.held else sum(old.ships()) - sum(new.ships())
