"""Trade routes (§6), and what neutrals will trade (§10). All of this is public."""

from typing import Final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NEUTRAL, NONE
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.bitsets import members

_FOOD_EXPORT: Final = 3


def lands_of(state: HelheimState, party: int) -> int:
    """A neutral has those of its territories that are free."""
    if party < NEUTRAL:
        return state.powers[party].lands
    free = 0
    for land in state.atlas.nations[party - NEUTRAL].lands:
        if state.world.control[land] == NONE:
            free |= 1 << land
    return free


def export_of(state: HelheimState, nation: int) -> int:
    """What a neutral nation sells; NONE if it is a power's, or its home is not free."""
    home = state.atlas.nations[nation].home
    if state.world.control[home] != NONE or state.party(nation) < NEUTRAL:
        return NONE
    return staple(state.yield_of(home))


def staple(yields: constants.Goods) -> int:
    most = max(yields[constants.IRON :])
    return (
        constants.FOOD
        if yields[constants.FOOD] >= _FOOD_EXPORT or not most
        else yields.index(most, 1)
    )


def has_land_route(state: HelheimState, one: int, other: int) -> bool:
    why_unavailable = 0
    for seat, power in enumerate(state.powers):
        if power.hostile and (state.is_hostile(seat, one) or state.is_hostile(seat, other)):
            why_unavailable |= power.lands
    goal, reached = lands_of(state, other), lands_of(state, one)
    edge = reached
    for _ in range(state.rules.numbers.land_route + 1):
        edge = state.atlas.around(edge) & ~reached
        if edge & goal:
            return True
        reached |= edge
        edge &= ~why_unavailable
    return False


def has_coast(state: HelheimState, party: int, zone: int) -> bool:
    return state.atlas.is_zone(zone) and state.atlas.shores[zone] & lands_of(state, party) != 0


def coasts(state: HelheimState, party: int) -> list[int]:
    """The zones on which a party controls a coast."""
    lands = lands_of(state, party)
    return [zone for zone in state.atlas.zones if state.atlas.shores[zone] & lands]


def is_open(state: HelheimState, deal: Agreement) -> bool:
    """Whether a trade's route exists."""
    if deal.route == constants.BY_LAND:
        return has_land_route(state, deal.first, deal.second)
    if deal.route == constants.BY_SEA:
        has_start = has_coast(state, deal.first, deal.zones[0])
        return has_start and has_coast(state, deal.second, deal.zones[-1])
    return True


def is_blockaded(state: HelheimState, party: int) -> bool:
    for land in members(lands_of(state, party)):
        zone = state.atlas.coast[land]
        if zone != NONE and state.world.blockaders[zone]:
            return True
    return False


def is_cut_off(state: HelheimState, deal: Agreement) -> bool:
    """§8: a blockade stops every sea delivery of a nation with a coast on its zone."""
    if deal.route != constants.BY_SEA:
        return False
    return is_blockaded(state, deal.first) or is_blockaded(state, deal.second)


def convoys(state: HelheimState, seat: int) -> list[Agreement]:
    """This round's sea deliveries that pass a fleet of this seat, in order of their parties."""
    passing = [
        (deal.first, deal.second, index)
        for index, deal in enumerate(state.agreements)
        if deal.route == constants.BY_SEA and _passes(state, deal, seat)
    ]
    return [state.agreements[index] for _, _, index in sorted(passing)]


def _passes(state: HelheimState, deal: Agreement, seat: int) -> bool:
    for zone in deal.zones:
        if state.world.afloat(zone) >> seat & 1:
            return is_open(state, deal) and not is_cut_off(state, deal)
    return False
