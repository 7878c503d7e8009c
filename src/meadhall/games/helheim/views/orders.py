"""A seat's own draft as a board needs it: the orders so far, and the action under way."""

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.parser import DraftParser, PickOrderPart
from meadhall.games.helheim.rules.drafting.phase import parser_for
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.rules.drafting.unit_groups import GroupOrder
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb
from meadhall.games.helheim.rules.economy.market import shortfall
from meadhall.games.helheim.rules.orders.land import DECLARE_WAR, entry_warning
from meadhall.games.helheim.rules.territory import needs_garrison
from meadhall.games.helheim.views import types
from meadhall.kernel.bitsets import lowest, members

# A board offers the actions that begin with one of these, before any pick is made.
_OPENERS = (keys.PLACE, keys.TERMS, keys.SECRET)


def draft_view(state: HelheimState, seat: int) -> types.Draft | None:
    """Build the view of a seat's own draft, or None if it has no part in the open phase."""
    parser = parser_for(state, seat)
    if parser is None:
        return None
    parsed = parser.read(state, seat)
    plan, under_way = parsed.plan, None
    if parsed.verb is not None:
        under_way = _unfinished(state, plan, parsed.verb, parsed.args)
    orders: list[types.Order] = []
    is_mobilizing = state.phase == constants.MOBILIZATION
    for order in plan.orders:
        verb = parser.verb(order.verb)
        assert verb is not None
        text = verb.describe(state, plan, order.args)
        orders.append({**_action(state, plan, verb, order.args), "text": text})
    return {
        "ready": state.draft(seat).confirmed,
        "action_points": plan.points if is_mobilizing else None,
        "stock": dict(zip(constants.GOODS, plan.stock, strict=True)),
        "shortfall": shortfall(plan) if state.phase == constants.SUPPLY else None,
        "warning": parser.warning(state, plan),
        "orders": orders,
        "under_way": under_way,
        "openings": _openings(state, seat, parser, plan) if under_way is None else [],
        "upkeep": plan.upkeep() if is_mobilizing else None,
        "abandoned": _abandoned(state, plan) if is_mobilizing else [],
        "trespass": _trespass(state, plan) if is_mobilizing and plan.ships else [],
    }


def key_meanings(state: HelheimState, draft: types.Draft) -> dict[str, types.Meaning]:
    """Give the verb and arguments of each key in a draft, so that a board need not parse keys."""
    unfinished: list[types.Unfinished] = [*draft["openings"], *filter(None, [draft["under_way"]])]
    used = [key for action in [*draft["orders"], *unfinished] for _, key in action["picks"]]
    used += [key for action in unfinished for key in action["answers"]]
    actions = {key: state.keys.actions_by_key[key] for key in used}
    return {key: {"verb": one.verb, "args": dict(one.args)} for key, one in actions.items()}


def _action(state: HelheimState, plan: Plan, verb: PlanVerb, args: list[int]) -> types.Picks:
    """Describe an action. `picks` has each slot's name and the key that answered it."""
    picks = []
    for count, value in enumerate(args):
        slot = verb.slot(state, plan, args[:count])
        assert slot is not None
        picks.append([slot.name, state.game.key(state.keys.of(slot.domain, value))])
    return {"verb": verb.KEY, "picks": picks, "warning": verb.warning(state, plan, args)}


def _legal(state: HelheimState, plan: Plan, verb: PlanVerb, args: list[int]) -> dict[str, int]:
    """Map each key that could answer the next slot to its value."""
    slot = verb.slot(state, plan, args)
    if slot is None:
        return {}
    return {
        state.game.key(state.keys.of(slot.domain, value)): value
        for value in verb.values(state, plan, args, slot)
        if verb.why_not(state, plan, args, slot, value) is None
    }


def _unfinished(
    state: HelheimState, plan: Plan, verb: PlanVerb, args: list[int]
) -> types.Unfinished:
    """Describe an unfinished action, with each key that its next slot would take."""
    slot, legal = verb.slot(state, plan, args), _legal(state, plan, verb, args)
    answers = {key: verb.warning(state, plan, [*args, value]) for key, value in legal.items()}
    return {
        **_action(state, plan, verb, args),
        "slot": slot.name if slot else None,
        "answers": answers,
    }


def _openings(
    state: HelheimState, seat: int, parser: DraftParser, plan: Plan
) -> list[types.Opening]:
    """List each way to begin an action: its first pick, and the answers to its second slot."""
    openings: list[types.Opening] = []
    if state.draft(seat).confirmed:
        return openings
    choice = PickOrderPart(seat, parser)
    for verb in parser.verbs:
        slot = verb.slot(state, plan, [])
        is_opener = slot is not None and (slot.domain in _OPENERS or verb is DECLARE_WAR)
        if is_opener and choice.refusal(state, verb.option) is None:
            for first in _legal(state, plan, verb, []).values():
                group = _group(state, plan, verb, first)
                openings.append({**_unfinished(state, plan, verb, [first]), "group": group})
    return openings


def _group(state: HelheimState, plan: Plan, verb: PlanVerb, origin: int) -> types.Group | None:
    """Count the units that a move from here could take to its first destination."""
    if not isinstance(verb, GroupOrder):
        return None
    args = [origin, next(iter(_legal(state, plan, verb, [origin]).values()))]
    counts = [min(count, keys.MOST_CHOICES - 1) for count in verb.available(state, plan, args)]
    return {"counts": counts, "room": min(sum(counts), verb.room(state, plan, args))}


def _trespass(state: HelheimState, plan: Plan) -> list[str]:
    """List the warnings for a voyage, whose later steps are not among the openings."""
    return [
        entry_warning(state, plan, lowest(power.lands)) if power.lands else ""
        for power in state.powers
    ]


def _abandoned(state: HelheimState, plan: Plan) -> list[str]:
    """List the territories that these orders leave to turn neutral again."""
    return [
        state.map.ids[land]
        for land in members(state.powers[plan.seat].lands)
        if needs_garrison(state, land) and not plan.garrison(land)
    ]
