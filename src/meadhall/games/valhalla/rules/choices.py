"""Which ships could use a number, and why sometimes none can (§5.1)."""

from meadhall.games.valhalla.model import keys
from meadhall.games.valhalla.model.constants import BLANK, NONE
from meadhall.games.valhalla.model.keys import Course
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.rules import moves
from meadhall.games.valhalla.text import refusals
from meadhall.kernel.bitsets import lowest, only
from meadhall.kernel.steps import Reason


def attempts(state: ValhallaState, seat: int, number: int, backward: bool) -> list[int]:
    """An option for each ship, legal or not, from the rearmost on. Like ships share one (R5)."""
    fleet, found = state.fleets[seat], []
    if fleet.waiting > 0 and not backward:
        found.append(keys.ENTER)
    sailings, spaces = keys.sailings(-number if backward else number), fleet.held
    while spaces != 0:
        space = lowest(spaces)
        spaces -= only(space)
        if fleet.damaged > 0 and space == state.rules.shipyard:
            if not backward:
                found.append(keys.REPAIR)
            if state.sound(fleet, space) == 0:
                continue
        if sailings[space] != NONE:
            found.append(sailings[space])
    return found


def course_of(state: ValhallaState, option: int, number: int) -> Course:
    """The course of an option that is known to have one."""
    course = keys.course_in(option, number, state.rules.repair)
    assert course is not None
    return course


def can_move(state: ValhallaState, seat: int, number: int, backward: bool) -> bool:
    for option in attempts(state, seat, number, backward):
        if moves.refusal(state, seat, course_of(state, option, number), number) is None:
            return True
    return False


def why_lost(state: ValhallaState, seat: int, number: int) -> Reason:
    """Why a number that found no move found none."""
    if number == BLANK:
        return refusals.BLANK_THROW
    fleet = state.fleets[seat]
    if fleet.waiting > 0:
        return refusals.FORFEIT
    if fleet.damaged == len(fleet.ships()) and number != state.rules.repair.length:
        return refusals.NEEDS_GEBO
    return refusals.NO_WAY
