"""A heuristic nation's ships: they carry armies to free or weakly held coasts, and harry Ĉiaro."""

from typing import Final

from meadhall.games.helheim.ai import land as general
from meadhall.games.helheim.ai.context import Intent, Mind, pick
from meadhall.games.helheim.model.constants import CARRACK, GALLEY, GOLD, NONE, TIMBER, WARSHIP
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.market import BUY
from meadhall.games.helheim.rules.orders.build import BUILD_PORT, BUILD_SHIP, REPAIR
from meadhall.games.helheim.rules.orders.land import trespass
from meadhall.games.helheim.rules.orders.sea import (
    BLOCKADE,
    DOCK,
    EMBARK,
    LAND,
    LIFT,
    PUT_OUT,
    SAIL,
    movable,
)
from meadhall.kernel.bitsets import has, members

_NAVY: Final = 4
# The Timber that it takes to think of a ship.
_HULL: Final = 3


def _guns(mind: Mind, zone: int, seat: int) -> int:
    return sum([mind.state.rules.units[ship.kind].dice for ship in mind.world.fleet(zone, seat)])


def _is_outgunned(mind: Mind, zone: int) -> bool:
    """By Ĉiaro's ships in a zone that is in sight, once war with Ĉiaro is near."""
    own: int = sum([mind.state.rules.units[v.ship.kind].dice for v in mind.plan.vessels])
    return general.is_alarmed(mind) and _guns(mind, zone, mind.gm) > own


def _own_ports(mind: Mind, zone: int) -> list[int]:
    lands = members(mind.power.lands & mind.world.ports & mind.atlas.shores[zone])
    return [mind.atlas.port(land) for land in lands]


def mend(mind: Mind) -> Intent | None:
    """A fleet with a damaged prize makes for its nearest Port, and repairs it there."""
    atlas, plan = mind.atlas, mind.plan
    yards = members(mind.power.lands & mind.world.ports)
    for vessel in plan.vessels if yards else []:
        if not vessel.ship.damaged or vessel.at < 0:
            continue
        at, intent = vessel.at, mind.wish(REPAIR, [vessel.start, vessel.ship.kind])
        if intent is None and at == atlas.zone_of(at) and any(movable(plan, at)):
            yard = min([(atlas.distance[at][atlas.coast[land]], land) for land in yards])[1]
            if atlas.coast[yard] == at:
                intent = mind.wish(DOCK, [at, atlas.port(yard)] + movable(plan, at))
            else:
                step = atlas.toward(at, atlas.coast[yard])
                intent = mind.wish(SAIL, [at, step] + movable(plan, at))
        if intent is not None:
            return intent
    return None


def tend(mind: Mind) -> Intent | None:
    """What costs no points: taking shelter, coming out again, and lifting a blockade."""
    for vessel in mind.plan.vessels:
        at, ship = vessel.at, vessel.ship
        if vessel.path or not vessel.can_move:
            continue
        zone = mind.atlas.zone_of(at)
        should_shelter = _is_outgunned(mind, zone) or ship.damaged
        if at != zone and not should_shelter:
            return mind.wish(PUT_OUT, [at, zone] + movable(mind.plan, at))
        if at == zone and should_shelter and _own_ports(mind, zone):
            return mind.wish(DOCK, [zone, _own_ports(mind, zone)[0]] + movable(mind.plan, zone))
    for zone in mind.atlas.zones:
        is_own = has(mind.world.blockaders[zone], mind.seat)
        if is_own and not _is_worth_closing(mind, zone) and not mind.plan.count(LIFT.option, zone):
            return mind.wish(LIFT, [zone])
    return None


def _is_worth_closing(mind: Mind, zone: int) -> bool:
    """A blockade also stops the sea trade of the blockader, if it has a coast there."""
    is_own_coast = trade_routes.has_coast(mind.state, mind.seat, zone)
    return trade_routes.has_coast(mind.state, mind.gm, zone) and not is_own_coast


