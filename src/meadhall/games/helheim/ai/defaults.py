"""What is done for a seat that does nothing (§13). The other bots start from these too."""

from meadhall.games.helheim.ai.context import Intent, Mind
from meadhall.games.helheim.rules.combat.convoys import ESCORT, INTERCEPT, default_escorts
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.supply import PROVISION


def escort(mind: Mind) -> Intent | None:
    given = mind.plan.given(ESCORT.option)
    wanted = [args for args in default_escorts(mind.state, mind.seat) if args not in given]
    return mind.wish(ESCORT, wanted[0]) if wanted else None


def provision(mind: Mind) -> Intent | None:
    return mind.wish(PROVISION, [])


def raid(mind: Mind) -> Intent | None:
    """Intercept the convoys of hostile powers, unless that would break an agreement."""
    state = mind.state
    for deal in trade_routes.convoys(state, mind.seat):
        if state.is_hostile(mind.seat, deal.first) or state.is_hostile(mind.seat, deal.second):
            parties = [state.nation(deal.first), state.nation(deal.second)]
            for zone in [] if INTERCEPT.warning(state, mind.plan, parties) else list(deal.zones):
                intent = mind.wish(INTERCEPT, parties + [zone])
                if intent is not None:
                    return intent
    return None
