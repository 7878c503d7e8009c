"""The steps of the rules by their stored names, and the check of those in a snapshot."""

from typing import Any

from meadhall.games.valhalla.model.constants import SHIPS
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.rules import turn
from meadhall.kernel.snapshot.checks import within
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.steps import Step

STEP_TYPES = step_types(turn)


def check_steps(state: ValhallaState) -> ValhallaState:
    """Return the state, or raise `ValueError` if its fleets and its steps do not fit together."""
    red, blue = state.fleets
    is_due = len(state.steps) <= 1 and all(_is_due(state, step) for step in state.steps)
    if red.held & blue.held or state.lost > state.face or not is_due:
        raise ValueError("the fleets and the turn do not fit together")
    return state


def _is_due(state: ValhallaState, step: Step[Any]) -> bool:
    """Whether play could have reached this step in this position."""
    if any(fleet.home == SHIPS for fleet in state.fleets):
        return False
    if not isinstance(step, turn.Sail):
        return step.NAME == turn.Throw.NAME
    due = turn.choice_for(state, state.thrower(), within(step.number, 1, state.face))
    return due is not None and due.fields() == step.fields()
