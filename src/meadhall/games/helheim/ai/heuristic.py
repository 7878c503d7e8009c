"""The heuristic bot: it tries a list of heuristics in turn, and makes the first one's next pick."""

from collections.abc import Callable
from typing import Final

from meadhall.games.helheim.ai import ciaro, defaults, diplomacy, land, naval
from meadhall.games.helheim.ai.context import BotContext, Intent
from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.parser import ParsedDraft
from meadhall.games.helheim.rules.drafting.phase import parser_for
from meadhall.games.helheim.rules.drafting.plans import initial_plan

# By phase, the heuristics in order of priority. The first that returns an intent decides.
Heuristics = dict[int, list[Callable[[BotContext], Intent | None]]]

_CARETAKER: Final[Heuristics] = {
    constants.CONVOYS: [defaults.escort],
    constants.SUPPLY: [defaults.provision],
}
_CIARO: Final[Heuristics] = {
    constants.DIPLOMACY: ciaro.DIPLOMACY_HEURISTICS,
    constants.CONVOYS: [defaults.escort, defaults.raid],
    constants.SUPPLY: [defaults.provision],
    constants.MOBILIZATION: ciaro.ORDER_HEURISTICS,
}
ORDER_HEURISTICS: Final[list[Callable[[BotContext], Intent | None]]] = [
    land.convert,
    land.leave_foreign_land,
    land.declare,
    land.attack,
    naval.repair,
    naval.give_free_orders,
    land.expand,
    land.first_recruit,
    naval.order_fleets,
    naval.build,
    land.advance,
    land.recruit,
    land.fortify,
    land.disband_unfed,
]
_NATION: Final[Heuristics] = {
    constants.DIPLOMACY: diplomacy.DIPLOMACY_HEURISTICS,
    constants.CONVOYS: [defaults.escort, defaults.raid],
    constants.SUPPLY: [defaults.provision, land.ration],
    constants.MOBILIZATION: ORDER_HEURISTICS,
}


def heuristic_action(state: HelheimState, seat: int) -> int:
    """Return the heuristic bot's next pick."""
    return ranked_picks(state, seat, 1)[0]


def ranked_picks(state: HelheimState, seat: int, most: int) -> list[int]:
    """List up to `most` picks that the seat's heuristics would make, the most urgent first."""
    heuristics = _CIARO if seat == state.config.gm else _NATION
    return [pick for pick, _ in _picks(state, seat, heuristics, most)]


def ranked_orders(state: HelheimState, seat: int, most: int) -> list[tuple[int, int]]:
    """A nation's `ranked_picks` for its orders, each with its place in `ORDER_HEURISTICS`."""
    return _picks(state, seat, _NATION, most)


def default_action(state: HelheimState, seat: int) -> int:
    """Return the pick for an absent seat: the defaults, or the automatic Game Master's (§13)."""
    return _picks(state, seat, _CIARO if seat == state.config.gm else _CARETAKER, 1)[0][0]


def _picks(
    state: HelheimState, seat: int, heuristics: Heuristics, most: int
) -> list[tuple[int, int]]:
    """List picks, each with the place of the first heuristic that makes it, or else NONE."""
    parser = parser_for(state, seat)
    if parser is None:
        return [(_pick_nation(state, seat), constants.NONE)]
    parsed = parser.read(state, seat)
    picks: list[tuple[int, int]] = []
    if parser.actions(state, parsed.plan) < state.config.numbers.actions:
        plan = initial_plan(state, seat) if state.phase == constants.DIPLOMACY else parsed.plan
        context = BotContext(state, plan)
        for place, heuristic in enumerate(heuristics.get(state.phase, [])):
            pick = _next_pick(state, parsed, heuristic(context))
            if pick != constants.NONE and pick not in [made for made, _ in picks]:
                picks.append((pick, place))
            if len(picks) == most:
                break
    if picks:
        return picks
    # If an action is open, someone else began it for this seat, or the state has changed since.
    return [(state.keys.ready if parsed.verb is None else state.options(seat)[0], constants.NONE)]


def _next_pick(state: HelheimState, parsed: ParsedDraft, intent: Intent | None) -> int:
    """Return the pick that takes the draft toward an intent, or NONE if it has gone another way."""
    if intent is None:
        return constants.NONE
    verb, args = parsed.verb, parsed.args
    if verb is None:
        return intent.verb.option
    if intent.verb is not verb or intent.args[: len(args)] != args:
        return constants.NONE
    slot = verb.slot(state, parsed.plan, args)
    return constants.NONE if slot is None else state.keys.of(slot.domain, intent.args[len(args)])


def _pick_nation(state: HelheimState, seat: int) -> int:
    """Pick the first free nation of the quick start, or else the first that is free."""
    options = state.options(seat)
    liked = [state.keys.of(keys.NATION, nation) for nation in state.config.quick_nations]
    return ([option for option in liked if option in options] + options)[0]
