"""A heuristic nation's ships: they carry armies to free or weak coasts, and blockade Ĉiaro."""

from typing import Final

from meadhall.games.helheim.ai.context import BotContext, Intent, choose_armies
from meadhall.games.helheim.ai.land import (
    food_to_spare,
    idle,
    is_alarmed,
    marches_to_enemy,
    may_fight,
    strength_needed,
)
from meadhall.games.helheim.model.constants import CARRACK, GALLEY, GOLD, NONE, TIMBER, WARSHIP
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.market import BUY
from meadhall.games.helheim.rules.orders.build import BUILD_PORT, BUILD_SHIP, REPAIR
from meadhall.games.helheim.rules.orders.land import entry_warning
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

_MOST_SHIPS: Final = 4
# The least Timber with which the bot considers a ship.
_SHIP_TIMBER: Final = 3


def _fleet_dice(context: BotContext, zone: int, seat: int) -> int:
    return sum(
        [context.state.config.units[ship.kind].dice for ship in context.world.fleet(zone, seat)]
    )


def _is_outgunned(context: BotContext, zone: int) -> bool:
    """Whether war with Ĉiaro is near, and its ships in this zone have more dice than the seat's."""
    own: int = sum([context.state.config.units[v.ship.kind].dice for v in context.plan.ships])
    return is_alarmed(context) and _fleet_dice(context, zone, context.gm) > own


def _own_ports(context: BotContext, zone: int) -> list[int]:
    lands = members(context.power.lands & context.world.ports & context.map.shores[zone])
    return [context.map.port(land) for land in lands]


def repair(context: BotContext) -> Intent | None:
    """Take a fleet with a damaged ship to its nearest Port, and repair the ship there."""
    game_map, plan = context.map, context.plan
    shipyards = members(context.power.lands & context.world.ports)
    for ship_plan in plan.ships if shipyards else []:
        if not ship_plan.ship.damaged or ship_plan.at < 0:
            continue
        at, intent = ship_plan.at, context.if_legal(REPAIR, [ship_plan.start, ship_plan.ship.kind])
        if intent is None and at == game_map.zone_of(at) and any(movable(plan, at)):
            shipyard = min(
                [(game_map.distance[at][game_map.coast[land]], land) for land in shipyards]
            )[1]
            if game_map.coast[shipyard] == at:
                intent = context.if_legal(DOCK, [at, game_map.port(shipyard)] + movable(plan, at))
            else:
                step = game_map.toward(at, game_map.coast[shipyard])
                intent = context.if_legal(SAIL, [at, step] + movable(plan, at))
        if intent is not None:
            return intent
    return None


def give_free_orders(context: BotContext) -> Intent | None:
    """Give an order that costs no points: take shelter, put out again, or lift a blockade."""
    for ship_plan in context.plan.ships:
        at, ship = ship_plan.at, ship_plan.ship
        if ship_plan.path or not ship_plan.can_move:
            continue
        zone = context.map.zone_of(at)
        should_shelter = _is_outgunned(context, zone) or ship.damaged
        if at != zone and not should_shelter:
            return context.if_legal(PUT_OUT, [at, zone] + movable(context.plan, at))
        if at == zone and should_shelter and _own_ports(context, zone):
            return context.if_legal(
                DOCK, [zone, _own_ports(context, zone)[0]] + movable(context.plan, zone)
            )
    for zone in context.map.zones:
        is_own = has(context.world.blockaders[zone], context.seat)
        if (
            is_own
            and not _is_worth_blockading(context, zone)
            and not context.plan.count(LIFT.option, zone)
        ):
            return context.if_legal(LIFT, [zone])
    return None


def _is_worth_blockading(context: BotContext, zone: int) -> bool:
    """Whether a blockade here would stop Ĉiaro's sea trade, and not the seat's own."""
    is_own_coast = trade_routes.has_coast(context.state, context.seat, zone)
    return trade_routes.has_coast(context.state, context.gm, zone) and not is_own_coast


