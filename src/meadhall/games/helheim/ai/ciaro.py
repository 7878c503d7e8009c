"""The automatic Game Master (§11). It reads only what Ĉiaro can see, and the clock."""

from collections.abc import Callable
from typing import Final

from meadhall.games.helheim.ai.context import Intent, Mind, pick
from meadhall.games.helheim.ai.land import convert
from meadhall.games.helheim.ai.naval import mend
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import FOOD, GOLD, IRON, NEUTRAL, NONE, WAR_ROUND
from meadhall.games.helheim.model.pieces import Offer
from meadhall.games.helheim.rules.diplomacy.phase import GIFT
from meadhall.games.helheim.rules.diplomacy.proposals import PROPOSE
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.market import BUY
from meadhall.games.helheim.rules.orders.build import BUILD_SHIP, FORTIFY, RECRUIT
from meadhall.games.helheim.rules.orders.land import MARCH
from meadhall.games.helheim.rules.orders.sea import BLOCKADE, EMBARK, LAND, PUT_OUT, SAIL, movable
from meadhall.kernel.bitsets import has, members

_SEA_POINTS: Final = 2

# Diplomacy


def _is_agreeable(mind: Mind, offer: Offer) -> bool:
    state, deal, gm = mind.state, offer.deal, mind.gm
    if deal.second >= NEUTRAL:
        return True  # A human GM had been answering for the neutrals, and every such offer is fair.
    if offer.dissolves or deal.broker == gm:
        return False
    partner = deal.partner(gm)
    if deal.kind == constants.TRIBUTE:
        return deal.second == gm and deal.goods[0][GOLD] >= state.rules.ciaro.ultimatum_gold
    if partner == state.mark or state.stage() != constants.COURTING:
        return False
    if deal.kind == constants.TRADE:
        return sum(deal.given_by(partner)) >= sum(deal.given_by(gm))
    return deal.kind == constants.NAP and deal.last_round < state.plot[WAR_ROUND] + 2


def answer(mind: Mind) -> Intent | None:
    for offer in mind.offers():
        return mind.reply(offer, _is_agreeable(mind, offer))
    return None


def court(mind: Mind) -> Intent | None:
    state = mind.state
    if state.stage() != constants.COURTING or mind.power.dealings.gifted:
        return None
    others = [seat for seat in state.players() if seat != state.mark]
    gaps = [mind.gap(seat, state.mark) for seat in others]
    return mind.wish(GIFT, [state.nation(others[gaps.index(min(gaps))]), 1]) if others else None


def threaten(mind: Mind) -> Intent | None:
    state, ciaro = mind.state, mind.state.rules.ciaro
    if state.round < state.plot[WAR_ROUND] - 1 or state.is_hostile(mind.gm, state.mark):
        return None
    if mind.has_approached(constants.DEMAND_TRIBUTE, state.mark):
        return None
    demand = [constants.DEMAND_TRIBUTE, state.nation(state.mark), ciaro.ultimatum_gold]
    return mind.wish(PROPOSE, demand + [ciaro.ultimatum_rounds, state.keys.nobody, 0])


# Mobilization


def _spare(mind: Mind, land: int) -> int:
    kept = mind.state.rules.ciaro.home_guard if land == mind.state.rules.capital else 1
    return max(0, mind.free[land] - kept) if has(mind.power.lands, land) else 0


def _is_fair_game(mind: Mind, land: int) -> bool:
    state, host = mind.state, mind.world.control[land]
    if host == NONE:
        return True
    if host == mind.gm or (mind.is_bound_to(host) and state.stage() != constants.SURGE):
        return False
    if state.is_welcome(mind.gm, land):
        return False
    return state.stage() != constants.COURTING or state.is_hostile(mind.gm, host)


def _ranked(mind: Mind, lands: int) -> list[int]:
    """The weakest first, then the mark's, and then those that the agenda prefers."""
    state, ranks = mind.state, []
    for land in members(lands):
        if _is_fair_game(mind, land):
            host, agenda = mind.world.control[land], state.plot[constants.AGENDA]
            is_home = host != NONE and mind.atlas.nations[state.nation(host)].home == land
            is_coast = mind.atlas.coast[land] != NONE
            is_liked = (agenda == constants.SEAS and is_coast) or (
                agenda == constants.CROWNS and is_home
            )
            ranks.append(
                (mind.defence(land) * 4 + 2 * int(host != state.mark) + int(not is_liked), land)
            )
    return [land for _, land in sorted(ranks)]


def _needed(mind: Mind, land: int) -> int:
    return (3 * mind.defence(land) + 1) // 2 + 1


def _frontier(mind: Mind) -> int:
    return mind.atlas.around(mind.power.lands) & ~mind.power.lands


