"""What a position is worth to a seat, in spaces of lead. The weights come from self-play."""

from typing import Final

from meadhall.games.valhalla.model.config import Rules
from meadhall.games.valhalla.model.constants import GEBO
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import GATE, stretch
from meadhall.games.valhalla.rules.blockades import blockades
from meadhall.kernel.bitsets import has, lowest, only
from meadhall.kernel.duel import opponent

WIN: Final = 1000.0
_WAITING: Final = -6.0
_DAMAGED: Final = -6.0
_HARBOUR_HELD: Final = 5.0
_ENEMY_STOPPED: Final = 7.0
# A straggler is the easiest ship to block, so each of its spaces counts nearly twice.
_STRAGGLER_SPACE: Final = 0.8


def evaluate(state: ValhallaState, seat: int) -> float:
    """The other seat's value is the negative of this one."""
    if state.result is not None:
        return WIN * (state.result[seat] - state.result[opponent(seat)])
    own, enemy = state.fleets[seat], state.fleets[opponent(seat)]
    return _worth(state.rules, own, enemy) - _worth(state.rules, enemy, own)


def _worth(rules: Rules, own: Fleet, enemy: Fleet) -> float:
    worth = own.waiting * _WAITING + own.damaged * _DAMAGED + own.home * _progress(rules, GATE)
    spaces = own.held
    while spaces != 0:
        space = lowest(spaces)
        spaces -= only(space)
        worth += own.count(space) * _progress(rules, space)
        if has(rules.harbours, space):
            worth += _HARBOUR_HELD
    if own.waiting == 0:
        worth += _STRAGGLER_SPACE * _progress(rules, lowest(own.held))
    walls = blockades(rules, own)
    if walls != 0:
        within_a_throw = stretch(lowest(walls) - GEBO, lowest(walls))
        worth += _ENEMY_STOPPED * (enemy.held & within_a_throw).bit_count()
    return worth


def _progress(rules: Rules, space: int) -> int:
    """A ship past the shoal is as good as home: while it lingers, it blocks and uses bad throws."""
    return min(space, rules.shoal)
