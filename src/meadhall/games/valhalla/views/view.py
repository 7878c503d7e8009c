"""Builds the view. Nothing is hidden, so every viewer gets the same one."""

from meadhall.games.valhalla.model.constants import BLANK, NONE, RUNES, SEAT_NAMES
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.model.track import runs
from meadhall.games.valhalla.rules import moves
from meadhall.games.valhalla.rules.blockades import blockades
from meadhall.games.valhalla.rules.candidates import candidate_options, course_of, why_lost
from meadhall.games.valhalla.rules.forecast import forecast_of
from meadhall.games.valhalla.rules.turn import Sail
from meadhall.games.valhalla.text import labels
from meadhall.games.valhalla.views import types
from meadhall.kernel.bitsets import members
from meadhall.kernel.steps import Reason


def build_view(state: ValhallaState) -> types.Position:
    stage = "game over" if state.over else SEAT_NAMES[state.thrower()]
    throw: types.Throw = {"seat": state.thrower(), "face": state.face, "rune": RUNES[state.face]}
    # A game from a position may be past its first turn with no throw to show.
    is_thrown = state.face != NONE
    opening = f"Before turn {state.turn + 1}" if state.turn else "Before the first throw"
    return {
        "status": f"Turn {state.turn}: {stage}" if is_thrown else opening,
        "turn": state.turn,
        "throw": throw if is_thrown else None,
        "no_move": _no_move(state),
        "courses": _open_courses(state),
        "sides": [_side(state, seat) for seat in range(2)],
    }


def _reason(reason: Reason) -> types.Reason:
    return {"text": reason.sentence, "rule": reason.rule}


def _side(state: ValhallaState, seat: int) -> types.Side:
    fleet = state.fleets[seat]
    shut = moves.gate_is_shut(state, fleet)
    sound = {space: state.sound(fleet, space) for space in members(fleet.held)}
    return {
        "name": SEAT_NAMES[seat],
        "waiting": fleet.waiting,
        "home": fleet.home,
        "ships": [
            {"space": space, "sound": count, "damaged": fleet.count(space) - count}
            for space, count in sound.items()
        ],
        "blockades": runs(blockades(state.config, fleet)),
        "gate_is_shut": None if shut is None else _reason(shut),
    }


def _no_move(state: ValhallaState) -> types.NoMove | None:
    """Why the latest throw, or its remainder, moved nothing; and what stopped each ship."""
    if state.lost == NONE:
        return None
    seat, number = state.thrower(), state.lost
    return {
        "number": number,
        "reason": _reason(why_lost(state, seat, number)),
        "courses": [] if number == BLANK else _courses(state, seat, number, False),
    }


def _open_courses(state: ValhallaState) -> list[types.Course]:
    """What each ship of the asked seat could do with the number, or why it cannot."""
    step = state.choice(state.thrower())
    if not isinstance(step, Sail):
        return []
    forward = _courses(state, step.seat, step.number, False)
    return forward + (_courses(state, step.seat, step.number, True) if step.backward else [])


def _courses(state: ValhallaState, seat: int, number: int, backward: bool) -> list[types.Course]:
    described: list[types.Course] = []
    for option in candidate_options(state, seat, number, backward):
        course = course_of(state, option, number)
        refusal = moves.refusal(state, seat, course, number)
        if refusal is None:
            forecast = forecast_of(state, seat, course, number)
            consequences = labels.consequences(forecast)
            described.append(
                {
                    "key": course.key(),
                    "refusal": None,
                    **forecast.move_data(),
                    "sequel": consequences,
                }
            )
        else:
            described.append(
                {
                    "key": course.key(),
                    "refusal": _reason(refusal),
                    "start": course.start,
                    "end": course.end,
                    "damaged": course.damaged,
                }
            )
    return described