def attack(mind: Mind) -> Intent | None:
    ciaro, targets = mind.state.rules.ciaro, _ranked(mind, _frontier(mind))
    points = mind.plan.points - ciaro.reserve
    if points <= 0:
        return None
    begun = [land for land in targets if mind.staying[land]]
    # An attack from two sides is finished before another is begun.
    unfinished = [
        t for t in begun if mind.world.control[t] != NONE and mind.staying[t] < _needed(mind, t)
    ]
    is_sated = len(begun) >= ciaro.stages[mind.state.stage()].targets
    for land in unfinished + ([] if is_sated else [land for land in targets if land not in begun]):
        stacks = sorted([(-_spare(mind, near), near) for near in mind.atlas.links[land]])
        spare, start = -stacks[0][0], stacks[0][1]
        if not spare:
            continue
        if mind.world.control[land] == NONE:
            return mind.march(start, land, (spare + 1) // 2)
        second = -stacks[1][0] if len(stacks) > 1 and points > 1 else 0
        if spare + second + mind.staying[land] >= _needed(mind, land):
            return mind.march(start, land, spare)
    return None


def reinforce(mind: Mind) -> Intent | None:
    """Once a round, the largest stack that has no frontier goes toward one."""
    atlas, own = mind.atlas, mind.power.lands
    if any([has(own, args[1]) for args in mind.plan.given(MARCH.option)]):  # noqa: C419
        return None
    front = [land for land in mind.lands if atlas.near[land] & ~own]
    stacks = sorted([(-_spare(mind, land), land) for land in mind.lands if land not in front])
    if not stacks or not front or -stacks[0][0] < 2:
        return None
    start = stacks[0][1]
    goal = atlas.nearest(start, front)
    return mind.march(start, atlas.toward(start, goal), -stacks[0][0])


def put_to_sea(mind: Mind) -> Intent | None:
    state, plan = mind.state, mind.plan
    verbs = [BUILD_SHIP.option, LAND.option, EMBARK.option, SAIL.option, BLOCKADE.option]
    spent = len([order for order in plan.orders if order.verb in verbs])
    if state.plot[constants.AGENDA] != constants.SEAS or spent >= _SEA_POINTS:
        return None
    yards = members(mind.power.lands & mind.world.ports)
    if yards and len(plan.vessels) < state.rules.ciaro.navy and not plan.given(BUILD_SHIP.option):
        built = mind.wish(BUILD_SHIP, [yards[0], constants.WARSHIP, mind.atlas.coast[yards[0]]])
        if built is not None:
            return built
    if state.stage() == constants.COURTING:
        return None
    for port in [mind.atlas.port(land) for land in yards]:
        if any(movable(plan, port)):
            return mind.wish(PUT_OUT, [port, mind.atlas.zone_of(port)] + movable(plan, port))
    for zone in mind.atlas.zones:
        intent = _raid_from(mind, zone) if any(movable(plan, zone)) else None
        if intent is not None:
            return intent
    return None


def _raid_from(mind: Mind, zone: int) -> Intent | None:
    state, plan, atlas = mind.state, mind.plan, mind.atlas
    in_sight = sum([1 << land for land in members(atlas.shores[zone]) if mind.sees(land)])
    for coast in _ranked(mind, in_sight):
        party = LAND.available(state, plan, [zone, coast])
        if sum(party) >= (1 if mind.world.control[coast] == NONE else _needed(mind, coast)):
            return mind.wish(LAND, [zone, coast] + party)
    for coast in members(atlas.shores[zone] & mind.power.lands):
        count = min(_spare(mind, coast), EMBARK.room(state, plan, [coast, zone]))
        if count:
            party = pick(EMBARK.available(state, plan, [coast]), count)
            return mind.wish(EMBARK, [coast, zone] + party)
    goals = trade_routes.coasts(state, state.mark)
    if not goals or zone in goals:
        return mind.wish(BLOCKADE, [zone]) if goals else None
    step = atlas.toward(zone, atlas.nearest(zone, goals))
    return mind.wish(SAIL, [zone, step] + movable(plan, zone))


def recruit(mind: Mind) -> Intent | None:
    rules, stock = mind.state.rules, mind.plan.stock
    count = min(rules.ciaro.levy, mind.income[FOOD] + stock[FOOD] // 3 - mind.upkeep)
    if count <= 0 or not mind.plan.points or not mind.lands:
        return None
    price = rules.units[constants.INFANTRY].cost[IRON]
    if stock[IRON] < count * price and stock[GOLD]:
        return mind.wish(BUY, [IRON, min(stock[GOLD], count * price - stock[IRON])])
    land = rules.capital
    if mind.staying[land] >= rules.ciaro.home_guard or not has(mind.power.lands, land):
        land = _staging_post(mind)
    return mind.wish(RECRUIT, [land, constants.INFANTRY, min(count, stock[IRON] // max(1, price))])


def _staging_post(mind: Mind) -> int:
    """The strongest territory beside the best target that is left."""
    for target in _ranked(mind, _frontier(mind)):
        if not mind.staying[target]:
            posts = members(mind.atlas.near[target] & mind.power.lands)
            return min([(-mind.staying[land], land) for land in posts])[1]
    return mind.lands[0]


def fortify(mind: Mind) -> Intent | None:
    threats: list[tuple[int, int]] = []
    for land in mind.lands:
        if not mind.world.walls[land] and not mind.plan.count(FORTIFY.option, land):
            near = [army for other in mind.atlas.links[land] for army in mind.world.armies[other]]
            threats.append((-len([a for a in near if has(mind.power.hostile, a.seat)]), land))
    return mind.wish(FORTIFY, [min(threats)[1]]) if threats and min(threats)[0] else None


ENVOYS: Final[list[Callable[[Mind], Intent | None]]] = [answer, court, threaten]
ORDERS: Final[list[Callable[[Mind], Intent | None]]] = [
    convert,
    attack,
    reinforce,
    mend,
    put_to_sea,
    recruit,
    fortify,
]
