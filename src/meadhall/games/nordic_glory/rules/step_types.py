"""The steps of the rules by their stored names, and the ranges of their fields in a snapshot."""

from typing import Any

from meadhall.games.nordic_glory.model import constants
from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.snapshot import SEAT
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import (
    battle,
    draw,
    ending,
    grid,
    movement,
    rituals,
    runes,
    script,
    triggers,
    trolls,
    turn,
)
from meadhall.games.nordic_glory.rules.battle import RerollDie
from meadhall.games.nordic_glory.rules.script import Frame, script_of
from meadhall.kernel.snapshot.checks import OutOfRange
from meadhall.kernel.snapshot.fields import (
    COUNT,
    FLAG,
    NUMBER,
    Field,
    index,
    row,
    step,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.steps import every_step
from meadhall.kernel.steps import Step

MODULES = (battle, draw, ending, grid, movement, rituals, runes, script, triggers, trolls, turn)
FRAME = step(Frame)


def step_fields(config: Config) -> dict[str, list[Field]]:
    """The range of each of a step's `fields()`, by the step's name."""
    serials, reach = tuple_of(COUNT), whole(0, constants.ANYWHERE)
    picks = tuple_of(tuple_of(NUMBER))
    return {
        **{name: [SEAT] for name in ("dealt", "spend", "target", "fill")},
        **{name: [SEAT, serials] for name in ("runes", "troll-upkeep", "upkeep")},
        **{name: [SEAT, COUNT] for name in ("roll-dice", "luck", "reroll-die")},
        "troll-slot": [SEAT, FRAME],
        "draw-cards": [SEAT, index(constants.DECK_NAMES), COUNT, whole(0, constants.BATTLEFIELD)],
        "protection": [SEAT, whole(0, SPOTS - 1)],
        "cast": [SEAT, index(config.cards), NUMBER, COUNT, COUNT, NUMBER, picks],
        "movement": [SEAT, FLAG, FLAG, serials, tuple_of(row(COUNT, NUMBER, reach))],
        "rituals": [SEAT, COUNT, COUNT],
        "moment": [whole(0, constants.END_OF_TURN)],
        "open-phase": [index(constants.PHASES)],
        "fire": [FRAME, FLAG],
    }


def check_steps(state: GloryState) -> GloryState:
    """Return the state, or raise `OutOfRange` if a step refers to a line or die that it lacks."""
    for each in every_step(state.steps):
        if not _fits(state, each):
            raise OutOfRange(f"steps.{each.NAME}")
    return state


def _fits(state: GloryState, each: Step[Any]) -> bool:
    if isinstance(each, Frame):
        routines = script_of(each.printed(state)).routines
        return each.routine < len(routines) and each.line <= len(routines[each.routine])
    return not isinstance(each, RerollDie) or each.index < len(state.sides[each.seat].dice)
