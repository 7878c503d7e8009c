"""Trade routes (§6), and what neutrals will trade (§10). All of this is public."""

from typing import Final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NEUTRAL, NONE
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.bitsets import members

_FOOD_EXPORT: Final = 3


def lands_of(state: HelheimState, party: int) -> int:
    """Return a party's territories. A neutral has those of its own that are free."""
    if party < NEUTRAL:
        return state.powers[party].lands
    free = 0
    for land in state.map.nations[party - NEUTRAL].lands:
        if state.world.control[land] == NONE:
            free |= 1 << land
    return free


def export_of(state: HelheimState, nation: int) -> int:
    """Return what a neutral nation sells; NONE if it is a power's, or its home is not free."""
    home = state.map.nations[nation].home
    if state.world.control[home] != NONE or state.party(nation) < NEUTRAL:
        return NONE
    return main_export(state.yield_of(home))


def main_export(yields: constants.Goods) -> int:
    """Return the export of a home with these yields: plentiful Food, or its largest other yield."""
    most = max(yields[constants.IRON :])
    return (
        constants.FOOD
        if yields[constants.FOOD] >= _FOOD_EXPORT or not most
        else yields.index(most, 1)
    )


def has_land_route(state: HelheimState, one: int, other: int) -> bool:
    """Whether a short enough path joins two parties, avoiding the enemies of both (R27)."""
    why_unavailable = 0
    for seat, power in enumerate(state.powers):
        if power.hostile and (state.is_hostile(seat, one) or state.is_hostile(seat, other)):
            why_unavailable |= power.lands
    goal, reached = lands_of(state, other), lands_of(state, one)
    edge = reached
    for _ in range(state.config.numbers.land_route + 1):
        edge = state.map.around(edge) & ~reached
        if edge & goal:
            return True
        reached |= edge
        edge &= ~why_unavailable
    return False


def has_coast(state: HelheimState, party: int, zone: int) -> bool:
    return state.map.is_zone(zone) and state.map.shores[zone] & lands_of(state, party) != 0


def coasts(state: HelheimState, party: int) -> list[int]:
    """List the zones on which a party controls a coast."""
    lands = lands_of(state, party)
    return [zone for zone in state.map.zones if state.map.shores[zone] & lands]


def is_open(state: HelheimState, agreement: Agreement) -> bool:
    """Whether a trade's route exists."""
    if agreement.route == constants.BY_LAND:
        return has_land_route(state, agreement.first, agreement.second)
    if agreement.route == constants.BY_SEA:
        has_start = has_coast(state, agreement.first, agreement.zones[0])
        return has_start and has_coast(state, agreement.second, agreement.zones[-1])
    return True


def is_blockaded(state: HelheimState, party: int) -> bool:
    """Whether a party has a coast on a blockaded zone."""
    for land in members(lands_of(state, party)):
        zone = state.map.coast[land]
        if zone != NONE and state.world.blockaders[zone]:
            return True
    return False


def is_cut_off(state: HelheimState, agreement: Agreement) -> bool:
    """Whether a blockade stops this delivery: it goes by sea, and a party is blockaded (§8)."""
    if agreement.route != constants.BY_SEA:
        return False
    return is_blockaded(state, agreement.first) or is_blockaded(state, agreement.second)


def convoys(state: HelheimState, seat: int) -> list[Agreement]:
    """List this round's sea deliveries that pass a fleet of this seat, sorted by party."""
    passing = [
        (agreement.first, agreement.second, index)
        for index, agreement in enumerate(state.agreements)
        if agreement.route == constants.BY_SEA and _passes(state, agreement, seat)
    ]
    return [state.agreements[index] for _, _, index in sorted(passing)]


def _passes(state: HelheimState, agreement: Agreement, seat: int) -> bool:
    for zone in agreement.zones:
        if state.world.afloat(zone) >> seat & 1:
            return is_open(state, agreement) and not is_cut_off(state, agreement)
    return False
