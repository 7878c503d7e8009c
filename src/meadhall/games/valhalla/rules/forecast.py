"""Finds what a legal move would lead to, by making it on a copy of the state."""

from meadhall.games.valhalla.model.forecast import Forecast
from meadhall.games.valhalla.model.keys import Course
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.model.track import runs
from meadhall.games.valhalla.rules import moves
from meadhall.games.valhalla.rules.blockades import blockades


def forecast_of(state: ValhallaState, seat: int, course: Course, number: int) -> Forecast:
    after = state.copy_position()
    rests = moves.move(after, seat, course)
    forecast = Forecast(state, seat, course, number, rests, after.fleets[seat].home)
    for side in range(2):
        old = runs(blockades(state.config, state.fleets[side]))
        new = runs(blockades(state.config, after.fleets[side]))
        forecast.formed.append([run for run in new if run not in old])
        forecast.broken.append([run for run in old if run not in new])
    return forecast
