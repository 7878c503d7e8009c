"""A heuristic nation's armies: it takes free land, feeds what it raises, and turns on Ĉiaro."""

from typing import Final

from meadhall.games.helheim.ai.context import Intent, Mind
from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import FOOD, GOLD, IRON, NONE, STONE
from meadhall.games.helheim.rules.economy.market import BUY, CONVERT
from meadhall.games.helheim.rules.economy.supply import STARVE
from meadhall.games.helheim.rules.orders.build import DISBAND, FORTIFY, RECRUIT
from meadhall.games.helheim.rules.orders.land import DECLARE_WAR, STANCE
from meadhall.games.helheim.rules.territory import needs_garrison
from meadhall.kernel.bitsets import has, members

# How many territories Ĉiaro must have for a nation to make war on it unprovoked.
_ALARM: Final = 10


def is_alarmed(mind: Mind) -> bool:
    return mind.state.powers[mind.gm].lands.bit_count() >= _ALARM or has(
        mind.power.hostile, mind.gm
    )


def threat(mind: Mind, land: int) -> int:
    """Ĉiaro's largest stack beside a territory where the seat stands."""
    return max([mind.world.garrison(near, mind.gm) for near in mind.atlas.links[land]])


def is_outmatched(mind: Mind) -> bool:
    for land in mind.lands:
        if threat(mind, land) > 2 * (len(mind.world.armies[land]) + mind.world.walls[land]):
            return True
    return False


def spare(mind: Mind, land: int) -> int:
    """The armies here that could leave without the territory being lost."""
    is_own = has(mind.power.lands, land)
    is_claim = mind.world.control[land] == NONE
    kept = int(is_claim or (is_own and needs_garrison(mind.state, land)))
    return max(0, min(mind.free[land], mind.staying[land] - kept))