def _landing(context: BotContext, zone: int) -> Intent | None:
    """Land on a weak coast of Ĉiaro's, on a free one, or among friends at the front."""
    state, marches = context.state, marches_to_enemy(context)
    choices: list[tuple[int, int]] = []
    for coast in members(context.map.shores[zone]):
        host, size = (
            context.world.control[coast],
            sum(LAND.available(state, context.plan, [zone, coast])),
        )
        if host == context.gm and may_fight(context) and context.sees(coast):
            if size + len(context.plan.ships) // 2 >= strength_needed(context, coast):
                choices.append((0, coast))
        elif host == NONE and not context.staying[coast]:
            choices.append((1, coast))
        elif marches[coast] == 1 and state.is_welcome(context.seat, coast) and host != context.seat:
            choices.append((2, coast))
    if not choices:
        return None
    coast = min(choices)[1]
    party = LAND.available(state, context.plan, [zone, coast])
    return context.if_legal(
        LAND, [zone, coast] + (choose_armies(party, 1) if min(choices)[0] == 1 else party)
    )


def _sail_toward_ciaro(context: BotContext, zone: int) -> Intent | None:
    """Sail one zone a round toward Ĉiaro's nearest coast."""
    goals, game_map = trade_routes.coasts(context.state, context.gm), context.map
    if not goals or zone in goals or context.plan.given(SAIL.option):
        return None
    step = game_map.toward(zone, game_map.nearest(zone, goals))
    is_war = context.world.control[step] == context.gm and may_fight(context)
    if entry_warning(context.state, context.plan, step) and not (
        is_war and len(context.plan.ships) > 2
    ):
        return None
    return context.if_legal(SAIL, [zone, step] + movable(context.plan, zone))


def order_fleets(context: BotContext) -> Intent | None:
    """Give a fleet at sea its next order: land, embark, sail or blockade."""
    state, plan = context.state, context.plan
    for zone in context.map.zones if plan.ships else []:
        fleet = movable(plan, zone)
        if not any(fleet):
            continue
        is_loaded = any(fleet[3:])
        intent = _landing(context, zone) if is_loaded else None
        for coast in members(context.map.shores[zone] & context.power.lands):
            count = min(idle(context, coast), EMBARK.room(state, plan, [coast, zone]))
            if intent is None and count and not plan.given(EMBARK.option):
                party = choose_armies(EMBARK.available(state, plan, [coast]), count)
                intent = context.if_legal(EMBARK, [coast, zone] + party)
        is_ready = is_loaded or (sum(fleet) > 1 and may_fight(context))
        intent = intent or (_sail_toward_ciaro(context, zone) if is_ready else None)
        if intent is None and may_fight(context) and _is_worth_blockading(context, zone):
            intent = context.if_legal(BLOCKADE, [zone])
        if intent is not None:
            return intent
    return None


def build(context: BotContext) -> Intent | None:
    """Build one ship a round, a Carrack first and then Warships; or a Port, if there is none."""
    plan, ships = context.plan, len(context.plan.ships)
    if ships >= _MOST_SHIPS or food_to_spare(context) < 1:
        return None
    shipyards = members(context.power.lands & context.world.ports)
    if plan.stock[TIMBER] < _SHIP_TIMBER:
        is_rich = plan.stock[GOLD] >= 2 * _SHIP_TIMBER and plan.points > 0 and len(shipyards) > 0
        is_wanted = is_rich and not plan.given(BUILD_SHIP.option)
        return (
            context.if_legal(BUY, [TIMBER, _SHIP_TIMBER - plan.stock[TIMBER]])
            if is_wanted
            else None
        )
    if not shipyards:
        coasts = [land for land in context.lands if context.map.coast[land] != NONE]
        is_wanted = len(coasts) > 0 and not plan.given(BUILD_PORT.option)
        return context.if_legal(BUILD_PORT, [coasts[0]]) if is_wanted else None
    if plan.given(BUILD_SHIP.option):
        return None
    shipyard, zone = shipyards[0], context.map.coast[shipyards[0]]
    kind = CARRACK if not ships else GALLEY if ships == _MOST_SHIPS - 1 else WARSHIP
    berth = context.map.port(shipyard) if _is_outgunned(context, zone) else zone
    return context.if_legal(BUILD_SHIP, [shipyard, kind, berth])
