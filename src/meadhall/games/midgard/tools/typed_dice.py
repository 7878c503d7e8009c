"""The prompt for people who roll real warriors and type the results."""

from meadhall.games.midgard.model.constants import GOODS, NONE, SEAT_NAMES
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.dice import Roll


def question(state: MidgardState) -> str | None:
    """The prompt for the awaited die, or None if the chance is a draw."""
    if not isinstance(state.steps[-1], Roll):
        return None
    fight = state.current_fight()
    die = fight.faces.index(NONE)
    warrior = f"{SEAT_NAMES[fight.seat]}'s {GOODS[fight.kinds[die]]}"
    cause = "on the hunt" if fight.enemy == NONE else f"against {state.enemy(fight.enemy).name}"
    return f"Roll {warrior} {cause}, die {die + 1} of {len(fight.faces)}. What does it show?"


def label(state: MidgardState, face: int) -> str:
    return state.config.cards.faces[face].name.capitalize()
