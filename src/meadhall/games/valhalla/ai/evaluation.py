"""The static evaluation: a seat's lead, in spaces. The weights come from self-play."""

import math
from typing import Final

from meadhall.games.valhalla.model.config import Config
from meadhall.games.valhalla.model.constants import GEBO
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import GATE, space_range
from meadhall.games.valhalla.rules.blockades import blockades
from meadhall.kernel.bitsets import has, lowest, only
from meadhall.kernel.duel import opponent

WIN: Final = 1000.0
_WAITING: Final = -6.0
_DAMAGED: Final = -6.0
_HARBOUR_HELD: Final = 5.0
_ENEMY_STOPPED: Final = 7.0
# The rearmost ship is the easiest to block, so each of its spaces counts nearly twice.
_REARMOST_SHIP_SPACE: Final = 0.8
# The scale of the logistic curve from evaluation to win chance, at the finish. Swaps undo an early
# lead, so it grows exponentially with the spaces that are left. Both are fitted to self-play.
_SCALE: Final = 4.5
_SCALE_GROWTH: Final = 35.0


def evaluate(state: ValhallaState, seat: int) -> float:
    """The value of the position to the seat. The other seat's value is its negative."""
    if state.result is not None:
        return WIN * (state.result[seat] - state.result[opponent(seat)])
    own, enemy = state.fleets[seat], state.fleets[opponent(seat)]
    return _fleet_value(state.config, own, enemy) - _fleet_value(state.config, enemy, own)


def chance_scale(left: int) -> float:
    """The lead that is worth one logit of win chance, while both fleets have so far to go."""
    return _SCALE * math.exp(left / _SCALE_GROWTH)


def spaces_left(fleet: Fleet) -> int:
    """How far all of a fleet's ships are from the gate."""
    left, spaces = GATE * fleet.waiting, fleet.held
    while spaces != 0:
        left += GATE - lowest(spaces)
        spaces &= spaces - 1
    for space in fleet.stacked:
        left += GATE - space
    return left


def _fleet_value(config: Config, own: Fleet, enemy: Fleet) -> float:
    value = own.waiting * _WAITING + own.damaged * _DAMAGED + own.home * _progress(config, GATE)
    spaces = own.held
    while spaces != 0:
        space = lowest(spaces)
        spaces -= only(space)
        value += own.count(space) * _progress(config, space)
        if has(config.harbours, space):
            value += _HARBOUR_HELD
    if own.waiting == 0:
        value += _REARMOST_SHIP_SPACE * _progress(config, lowest(own.held))
    covered = blockades(config, own)
    if covered != 0:
        within_a_throw = space_range(lowest(covered) - GEBO, lowest(covered))
        value += _ENEMY_STOPPED * (enemy.held & within_a_throw).bit_count()
    return value


def _progress(config: Config, space: int) -> int:
    """The value of a ship's space. It stops growing at the shoal.

    A ship past the shoal is sure to finish, and until it does it blocks and absorbs bad throws.
    """
    return min(space, config.shoal)
