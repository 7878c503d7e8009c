"""The heuristic bot: a greedy search of one move, with any remainder that it leaves."""

from typing import Final

from meadhall.games.valhalla.ai.evaluation import evaluate
from meadhall.games.valhalla.model.constants import NONE
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.kernel.duel import opponent

# A swap brings the end no nearer, and two players who never refuse one take three times as long.
# So the bot gives up a little strength, and swaps only when that gains more than distance.
_SWAP_PENALTY: Final = 1.5


def heuristic_action(state: ValhallaState, seat: int) -> int:
    return _best_option(state, seat)[0]


def _best_option(state: ValhallaState, seat: int) -> tuple[int, float]:
    """The seat's best option, and what it is worth to that seat."""
    best, best_value = NONE, float("-inf")
    for option in state.options(seat):
        value = option_value(state, seat, option)
        if value > best_value:
            best, best_value = option, value
    return best, best_value


def option_value(state: ValhallaState, seat: int, option: int) -> float:
    """The value to the seat of taking an option, and then playing any remainder well."""
    after = state.clone()
    assert isinstance(after, ValhallaState)
    after.apply(seat, option)
    value = _best_option(after, seat)[1] if after.waiting else evaluate(after, seat)
    return value - _SWAP_PENALTY * _setback(state, after, opponent(seat))


def _setback(before: ValhallaState, after: ValhallaState, seat: int) -> int:
    """How many spaces the seat's fleet has been pushed back."""
    old, new = before.fleets[seat], after.fleets[seat]
    return 0 if old.held == new.held else sum(old.ships()) - sum(new.ships())
