"""A seat's own draft as a board needs it: the orders so far, and the action under way."""

from typing import Any

from meadhall.games.helheim.rules import keys, words
from meadhall.games.helheim.rules.councils import Council
from meadhall.games.helheim.rules.grammar import Verb, why_not
from meadhall.games.helheim.rules.market import shortfall
from meadhall.games.helheim.rules.plans import GONE, Plan
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.games.helheim.rules.words import NONE, UNITS

Json = dict[str, Any]


def draft_view(state: HelheimState, seat: int) -> Json | None:
    council = state.steps[-1] if state.drafts else None
    if not isinstance(council, Council) or seat not in council.seats:
        return None
    reading = council.read(state, seat)
    plan, under_way = reading.plan, None
    if reading.verb is not None:
        asked = _question(state, plan, reading.verb, reading.args)
        under_way = _action(state, plan, reading.verb, reading.args) | asked
    orders = []
    for order in plan.orders:
        verb = council.verb(order.verb)
        assert verb is not None
        text = verb.describe(state, plan, order.args)
        orders.append(_action(state, plan, verb, order.args) | {"text": text})
    return {
        "ready": state.draft(seat).confirmed,
        "action_points": plan.points if state.phase == words.MOBILIZATION else None,
        "stock": dict(zip(words.GOODS, plan.stock, strict=True)),
        "shortfall": shortfall(plan) if state.phase == words.SUPPLY else None,
        "orders": orders,
        "under_way": under_way,
        "openings": _openings(state, seat, council, plan) if under_way is None else [],
        "units": _units(state, plan),
    }


def _action(state: HelheimState, plan: Plan, verb: Verb, args: list[int]) -> Json:
    """`picks` has each slot's name and the key that answered it."""
    picks = []
    for count, value in enumerate(args):
        slot = verb.slot(state, plan, args[:count])
        assert slot is not None
        picks.append([slot.name, state.game.key(state.keys.of(slot.family, value))])
    return {"verb": verb.KEY, "picks": picks, "warning": verb.warning(state, plan, args)}


def _legal(state: HelheimState, plan: Plan, verb: Verb, args: list[int]) -> dict[str, int]:
    """The keys that could answer the next slot, with their values."""
    slot = verb.slot(state, plan, args)
    if slot is None:
        return {}
    return {
        state.game.key(state.keys.of(slot.family, value)): value
        for value in verb.values(state, plan, args, slot)
        if why_not(state, plan, verb, args, slot, value) is None
    }


def _question(state: HelheimState, plan: Plan, verb: Verb, args: list[int]) -> Json:
    """`answers` has each key that the next slot would take, and the warning that goes with it."""
    slot, legal = verb.slot(state, plan, args), _legal(state, plan, verb, args)
    answers = {key: verb.warning(state, plan, [*args, value]) for key, value in legal.items()}
    return {"slot": slot and slot.name, "answers": answers}


def _openings(state: HelheimState, seat: int, council: Council, plan: Plan) -> list[Json]:
    """Each order that could begin at a place, so that a map can offer it before any pick."""
    openings: list[Json] = []
    if state.draft(seat).confirmed:
        return openings
    choice = council.ask(seat)
    for verb in council.verbs():
        slot = verb.slot(state, plan, [])
        if slot and slot.family == keys.PLACE and choice.refusal(state, verb.option) is None:
            for key, place in _legal(state, plan, verb, []).items():
                start = {"verb": verb.KEY, "picks": [[slot.name, key]]}
                openings.append(start | _question(state, plan, verb, [place]))
    return openings


def _units(state: HelheimState, plan: Plan) -> list[Json]:
    """Where each of the seat's units will be, if every order holds."""
    ids, units = state.atlas.ids, []
    for troop in plan.troops:
        if troop.at != GONE:
            is_aboard = troop.vessel != NONE and troop.goal == NONE
            at = plan.vessels[troop.vessel].at if is_aboard else max(troop.at, troop.goal)
            facts = {"at": ids[at], "aboard": is_aboard, "can_move": troop.can_march}
            units.append({"kind": UNITS[troop.army.kind]} | facts)
    for vessel in plan.vessels:
        if vessel.at != GONE:
            facts = {"at": ids[vessel.at], "aboard": False, "can_move": vessel.can_move}
            units.append({"kind": UNITS[vessel.ship.kind]} | facts)
    return units
