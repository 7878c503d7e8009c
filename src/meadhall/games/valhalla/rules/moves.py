"""Where a ship may go, and what happens when it gets there (§5, §6)."""

from meadhall.games.valhalla.model.constants import GEBO
from meadhall.games.valhalla.model.keys import Course
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import FIRST_ROW, GATE, SHORE
from meadhall.games.valhalla.rules.blockades import blockades
from meadhall.games.valhalla.text import refusals
from meadhall.kernel.bitsets import has, lowest, only
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Reason


def refusal(state: ValhallaState, seat: int, course: Course, number: int) -> Reason | None:
    """Why this course cannot use `number`, whatever other moves the seat has."""
    own, enemy = state.fleets[seat], state.fleets[opponent(seat)]
    if course.start == SHORE:
        if own.waiting == 0:
            return refusals.NONE_WAITING
        return refusals.ENTRY_IS_TAKEN if has(own.held | enemy.held, course.end) else None
    reason = _cannot_leave(state, own, enemy, course, number)
    if reason is not None:
        return reason
    if course.end == GATE and number < course.length:
        return refusals.SHORT_OF_GATE
    if course.end != GATE and number != course.length:
        return refusals.WRONG_DISTANCE
    if course.path & enemy.held != 0 and course.path & blockades(state.config, enemy) != 0:
        return refusals.BLOCKADED
    if course.end == GATE:
        return gate_is_shut(state, own)
    return _cannot_land(state, own, enemy, course)


def _cannot_leave(
    state: ValhallaState, own: Fleet, enemy: Fleet, course: Course, number: int
) -> Reason | None:
    if not has(own.held, course.start):
        return refusals.ENEMY_SHIP if has(enemy.held, course.start) else refusals.NO_SHIP
    if course.damaged:
        if own.damaged == 0:
            return refusals.NONE_DAMAGED
        return None if number == GEBO else refusals.NEEDS_GEBO
    if own.damaged > 0 and state.sound(own, course.start) == 0:
        is_repair = number == GEBO and course.end == state.config.repair.end
        return refusals.WRITE_DAMAGED if is_repair else refusals.NEEDS_GEBO
    return None


def _cannot_land(state: ValhallaState, own: Fleet, enemy: Fleet, course: Course) -> Reason | None:
    config, end = state.config, course.end
    if has(own.held, end):
        return None if has(config.stackable, end) else refusals.OWN_SHIP
    if not has(enemy.held, end):
        return None
    if has(config.harbours, end):
        return refusals.IN_HARBOUR
    if end == config.shipyard and (enemy.damaged > 0 or enemy.count(end) > 1):
        return refusals.YARD_IS_HELD
    return refusals.SWAP_FROM_STACK if own.count(course.start) > 1 else None


def gate_is_shut(state: ValhallaState, fleet: Fleet) -> Reason | None:
    """Why the fleet may not bear off yet."""
    if fleet.waiting > 0 and state.config.waiting_bars_exit:
        return refusals.SHIP_IS_WAITING
    return refusals.SHIP_IN_FIRST_ROW if fleet.held & FIRST_ROW != 0 else None


def move(state: ValhallaState, seat: int, course: Course) -> int:
    """Sail a legal course, and return the space where the ship ends up."""
    own, enemy = state.fleets[seat], state.fleets[opponent(seat)]
    if course.start == SHORE:
        own.waiting -= 1
    else:
        own.remove(course.start)
    if course.damaged:
        own.damaged -= 1
    if course.end == GATE:
        own.home += 1
        return GATE
    if course.end == state.config.shoal:
        return _run_aground(state, own, enemy)
    if has(enemy.held, course.end):
        enemy.remove(course.end)
        enemy.add(course.start)
    own.add(course.end)
    return course.end


def _run_aground(state: ValhallaState, own: Fleet, enemy: Fleet) -> int:
    """Send a ship to the shipyard, or to the first empty space if the enemy is there (R14)."""
    space = state.config.shipyard
    if has(enemy.held, space):
        space = lowest(~(own.held | enemy.held | only(SHORE)))
    else:
        own.damaged += 1
    own.add(space)
    return space
