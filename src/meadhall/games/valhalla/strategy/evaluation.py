"""What a position is worth to a seat, in spaces of lead."""

from typing import Final

from meadhall.games.valhalla.rules.blockades import blockades
from meadhall.games.valhalla.rules.state import Fleet, ValhallaState
from meadhall.games.valhalla.rules.track import GATE, has, lowest, only, stretch
from meadhall.games.valhalla.rules.words import GEBO, opponent

WIN: Final = 1000.0
W: Final[list[float]] = [6.0, 6.0, 1.0, 1.5, 2.0, 1.0, 1.0, 0.0, 0.5, 1.0, 0.0, 0.0]


def evaluate(state: ValhallaState, seat: int) -> float:
    if state.result is not None:
        return WIN * (state.result[seat] - state.result[opponent(seat)])
    own, enemy = state.fleets[seat], state.fleets[opponent(seat)]
    return _worth(state, own, enemy) - _worth(state, enemy, own)


def _worth(state: ValhallaState, own: Fleet, enemy: Fleet) -> float:
    rules = state.rules
    worth = own.home * (GATE + W[0] + W[7]) - own.damaged * W[1] - own.waiting * W[10]
    spaces = own.held
    while spaces != 0:
        space = lowest(spaces)
        spaces -= only(space)
        value = float(space)
        if space > rules.shoal:
            value += W[0]
        elif space >= rules.shoal - GEBO:
            value -= W[2]
        if space <= 12:
            value -= W[11]
        worth += value * own.count(space)
        if not has(rules.harbours, space) and space > 1:
            worth -= W[8] * (enemy.held & stretch(max(1, space - GEBO), space - 1)).bit_count()
    walls = blockades(rules, own)
    if walls != 0:
        behind = enemy.held & stretch(1, lowest(walls))
        worth += W[3] * behind.bit_count() + W[5] * (behind >> (lowest(walls) - 4)).bit_count()
    if has(own.held, rules.shipyard):
        worth += W[4] * (enemy.held & stretch(rules.shipyard, rules.shoal)).bit_count()
    if own.held != 0 and own.waiting == 0:
        worth -= W[6] * 0.1 * min(lowest(own.held), rules.shoal)
    worth += W[9] * (own.held & rules.harbours).bit_count()
    return worth
