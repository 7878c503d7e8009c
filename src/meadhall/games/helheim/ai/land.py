"""A heuristic nation's armies: it takes free land, feeds what it raises, and makes war."""

from typing import Final

from meadhall.games.helheim.ai.bystanders import bystander_in_reach, fed_defence
from meadhall.games.helheim.ai.context import BotContext, Intent
from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import FOOD, GOLD, IRON, NONE, STONE
from meadhall.games.helheim.rules.economy.market import BUY, CONVERT
from meadhall.games.helheim.rules.economy.supply import STARVE
from meadhall.games.helheim.rules.orders.build import DISBAND, FORTIFY, RECRUIT
from meadhall.games.helheim.rules.orders.land import DECLARE_WAR, STANCE
from meadhall.games.helheim.rules.territory import needs_garrison
from meadhall.kernel.bitsets import has, members

# How many territories Ĉiaro must have for a nation to make war on it unprovoked.
_ALARMING_SIZE: Final = 10


def is_alarmed(context: BotContext) -> bool:
    """Whether Ĉiaro is hostile to the seat, or large enough to be attacked unprovoked."""
    return context.state.powers[context.gm].lands.bit_count() >= _ALARMING_SIZE or has(
        context.power.hostile, context.gm
    )


def _enemy(context: BotContext) -> int:
    """Return the power that the seat campaigns against: a bystander in reach, or else Ĉiaro."""
    bystander = bystander_in_reach(context)
    return context.gm if bystander == NONE or is_outmatched(context) else bystander


def threat(context: BotContext, land: int) -> int:
    """Return Ĉiaro's largest stack beside a territory where the seat stands."""
    return max([context.world.garrison(near, context.gm) for near in context.map.links[land]])


def is_outmatched(context: BotContext) -> bool:
    """Whether Ĉiaro threatens one of the seat's territories with over twice its defence."""
    for land in context.lands:
        if threat(context, land) > 2 * (
            len(context.world.armies[land]) + context.world.walls[land]
        ):
            return True
    return False


def spare(context: BotContext, land: int) -> int:
    """Count the armies here that could leave without the territory being lost."""
    is_own = has(context.power.lands, land)
    is_claim = context.world.control[land] == NONE
    kept = int(is_claim or (is_own and needs_garrison(context.state, land)))
    return max(0, min(context.free[land], context.staying[land] - kept))


