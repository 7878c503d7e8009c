"""The game has no dice. Its one public random event, the taking of a discard, is asked instead."""

from meadhall.games.jack.model.constants import SEAT_NAMES
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules.piles import TakeRandomDiscard


def question(state: JackState) -> str | None:
    step = state.steps[-1]
    if not isinstance(step, TakeRandomDiscard):
        return None
    return f"Shuffle the discards, and turn one up for {SEAT_NAMES[step.seat]}. Which is it?"


def label(state: JackState, face: int) -> str:
    return state.card(face).title()
