"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from typing import Any

from meadhall.games.valhalla.model.config import Rules
from meadhall.games.valhalla.model.constants import GEBO, NONE, SHIPS
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import GATE
from meadhall.games.valhalla.rules import turn
from meadhall.kernel.bitsets import has
from meadhall.kernel.game import Game
from meadhall.kernel.snapshot.checks import within
from meadhall.kernel.snapshot.classes import MappedField, StateFields, as_object
from meadhall.kernel.snapshot.fields import (
    Field,
    list_of,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.steps import Step

STEP_TYPES = step_types(turn)


def state_fields(game: Game[ValhallaState], rules: Rules) -> StateFields[ValhallaState]:
    def build(steps: list[Step[Any]], fleets: list[Fleet]) -> ValhallaState:
        return ValhallaState(game, steps, rules, fleets)

    face = whole(NONE, GEBO)
    return StateFields(
        build,
        arguments={"fleets": list_of(_fleet(rules), 2)},
        attributes={"turn": whole(0, 10**9), "face": face, "lost": face},
        steps={},
    )


def _fleet(rules: Rules) -> Field:
    def build(waiting: int, ships: tuple[int, ...], damaged: int) -> Fleet:
        fleet = Fleet(waiting, 0, (), damaged, within(SHIPS - len(ships) - waiting, 0, SHIPS))
        for space in ships:
            fleet.add(space)
        within(damaged, 0, fleet.count(rules.shipyard))
        if has(fleet.held, rules.shoal) or not all(has(rules.moorings, s) for s in fleet.stacked):
            raise ValueError("a ship lies where it cannot")
        return fleet

    count, ships = whole(0, SHIPS), MappedField(Fleet.ships, tuple_of(whole(1, GATE - 1)))
    return as_object(build, arguments={"waiting": count, "ships": ships, "damaged": count})


def checked(state: ValhallaState) -> ValhallaState:
    """The state, unless its fields do not fit together: that raises `ValueError`."""
    red, blue = state.fleets
    is_due = len(state.steps) <= 1 and all(_is_due(state, step) for step in state.steps)
    if red.held & blue.held or state.lost > state.face or not is_due:
        raise ValueError("the fleets and the turn do not fit together")
    return state


def _is_due(state: ValhallaState, step: Step[Any]) -> bool:
    if any(fleet.home == SHIPS for fleet in state.fleets):
        return False
    if not isinstance(step, turn.Sail):
        return step.NAME == turn.Throw.NAME
    due = turn.sailing(state, state.thrower(), within(step.number, 1, state.face))
    return due is not None and due.fields() == step.fields()