def idle(context: BotContext, land: int) -> int:
    """Count the spare armies that are not needed against a threat either."""
    count = spare(context, land)
    if not count or not has(context.power.lands, land):
        return count
    return max(0, min(count, context.staying[land] - threat(context, land) // 2))


def food_to_spare(context: BotContext) -> int:
    """Estimate how many more units the seat could keep fed."""
    return context.income[FOOD] + context.plan.stock[FOOD] // 3 - context.upkeep


def convert(context: BotContext) -> Intent | None:
    """Convert all the Luxury into Gold."""
    gold = min(context.plan.stock[constants.LUXURY] // constants.LUXURY_PER_GOLD, keys.MOST_CHOICES)
    return context.if_legal(CONVERT, [gold])


def may_fight(context: BotContext) -> bool:
    """Whether the seat wants war with Ĉiaro, is free to make it and has the Stability."""
    return is_alarmed(context) and not context.is_bound_to(context.gm) and _is_stable(context)


def _is_stable(context: BotContext) -> bool:
    """Whether the seat has the Stability for an Act of War and a lost battle."""
    return context.power.stability > 2


def declare(context: BotContext) -> Intent | None:
    """Declare war on Ĉiaro once it is a neighbour that the seat may fight."""
    is_close = context.map.around(context.power.lands) & context.state.powers[context.gm].lands != 0
    return (
        context.if_legal(DECLARE_WAR, [context.state.nation(context.gm)])
        if is_close and may_fight(context)
        else None
    )


def strength_needed(context: BotContext, land: int) -> int:
    return fed_defence(context, land) * 5 // 4 + 2


def attack(context: BotContext) -> Intent | None:
    """Attack the enemy's weakest territory that one or two stacks can take, and hold there."""
    enemy = _enemy(context)
    if not (may_fight(context) if enemy == context.gm else _is_stable(context)):
        return None
    best: list[tuple[int, int, int]] = []
    for land in members(context.state.powers[enemy].lands):
        links = context.map.links[land]
        stacks = sorted([(-spare(context, near), near) for near in links if context.free[near]])
        if context.staying[land] and not context.plan.count(STANCE.option, land):
            return context.if_legal(STANCE, [land, constants.HOLD])
        if not stacks or not stacks[0][0] or not context.plan.points or not context.sees(land):
            continue
        lacking = strength_needed(context, land) - context.staying[land]
        force = -sum([size for size, _ in stacks[: min(2, context.plan.points)]])
        if 0 < lacking <= force:
            best.append((lacking - 100 * int(context.staying[land] > 0), land, stacks[0][1]))
    if not best:
        return None
    _, land, start = min(best)
    return context.march(start, land, spare(context, start))


def _is_mustering(context: BotContext) -> bool:
    """Whether the seat borders a bystander that it means to attack, and so needs every army."""
    enemy = _enemy(context)
    is_close = context.map.around(context.power.lands) & context.state.powers[enemy].lands != 0
    return enemy != context.gm and is_close


def _is_unclaimed(context: BotContext, land: int) -> bool:
    return context.world.control[land] == NONE and not context.staying[land]


def expand(context: BotContext) -> Intent | None:
    """Take a free territory with one army: a home if possible, since homes yield most."""
    if _is_mustering(context):
        return None
    game_map, choices = context.map, []
    # A point is kept for a recruit, to take this army's place.
    if context.plan.points <= int(
        not context.plan.given(RECRUIT.option) and context.plan.stock[IRON] > 0
    ):
        return None
    for start, free in enumerate(context.free):
        for land in game_map.links[start] if free and idle(context, start) else []:
            if _is_unclaimed(context, land):
                is_home = game_map.nations[game_map.nation_of[land]].home == land
                choices.append((int(not is_home), land, start))
    return context.march(min(choices)[2], min(choices)[1], 1) if choices else None


def marches_to_enemy(context: BotContext) -> list[int]:
    """Return each territory's distance to the enemy through land open to the seat, or NONE."""
    found = [NONE] * context.map.size
    queue = members(context.state.powers[_enemy(context)].lands)
    for land in queue:
        found[land] = 0
    while queue:
        land = queue.pop(0)
        for near in context.map.links[land]:
            is_open = context.world.control[near] == NONE or context.state.is_welcome(
                context.seat, near
            )
            if found[near] == NONE and is_open:
                found[near] = found[land] + 1
                queue.append(near)
    return found


def leave_foreign_land(context: BotContext) -> Intent | None:
    """Leave a territory where permission has ended, since staying is an Act of War."""
    state = context.state
    for land, free in enumerate(context.free):
        host = context.world.control[land]
        if free and host not in (NONE, context.gm) and not state.is_welcome(context.seat, land):
            for near in context.map.links[land] if context.plan.points else []:
                if state.is_welcome(context.seat, near) or context.world.control[near] == NONE:
                    return context.march(land, near, free)
            counts = context.plan.marchers(land)
            return context.if_legal(DISBAND, [land, counts.index(max(counts)), max(counts)])
    return None


def advance(context: BotContext) -> Intent | None:
    """March the largest stack behind the front one step toward it."""
    if not context.plan.points:
        return None
    marches = marches_to_enemy(context)
    stacks = [
        (-spare(context, land), land)
        for land, far in enumerate(marches)
        if far > 1 and context.free[land]
    ]
    if not stacks or not min(stacks)[0]:
        return None
    size, start = min(stacks)
    steps = [near for near in context.map.links[start] if marches[near] == marches[start] - 1]
    return context.march(start, min([(-context.staying[near], near) for near in steps])[1], -size)


def _recruiting_site(context: BotContext) -> int:
    """Choose where to recruit: under threat, by free land, or else nearest to the enemy."""
    marches, ranks = marches_to_enemy(context), []
    is_expanding = not _is_mustering(context)
    for land in context.lands:
        danger = max(0, threat(context, land) - context.staying[land])
        room = len([near for near in context.map.links[land] if _is_unclaimed(context, near)])
        far = context.map.size if marches[land] == NONE else marches[land]
        has_room = is_expanding and room >= max(1, context.staying[land])
        ranks.append((far - 2 * min(danger, 3) - 3 * int(has_room), land))
    return min(ranks)[1]


def recruit(context: BotContext) -> Intent | None:
    """Recruit an army that the seat can feed, buying Iron if need be."""
    stock, fed = context.plan.stock, food_to_spare(context)
    if not context.plan.points or fed <= 0 or not context.lands:
        return None
    if not stock[IRON]:
        return context.if_legal(BUY, [IRON, 1]) if stock[GOLD] > 1 else None
    land, kind = _recruiting_site(context), constants.INFANTRY
    is_walled = [
        near
        for near in context.map.links[land]
        if context.world.walls[near] and context.world.control[near] == context.gm
    ]
    if is_walled and stock[IRON] > 2 * context.plan.points and stock[STONE]:
        kind = constants.SIEGE
    elif fed > 5:
        kind = constants.CAVALRY
    return context.if_legal(RECRUIT, [land, kind, 1])


def first_recruit(context: BotContext) -> Intent | None:
    """Recruit, if the plan has no recruit yet."""
    return None if context.plan.given(RECRUIT.option) else recruit(context)


def fortify(context: BotContext) -> Intent | None:
    """Fortify within two marches of Ĉiaro, the least walled and most threatened territory first."""
    if context.plan.stock[STONE] < context.state.config.numbers.building_stone:
        return None
    exposed = context.map.around(context.map.around(context.state.powers[context.gm].lands))
    ranks: list[tuple[int, int]] = []
    for land in members(context.power.lands & exposed):
        walls = context.world.walls[land] + context.plan.count(FORTIFY.option, land)
        if walls < constants.CITADEL and context.staying[land]:
            ranks.append((2 * walls - threat(context, land), land))
    return context.if_legal(FORTIFY, [min(ranks)[1]]) if ranks else None


def ration(context: BotContext) -> Intent | None:
    """Leave unfed the armies that are farthest from a battle, since hunger costs dice."""
    if STARVE.why_unavailable(context.state, context.plan) is not None:
        return None
    marches = marches_to_enemy(context)
    ranks = [(-marches[land], land) for land, count in enumerate(context.staying) if count]
    for _, land in sorted(ranks):
        intent = context.if_legal(STARVE, [land, 1])
        if intent is not None:
            return intent
    return None


def disband_unfed(context: BotContext) -> Intent | None:
    """Disband a spare army that there will be no Food for, the farthest from the enemy first."""
    stock = context.plan.stock
    if context.income[FOOD] + stock[FOOD] + stock[GOLD] >= context.upkeep:
        return None
    marches = marches_to_enemy(context)
    ranks = [
        (-marches[land], land)
        for land, free in enumerate(context.free)
        if free and idle(context, land)
    ]
    return context.if_legal(DISBAND, [min(ranks)[1], constants.INFANTRY, 1]) if ranks else None
