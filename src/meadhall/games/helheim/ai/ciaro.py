"""The automatic Game Master (§11). It reads only what Ĉiaro can see, and the clock."""

from collections.abc import Callable
from typing import Final

from meadhall.games.helheim.ai.bystanders import fed_defence, is_unprotected
from meadhall.games.helheim.ai.context import BotContext, Intent, choose_armies
from meadhall.games.helheim.ai.land import convert
from meadhall.games.helheim.ai.naval import repair
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import FOOD, GOLD, IRON, NEUTRAL, NONE, WAR_ROUND
from meadhall.games.helheim.model.pieces import Offer
from meadhall.games.helheim.rules.diplomacy.actions import GIFT
from meadhall.games.helheim.rules.diplomacy.proposals import PROPOSE
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.market import BUY
from meadhall.games.helheim.rules.orders.build import BUILD_SHIP, FORTIFY, RECRUIT
from meadhall.games.helheim.rules.orders.land import MARCH
from meadhall.games.helheim.rules.orders.sea import BLOCKADE, EMBARK, LAND, PUT_OUT, SAIL, movable
from meadhall.kernel.bitsets import has, members

_SEA_POINTS: Final = 2

# Diplomacy


def _should_accept(context: BotContext, offer: Offer) -> bool:
    """Whether the automatic Game Master accepts an offer (R39)."""
    state, agreement, gm = context.state, offer.agreement, context.gm
    if agreement.second >= NEUTRAL:
        return True  # A human GM had been answering for the neutrals, and every such offer is fair.
    if offer.dissolves or agreement.broker == gm:
        return False
    partner = agreement.partner(gm)
    if agreement.kind == constants.TRIBUTE:
        return (
            agreement.second == gm and agreement.goods[0][GOLD] >= state.config.ciaro.ultimatum_gold
        )
    if partner == state.mark or state.stage() != constants.COURTING:
        return False
    if agreement.kind == constants.TRADE:
        return sum(agreement.given_by(partner)) >= sum(agreement.given_by(gm))
    return agreement.kind == constants.NAP and agreement.last_round < state.plot[WAR_ROUND] + 2


def answer_offer(context: BotContext) -> Intent | None:
    """Accept or decline the oldest offer that waits for Ĉiaro."""
    for offer in context.offers():
        return context.reply(offer, _should_accept(context, offer))
    return None


def send_gift(context: BotContext) -> Intent | None:
    """While courting, give 1 Gold a round to the player nearest to the mark."""
    state = context.state
    if state.stage() != constants.COURTING or context.power.this_round.gifted:
        return None
    others = [seat for seat in state.players() if seat != state.mark]
    gaps = [context.gap(seat, state.mark) for seat in others]
    return (
        context.if_legal(GIFT, [state.nation(others[gaps.index(min(gaps))]), 1]) if others else None
    )


def demand_tribute(context: BotContext) -> Intent | None:
    """Demand tribute of the mark, from the round before the war."""
    state, ciaro = context.state, context.state.config.ciaro
    if state.round < state.plot[WAR_ROUND] - 1 or state.is_hostile(context.gm, state.mark):
        return None
    if context.has_proposed(constants.DEMAND_TRIBUTE, state.mark):
        return None
    demand = [constants.DEMAND_TRIBUTE, state.nation(state.mark), ciaro.ultimatum_gold]
    return context.if_legal(PROPOSE, demand + [ciaro.ultimatum_rounds, state.keys.nobody, 0])


# Mobilization


def _spare(context: BotContext, land: int) -> int:
    """Count the armies that can leave a territory and still leave its garrison."""
    kept = context.state.config.ciaro.home_guard if land == context.state.config.capital else 1
    return max(0, context.free[land] - kept) if has(context.power.lands, land) else 0


def _may_attack(context: BotContext, land: int) -> bool:
    state, host = context.state, context.world.control[land]
    if host == NONE:
        return True
    if host == context.gm or (context.is_bound_to(host) and state.stage() != constants.SURGE):
        return False
    if state.is_welcome(context.gm, land):
        return False
    return state.stage() != constants.COURTING or state.is_hostile(context.gm, host)


