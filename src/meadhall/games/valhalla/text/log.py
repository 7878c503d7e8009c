"""Every line of the log. Nothing is built unless the state keeps a journal."""

from meadhall.games.valhalla.model import events
from meadhall.games.valhalla.model.constants import SEAT_NAMES, SHIPS
from meadhall.games.valhalla.model.forecast import Forecast
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.model.track import GATE, SHORE
from meadhall.games.valhalla.text import labels
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Reason


def threw(state: ValhallaState, seat: int) -> None:
    if state.journal is not None:
        text = f"Turn {state.turn}: {SEAT_NAMES[seat]} throws {labels.throw(state.face)}."
        state.tell("turn", text, seat, events.TurnData(turn=state.turn, face=state.face))


def lost(state: ValhallaState, seat: int, reason: Reason) -> None:
    if state.journal is not None:
        what = "has no move" if state.lost == state.face else f"loses the {state.lost} left over"
        text = f"{SEAT_NAMES[seat]} {what}. {reason.sentence}"
        state.tell("no-move", text, seat, events.NoMoveData(number=state.lost, rule=reason.rule))


def declined(state: ValhallaState, seat: int, number: int) -> None:
    if state.journal is not None:
        text = f"{SEAT_NAMES[seat]} gives up the {number} left over."
        state.tell("decline", text, seat, events.DeclineData(number=number))


def moved(state: ValhallaState, forecast: Forecast, number: int) -> None:
    """Log a move that has been made. `number` is the throw, or what was left of it."""
    text = f"{SEAT_NAMES[forecast.seat]} {_move_words(state, forecast)}."
    if number < state.face:
        text += f" That uses the {number} left over."
    if forecast.course.backward:
        text += " No ship could go forward."
    state.tell("move", text, forecast.seat, forecast.move_data())
    for seat in range(2):
        for run in forecast.broken[seat]:
            text = f"{SEAT_NAMES[seat]}'s blockade on {labels.spaces(run)} ends."
            state.tell("blockade", text, seat, events.BlockadeData(spaces=run, stands=False))
        for run in forecast.formed[seat]:
            text = f"{SEAT_NAMES[seat]} has a blockade on {labels.spaces(run)}."
            state.tell("blockade", text, seat, events.BlockadeData(spaces=run, stands=True))


def _move_words(state: ValhallaState, forecast: Forecast) -> str:
    course, enemy = forecast.course, SEAT_NAMES[opponent(forecast.seat)]
    if course.start == SHORE:
        return f"enters a ship on {course.end}"
    if course.end == GATE:
        left = f", with {forecast.remainder} left over" if forecast.remainder > 0 else ""
        home = state.fleets[forecast.seat].home
        return f"bears off from {course.start}{left}: {home} of {SHIPS} in Valhalla"
    verb = "repairs a ship and sails" if course.damaged else "sails"
    words = f"{verb} {'back ' * course.backward}from {course.start} to {course.end}"
    if forecast.swaps:
        return f"{words}, and swaps {enemy}'s ship to {course.start}"
    if forecast.damages:
        return f"{words} and runs aground. The ship goes to the shipyard, damaged"
    if forecast.aground:
        return f"{words} and runs aground. {enemy} has the shipyard, so it goes to {forecast.rests}"
    return f"{words}, a safe harbour" if forecast.shelters else words
