"""What is done for a seat that does nothing (§13). The other bots start from these too."""

from meadhall.games.helheim.ai.context import BotContext, Intent
from meadhall.games.helheim.rules.combat.convoys import ESCORT, INTERCEPT, default_escorts
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.supply import PROVISION


def escort(context: BotContext) -> Intent | None:
    """Order the next of the default escorts."""
    given = context.plan.given(ESCORT.option)
    wanted = [args for args in default_escorts(context.state, context.seat) if args not in given]
    return context.if_legal(ESCORT, wanted[0]) if wanted else None


def provision(context: BotContext) -> Intent | None:
    """Buy the Food that is lacking."""
    return context.if_legal(PROVISION, [])


def raid(context: BotContext) -> Intent | None:
    """Intercept the convoys of hostile powers, unless that would break an agreement."""
    state = context.state
    for agreement in trade_routes.convoys(state, context.seat):
        if state.is_hostile(context.seat, agreement.first) or state.is_hostile(
            context.seat, agreement.second
        ):
            parties = [state.nation(agreement.first), state.nation(agreement.second)]
            for zone in (
                [] if INTERCEPT.warning(state, context.plan, parties) else list(agreement.zones)
            ):
                intent = context.if_legal(INTERCEPT, parties + [zone])
                if intent is not None:
                    return intent
    return None