def _landing(mind: Mind, zone: int) -> Intent | None:
    """On a weak coast of Ĉiaro's, on a free one, or among friends at the front."""
    state, marches = mind.state, general.marches_to_ciaro(mind)
    choices: list[tuple[int, int]] = []
    for coast in members(mind.atlas.shores[zone]):
        host, size = mind.world.control[coast], sum(LAND.available(state, mind.plan, [zone, coast]))
        if host == mind.gm and general.may_fight(mind) and mind.sees(coast):
            if size + len(mind.plan.vessels) // 2 >= general.strength_needed(mind, coast):
                choices.append((0, coast))
        elif host == NONE and not mind.staying[coast]:
            choices.append((1, coast))
        elif marches[coast] == 1 and state.is_welcome(mind.seat, coast) and host != mind.seat:
            choices.append((2, coast))
    if not choices:
        return None
    coast = min(choices)[1]
    party = LAND.available(state, mind.plan, [zone, coast])
    return mind.wish(LAND, [zone, coast] + (pick(party, 1) if min(choices)[0] == 1 else party))


def _voyage(mind: Mind, zone: int) -> Intent | None:
    """One zone a round toward Ĉiaro's nearest coast."""
    goals, atlas = trade_routes.coasts(mind.state, mind.gm), mind.atlas
    if not goals or zone in goals or mind.plan.given(SAIL.option):
        return None
    step = atlas.toward(zone, atlas.nearest(zone, goals))
    is_war = mind.world.control[step] == mind.gm and general.may_fight(mind)
    if trespass(mind.state, mind.plan, step) and not (is_war and len(mind.plan.vessels) > 2):
        return None
    return mind.wish(SAIL, [zone, step] + movable(mind.plan, zone))


def cruise(mind: Mind) -> Intent | None:
    state, plan = mind.state, mind.plan
    for zone in mind.atlas.zones if plan.vessels else []:
        fleet = movable(plan, zone)
        if not any(fleet):
            continue
        is_loaded = any(fleet[3:])
        intent = _landing(mind, zone) if is_loaded else None
        for coast in members(mind.atlas.shores[zone] & mind.power.lands):
            count = min(general.idle(mind, coast), EMBARK.room(state, plan, [coast, zone]))
            if intent is None and count and not plan.given(EMBARK.option):
                party = pick(EMBARK.available(state, plan, [coast]), count)
                intent = mind.wish(EMBARK, [coast, zone] + party)
        is_ready = is_loaded or (sum(fleet) > 1 and general.may_fight(mind))
        intent = intent or (_voyage(mind, zone) if is_ready else None)
        if intent is None and general.may_fight(mind) and _is_worth_closing(mind, zone):
            intent = mind.wish(BLOCKADE, [zone])
        if intent is not None:
            return intent
    return None


def build(mind: Mind) -> Intent | None:
    """A Carrack first and then Warships, one a round; and a Port, for a nation that has none."""
    plan, ships = mind.plan, len(mind.plan.vessels)
    if ships >= _NAVY or general.food_to_spare(mind) < 1:
        return None
    yards = members(mind.power.lands & mind.world.ports)
    if plan.stock[TIMBER] < _HULL:
        is_rich = plan.stock[GOLD] >= 2 * _HULL and plan.points > 0 and len(yards) > 0
        is_wanted = is_rich and not plan.given(BUILD_SHIP.option)
        return mind.wish(BUY, [TIMBER, _HULL - plan.stock[TIMBER]]) if is_wanted else None
    if not yards:
        coasts = [land for land in mind.lands if mind.atlas.coast[land] != NONE]
        is_wanted = len(coasts) > 0 and not plan.given(BUILD_PORT.option)
        return mind.wish(BUILD_PORT, [coasts[0]]) if is_wanted else None
    if plan.given(BUILD_SHIP.option):
        return None
    yard, zone = yards[0], mind.atlas.coast[yards[0]]
    kind = CARRACK if not ships else GALLEY if ships == _NAVY - 1 else WARSHIP
    berth = mind.atlas.port(yard) if _is_outgunned(mind, zone) else zone
    return mind.wish(BUILD_SHIP, [yard, kind, berth])
