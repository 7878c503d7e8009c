"""A position as JSON, and back. Every name here is part of the snapshot format."""

from typing import Any

from meadhall.games.valhalla.rules import turn
from meadhall.games.valhalla.rules.state import Fleet, ValhallaState
from meadhall.games.valhalla.rules.tables import Rules
from meadhall.games.valhalla.rules.track import GATE
from meadhall.games.valhalla.rules.words import GEBO, NONE, SHIPS
from meadhall.kernel.bitsets import has
from meadhall.kernel.codec import step_types, within
from meadhall.kernel.game import Game
from meadhall.kernel.steps import Step

STEP_TYPES = step_types(turn)

_FACTS = ("turn", "face", "lost")


def encode(state: ValhallaState) -> dict[str, Any]:
    return {name: getattr(state, name) for name in _FACTS} | {
        "fleets": [
            {"waiting": fleet.waiting, "ships": fleet.ships(), "damaged": fleet.damaged}
            for fleet in state.fleets
        ]
    }


def decode(
    game: Game[ValhallaState], rules: Rules, data: dict[str, Any], steps: list[Step[Any]]
) -> ValhallaState:
    """Raise `ValueError` for a position that the rules do not allow."""
    red, blue = (_decode_fleet(rules, fleet) for fleet in data["fleets"])
    state = ValhallaState(game, steps, rules, [red, blue])
    state.turn = within(data["turn"], 0, 10**9)
    state.face = within(data["face"], NONE, GEBO)
    state.lost = within(data["lost"], NONE, state.face)
    if red.held & blue.held or len(steps) > 1 or not all(_is_due(state, step) for step in steps):
        raise ValueError("the fleets and the turn do not fit together")
    return state


def _decode_fleet(rules: Rules, data: dict[str, Any]) -> Fleet:
    afloat = len(data["ships"])
    waiting = within(data["waiting"], 0, SHIPS - afloat)
    fleet = Fleet(waiting, 0, (), 0, SHIPS - afloat - waiting)
    for space in data["ships"]:
        fleet.add(within(space, 1, GATE - 1))
    fleet.damaged = within(data["damaged"], 0, fleet.count(rules.shipyard))
    if has(fleet.held, rules.shoal) or not all(has(rules.moorings, s) for s in fleet.stacked):
        raise ValueError("a ship lies where it cannot")
    return fleet


def _is_due(state: ValhallaState, step: Step[Any]) -> bool:
    if any(fleet.home == SHIPS for fleet in state.fleets):
        return False
    if not isinstance(step, turn.Sail):
        return step.NAME == turn.Throw.NAME
    due = turn.sailing(state, state.thrower(), within(step.number, 1, state.face))
    return due is not None and due.fields() == step.fields()