def _ranked_targets(context: BotContext, lands: int) -> list[int]:
    """Rank the targets: the weakest first, then the mark's, then those that the agenda prefers.

    An unprotected nation's land counts as undefended, since it will not be taken back.
    """
    state, ranks = context.state, []
    for land in members(lands):
        if _may_attack(context, land):
            host, agenda = context.world.control[land], state.plot[constants.AGENDA]
            is_home = host != NONE and context.map.nations[state.nation(host)].home == land
            is_coast = context.map.coast[land] != NONE
            is_liked = (agenda == constants.SEAS and is_coast) or (
                agenda == constants.CROWNS and is_home
            )
            is_safe_gain = host != NONE and is_unprotected(context, host)
            defence = 0 if is_safe_gain else context.defence(land)
            ranks.append((defence * 4 + 2 * int(host != state.mark) + int(not is_liked), land))
    return [land for _, land in sorted(ranks)]


def _armies_needed(context: BotContext, land: int) -> int:
    """Return the armies needed to attack a territory: one more than 1.5 times its defence."""
    return (3 * fed_defence(context, land) + 1) // 2 + 1


def _frontier(context: BotContext) -> int:
    return context.map.around(context.power.lands) & ~context.power.lands


def attack(context: BotContext) -> Intent | None:
    """March on the best target next to Ĉiaro's land that it can take."""
    ciaro, targets = context.state.config.ciaro, _ranked_targets(context, _frontier(context))
    points = context.plan.points - ciaro.reserve
    if points <= 0:
        return None
    begun = [land for land in targets if context.staying[land]]
    # An attack from two sides is finished before another is begun.
    unfinished = [
        t
        for t in begun
        if context.world.control[t] != NONE and context.staying[t] < _armies_needed(context, t)
    ]
    is_at_limit = len(begun) >= ciaro.stages[context.state.stage()].targets
    for land in unfinished + (
        [] if is_at_limit else [land for land in targets if land not in begun]
    ):
        stacks = sorted([(-_spare(context, near), near) for near in context.map.links[land]])
        spare, start = -stacks[0][0], stacks[0][1]
        if not spare:
            continue
        if context.world.control[land] == NONE:
            return context.march(start, land, (spare + 1) // 2)
        second = -stacks[1][0] if len(stacks) > 1 and points > 1 else 0
        if spare + second + context.staying[land] >= _armies_needed(context, land):
            return context.march(start, land, spare)
    return None


def reinforce(context: BotContext) -> Intent | None:
    """Once a round, march the largest stack in the interior toward the frontier."""
    game_map, own = context.map, context.power.lands
    if any([has(own, args[1]) for args in context.plan.given(MARCH.option)]):  # noqa: C419
        return None
    front = [land for land in context.lands if game_map.near[land] & ~own]
    stacks = sorted([(-_spare(context, land), land) for land in context.lands if land not in front])
    if not stacks or not front or -stacks[0][0] < 2:
        return None
    start = stacks[0][1]
    goal = game_map.nearest(start, front)
    return context.march(start, game_map.toward(start, goal), -stacks[0][0])


def use_navy(context: BotContext) -> Intent | None:
    """Under the Seas agenda, build Warships and, once at war, use them."""
    state, plan = context.state, context.plan
    verbs = [BUILD_SHIP.option, LAND.option, EMBARK.option, SAIL.option, BLOCKADE.option]
    spent = len([order for order in plan.orders if order.verb in verbs])
    if state.plot[constants.AGENDA] != constants.SEAS or spent >= _SEA_POINTS:
        return None
    shipyards = members(context.power.lands & context.world.ports)
    if (
        shipyards
        and len(plan.ships) < state.config.ciaro.navy
        and not plan.given(BUILD_SHIP.option)
    ):
        built = context.if_legal(
            BUILD_SHIP, [shipyards[0], constants.WARSHIP, context.map.coast[shipyards[0]]]
        )
        if built is not None:
            return built
    if state.stage() == constants.COURTING:
        return None
    for port in [context.map.port(land) for land in shipyards]:
        if any(movable(plan, port)):
            return context.if_legal(
                PUT_OUT, [port, context.map.zone_of(port)] + movable(plan, port)
            )
    for zone in context.map.zones:
        intent = _raid_from(context, zone) if any(movable(plan, zone)) else None
        if intent is not None:
            return intent
    return None


def _raid_from(context: BotContext, zone: int) -> Intent | None:
    """Give a fleet the first possible order of: land, embark, sail toward the mark, blockade."""
    state, plan, game_map = context.state, context.plan, context.map
    in_sight = sum([1 << land for land in members(game_map.shores[zone]) if context.sees(land)])
    for coast in _ranked_targets(context, in_sight):
        party = LAND.available(state, plan, [zone, coast])
        if sum(party) >= (
            1 if context.world.control[coast] == NONE else _armies_needed(context, coast)
        ):
            return context.if_legal(LAND, [zone, coast] + party)
    for coast in members(game_map.shores[zone] & context.power.lands):
        count = min(_spare(context, coast), EMBARK.room(state, plan, [coast, zone]))
        if count:
            party = choose_armies(EMBARK.available(state, plan, [coast]), count)
            return context.if_legal(EMBARK, [coast, zone] + party)
    goals = trade_routes.coasts(state, state.mark)
    if not goals or zone in goals:
        return context.if_legal(BLOCKADE, [zone]) if goals else None
    step = game_map.toward(zone, game_map.nearest(zone, goals))
    return context.if_legal(SAIL, [zone, step] + movable(plan, zone))


def recruit(context: BotContext) -> Intent | None:
    """Recruit the Infantry that Ĉiaro can feed, buying Iron if need be."""
    config, stock = context.state.config, context.plan.stock
    count = min(config.ciaro.levy, context.income[FOOD] + stock[FOOD] // 3 - context.upkeep)
    if count <= 0 or not context.plan.points or not context.lands:
        return None
    price = config.units[constants.INFANTRY].cost[IRON]
    if stock[IRON] < count * price and stock[GOLD]:
        return context.if_legal(BUY, [IRON, min(stock[GOLD], count * price - stock[IRON])])
    land = config.capital
    if context.staying[land] >= config.ciaro.home_guard or not has(context.power.lands, land):
        land = _staging_territory(context)
    return context.if_legal(
        RECRUIT, [land, constants.INFANTRY, min(count, stock[IRON] // max(1, price))]
    )


def _staging_territory(context: BotContext) -> int:
    """Find the strongest territory beside the best target that is left."""
    for target in _ranked_targets(context, _frontier(context)):
        if not context.staying[target]:
            posts = members(context.map.near[target] & context.power.lands)
            return min([(-context.staying[land], land) for land in posts])[1]
    return context.lands[0]


def fortify(context: BotContext) -> Intent | None:
    """Build a Fort in the open territory that faces the most hostile armies."""
    threats: list[tuple[int, int]] = []
    for land in context.lands:
        if not context.world.walls[land] and not context.plan.count(FORTIFY.option, land):
            near = [
                army for other in context.map.links[land] for army in context.world.armies[other]
            ]
            threats.append((-len([a for a in near if has(context.power.hostile, a.seat)]), land))
    return context.if_legal(FORTIFY, [min(threats)[1]]) if threats and min(threats)[0] else None


DIPLOMACY_HEURISTICS: Final[list[Callable[[BotContext], Intent | None]]] = [
    answer_offer,
    send_gift,
    demand_tribute,
]
ORDER_HEURISTICS: Final[list[Callable[[BotContext], Intent | None]]] = [
    convert,
    attack,
    reinforce,
    repair,
    use_navy,
    recruit,
    fortify,
]
