"""Counts units in the form that events carry, so that a board can animate them."""

from meadhall.games.helheim.model.constants import UNITS
from meadhall.games.helheim.model.state import HelheimState

Counts = dict[str, dict[str, int]]


def units_at(state: HelheimState, place: int) -> Counts:
    """Count each seat's armies in a territory, or its ships in a zone or Port."""
    if state.map.is_land(place):
        units = [(army.seat, army.kind) for army in state.world.armies[place]]
    else:
        units = [(ship.seat, ship.kind) for ship in state.world.ships[place]]
    counts: Counts = {}
    for seat, kind in units:
        own = counts.setdefault(str(seat), {})
        own[UNITS[kind]] = own.get(UNITS[kind], 0) + 1
    return counts


def units_gone(before: Counts, after: Counts) -> Counts:
    """Count the units that were there before, and are not there now."""
    gone: Counts = {}
    for seat, own in before.items():
        for kind, count in own.items():
            lost = count - after.get(seat, {}).get(kind, 0)
            if lost:
                gone.setdefault(seat, {})[kind] = lost
    return gone
