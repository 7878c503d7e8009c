"""Lists the ships that could use a number, and explains why sometimes none can (§5.1)."""

from meadhall.games.valhalla.model import keys
from meadhall.games.valhalla.model.constants import BLANK, NONE
from meadhall.games.valhalla.model.keys import Course
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.rules import moves
from meadhall.games.valhalla.text import refusals
from meadhall.kernel.bitsets import lowest, only
from meadhall.kernel.steps import Reason


def candidate_options(state: ValhallaState, seat: int, number: int, backward: bool) -> list[int]:
    """An option for each ship, legal or not, rearmost first. Like ships share one (R5)."""
    fleet, found = state.fleets[seat], []
    if fleet.waiting > 0 and not backward:
        found.append(keys.ENTER)
    options_by_space, spaces = keys.options_by_space(-number if backward else number), fleet.held
    while spaces != 0:
        space = lowest(spaces)
        spaces -= only(space)
        if fleet.damaged > 0 and space == state.config.shipyard:
            if not backward:
                found.append(keys.REPAIR)
            if state.sound(fleet, space) == 0:
                continue
        if options_by_space[space] != NONE:
            found.append(options_by_space[space])
    return found


def course_of(state: ValhallaState, option: int, number: int) -> Course:
    """The course of an option that is known to have one."""
    course = keys.course_in(option, number, state.config.repair)
    assert course is not None
    return course


def can_move(state: ValhallaState, seat: int, number: int, backward: bool) -> bool:
    for option in candidate_options(state, seat, number, backward):
        if moves.refusal(state, seat, course_of(state, option, number), number) is None:
            return True
    return False


def why_lost(state: ValhallaState, seat: int, number: int) -> Reason:
    """The reason why no ship could use a number."""
    if number == BLANK:
        return refusals.BLANK_THROW
    fleet = state.fleets[seat]
    if fleet.waiting > 0:
        return refusals.FORFEIT
    if fleet.damaged == len(fleet.ships()) and number != state.config.repair.length:
        return refusals.NEEDS_GEBO
    return refusals.NO_WAY