def idle(mind: Mind, land: int) -> int:
    """The spare armies that are not needed against a threat either."""
    count = spare(mind, land)
    if not count or not has(mind.power.lands, land):
        return count
    return max(0, min(count, mind.staying[land] - threat(mind, land) // 2))


def food_to_spare(mind: Mind) -> int:
    return mind.income[FOOD] + mind.plan.stock[FOOD] // 3 - mind.upkeep


def convert(mind: Mind) -> Intent | None:
    gold = min(mind.plan.stock[constants.LUXURY] // constants.LUXURY_PER_GOLD, keys.MOST_CHOICES)
    return mind.wish(CONVERT, [gold])


def may_fight(mind: Mind) -> bool:
    return is_alarmed(mind) and not mind.is_bound_to(mind.gm) and mind.power.stability > 2


def declare(mind: Mind) -> Intent | None:
    is_close = mind.atlas.around(mind.power.lands) & mind.state.powers[mind.gm].lands != 0
    return (
        mind.wish(DECLARE_WAR, [mind.state.nation(mind.gm)])
        if is_close and may_fight(mind)
        else None
    )


def strength_needed(mind: Mind, land: int) -> int:
    return mind.defence(land) * 5 // 4 + 2


def attack(mind: Mind) -> Intent | None:
    """The weakest of Ĉiaro's territories that one or two stacks can take, and then no retreat."""
    if not may_fight(mind):
        return None
    best: list[tuple[int, int, int]] = []
    for land in members(mind.state.powers[mind.gm].lands):
        links = mind.atlas.links[land]
        stacks = sorted([(-spare(mind, near), near) for near in links if mind.free[near]])
        if mind.staying[land] and not mind.plan.count(STANCE.option, land):
            return mind.wish(STANCE, [land, constants.HOLD])
        if not stacks or not stacks[0][0] or not mind.plan.points or not mind.sees(land):
            continue
        lacking = strength_needed(mind, land) - mind.staying[land]
        force = -sum([size for size, _ in stacks[: min(2, mind.plan.points)]])
        if 0 < lacking <= force:
            best.append((lacking - 100 * int(mind.staying[land] > 0), land, stacks[0][1]))
    if not best:
        return None
    _, land, start = min(best)
    return mind.march(start, land, spare(mind, start))


def _is_unclaimed(mind: Mind, land: int) -> bool:
    return mind.world.control[land] == NONE and not mind.staying[land]


def expand(mind: Mind) -> Intent | None:
    """One army takes a free territory: a home if it can, since homes yield most."""
    atlas, choices = mind.atlas, []
    # A point is kept for a recruit, to take this army's place.
    if mind.plan.points <= int(not mind.plan.given(RECRUIT.option) and mind.plan.stock[IRON] > 0):
        return None
    for start, free in enumerate(mind.free):
        for land in atlas.links[start] if free and idle(mind, start) else []:
            if _is_unclaimed(mind, land):
                is_home = atlas.nations[atlas.nation_of[land]].home == land
                choices.append((int(not is_home), land, start))
    return mind.march(min(choices)[2], min(choices)[1], 1) if choices else None


def marches_to_ciaro(mind: Mind) -> list[int]:
    """By territory, through land that is free or open to the seat; NONE where there is no way."""
    found = [NONE] * mind.atlas.size
    queue = members(mind.state.powers[mind.gm].lands)
    for land in queue:
        found[land] = 0
    while queue:
        land = queue.pop(0)
        for near in mind.atlas.links[land]:
            is_open = mind.world.control[near] == NONE or mind.state.is_welcome(mind.seat, near)
            if found[near] == NONE and is_open:
                found[near] = found[land] + 1
                queue.append(near)
    return found


def go_home(mind: Mind) -> Intent | None:
    """A guest whose welcome has ended leaves, rather than commit an Act of War by staying."""
    state = mind.state
    for land, free in enumerate(mind.free):
        host = mind.world.control[land]
        if free and host not in (NONE, mind.gm) and not state.is_welcome(mind.seat, land):
            for near in mind.atlas.links[land] if mind.plan.points else []:
                if state.is_welcome(mind.seat, near) or mind.world.control[near] == NONE:
                    return mind.march(land, near, free)
            counts = mind.plan.marchers(land)
            return mind.wish(DISBAND, [land, counts.index(max(counts)), max(counts)])
    return None


def advance(mind: Mind) -> Intent | None:
    """The largest stack behind the front goes a step toward it."""
    if not mind.plan.points:
        return None
    marches = marches_to_ciaro(mind)
    stacks = [
        (-spare(mind, land), land)
        for land, far in enumerate(marches)
        if far > 1 and mind.free[land]
    ]
    if not stacks or not min(stacks)[0]:
        return None
    size, start = min(stacks)
    steps = [near for near in mind.atlas.links[start] if marches[near] == marches[start] - 1]
    return mind.march(start, min([(-mind.staying[near], near) for near in steps])[1], -size)


def _depot(mind: Mind) -> int:
    """Where recruits are most use: under threat, by free land, or else nearest to Ĉiaro."""
    marches, ranks = marches_to_ciaro(mind), []
    for land in mind.lands:
        danger = max(0, threat(mind, land) - mind.staying[land])
        room = len([near for near in mind.atlas.links[land] if _is_unclaimed(mind, near)])
        far = mind.atlas.size if marches[land] == NONE else marches[land]
        ranks.append((far - 2 * min(danger, 3) - 3 * int(room >= max(1, mind.staying[land])), land))
    return min(ranks)[1]


def recruit(mind: Mind) -> Intent | None:
    stock, fed = mind.plan.stock, food_to_spare(mind)
    if not mind.plan.points or fed <= 0 or not mind.lands:
        return None
    if not stock[IRON]:
        return mind.wish(BUY, [IRON, 1]) if stock[GOLD] > 1 else None
    land, kind = _depot(mind), constants.INFANTRY
    is_walled = [
        near
        for near in mind.atlas.links[land]
        if mind.world.walls[near] and mind.world.control[near] == mind.gm
    ]
    if is_walled and stock[IRON] > 2 * mind.plan.points and stock[STONE]:
        kind = constants.SIEGE
    elif fed > 5:
        kind = constants.CAVALRY
    return mind.wish(RECRUIT, [land, kind, 1])


def first_recruit(mind: Mind) -> Intent | None:
    return None if mind.plan.given(RECRUIT.option) else recruit(mind)


def fortify(mind: Mind) -> Intent | None:
    """Within two marches of Ĉiaro, the least walled and most threatened first."""
    if mind.plan.stock[STONE] < mind.state.rules.numbers.building_stone:
        return None
    exposed = mind.atlas.around(mind.atlas.around(mind.state.powers[mind.gm].lands))
    ranks: list[tuple[int, int]] = []
    for land in members(mind.power.lands & exposed):
        walls = mind.world.walls[land] + mind.plan.count(FORTIFY.option, land)
        if walls < constants.CITADEL and mind.staying[land]:
            ranks.append((2 * walls - threat(mind, land), land))
    return mind.wish(FORTIFY, [min(ranks)[1]]) if ranks else None


def ration(mind: Mind) -> Intent | None:
    """Hunger costs dice, so it falls on the armies that are farthest from a battle."""
    if STARVE.why_unavailable(mind.state, mind.plan) is not None:
        return None
    marches = marches_to_ciaro(mind)
    ranks = [(-marches[land], land) for land, count in enumerate(mind.staying) if count]
    for _, land in sorted(ranks):
        intent = mind.wish(STARVE, [land, 1])
        if intent is not None:
            return intent
    return None


def retrench(mind: Mind) -> Intent | None:
    """Disband a spare army that there will be no Food for, the farthest from Ĉiaro first."""
    stock = mind.plan.stock
    if mind.income[FOOD] + stock[FOOD] + stock[GOLD] >= mind.upkeep:
        return None
    marches = marches_to_ciaro(mind)
    ranks = [
        (-marches[land], land) for land, free in enumerate(mind.free) if free and idle(mind, land)
    ]
    return mind.wish(DISBAND, [min(ranks)[1], constants.INFANTRY, 1]) if ranks else None
