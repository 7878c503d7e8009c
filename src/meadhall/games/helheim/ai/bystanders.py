"""Picks out the nations that sit out the war, which the bots and Ĉiaro attack first (R39)."""

from typing import Final

from meadhall.games.helheim.ai.context import BotContext
from meadhall.games.helheim.model.constants import NONE
from meadhall.kernel.bitsets import has

# How many rounds a nation has in which to show that it takes part.
_GRACE_ROUNDS: Final = 2
# How many marches a nation will make to attack a bystander.
_REACH: Final = 3
# About how many armies one territory feeds. True yields may be secret.
_FED_BY_A_TERRITORY: Final = 2


def is_passive(context: BotContext, seat: int) -> bool:
    """Whether a nation has neither grown nor won a battle against Ĉiaro, both of which all see."""
    state = context.state
    if seat == context.gm or state.round <= _GRACE_ROUNDS:
        return False
    power = state.powers[seat]
    has_grown = power.lands.bit_count() > len(context.map.nations[power.nation].lands)
    return not has_grown and not power.victories


def is_at_front(context: BotContext, seat: int) -> bool:
    """Whether a nation borders Ĉiaro and is at war with it."""
    powers = context.state.powers
    is_close = context.map.around(powers[seat].lands) & powers[context.gm].lands != 0
    return is_close and has(powers[seat].hostile, context.gm)


def is_bystander(context: BotContext, seat: int) -> bool:
    """Whether a nation is passive, and not because Ĉiaro presses it."""
    return is_passive(context, seat) and not is_at_front(context, seat)


def bystander_in_reach(context: BotContext) -> int:
    """Return the nearest bystander that the seat may attack and nobody is nearer to, or NONE."""
    players = context.state.players()
    choices: list[tuple[int, int]] = []
    for other in players:
        if other != context.seat and is_bystander(context, other):
            gap = context.gap(context.seat, other)
            if gap > _REACH or context.is_bound_to(other):
                continue
            if gap == min([context.gap(seat, other) for seat in players if seat != other]):
                choices.append((gap, other))
    return min(choices)[1] if choices else NONE


def is_unprotected(context: BotContext, seat: int) -> bool:
    """Whether a nation is passive, and either at peace with Ĉiaro or without an ally."""
    power = context.state.powers[seat]
    return is_passive(context, seat) and not (has(power.hostile, context.gm) and power.allies)


def fed_defence(context: BotContext, land: int) -> int:
    """Rate a visible territory's defence, halving the armies that a passive nation cannot feed.

    Unfed armies roll no dice, but still take hits.
    """
    defence, host = context.defence(land), context.world.control[land]
    if host == NONE or not is_passive(context, host):
        return defence
    fed = _FED_BY_A_TERRITORY * context.state.powers[host].lands.bit_count()
    return defence - max(0, context.world.garrison(land, host) - fed) // 2
