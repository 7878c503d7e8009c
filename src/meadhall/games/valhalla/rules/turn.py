"""A turn: one throw, and the move that uses it (§5.1)."""

from collections.abc import Mapping
from typing import ClassVar, Final, final

from meadhall.games.valhalla.model import keys
from meadhall.games.valhalla.model.constants import BLANK, GEBO, NONE, SEAT_NAMES, SHIPS
from meadhall.games.valhalla.model.forecast import Forecast
from meadhall.games.valhalla.model.prompts import Detail
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.rules import moves
from meadhall.games.valhalla.rules.candidates import (
    can_move,
    candidate_options,
    course_of,
    why_lost,
)
from meadhall.games.valhalla.rules.forecast import forecast_of
from meadhall.games.valhalla.text import labels, log, refusals
from meadhall.kernel.chance import Chance
from meadhall.kernel.duel import opponent, won_by
from meadhall.kernel.steps import Choice, Fate, Reason


@final
class Throw(Fate[ValhallaState]):
    """Throws the die. The seats take turns, and nothing earns a second throw (R3)."""

    NAME: ClassVar[str] = "throw"

    def request(self, state: ValhallaState) -> Chance | None:
        return state.config.throws[opponent(state.thrower())]

    def resolve(self, state: ValhallaState, outcome: int) -> None:
        state.turn += 1
        state.face, state.lost = outcome, NONE
        log.threw(state, state.thrower())
        _play(state, state.thrower(), outcome)


@final
class Sail(Choice[ValhallaState]):
    """Asks which ship moves the number: the throw, or what bearing off has left of it."""

    NAME: ClassVar[str] = "sail"

    def __init__(self, seat: int, number: int, backward: bool) -> None:
        super().__init__(seat)
        self.number: Final = number
        self.backward: Final = backward

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.number, self.backward)

    def is_remainder(self, state: ValhallaState) -> bool:
        return self.number < state.face

    def continues(self, state: ValhallaState) -> bool:
        return self.is_remainder(state)

    def candidates(self, state: ValhallaState) -> list[int]:
        options = candidate_options(state, self.seat, self.number, self.backward)
        if self.is_remainder(state):
            options.append(keys.DONE)
        return options

    def refusal(self, state: ValhallaState, option: int) -> Reason | None:
        if option == keys.DONE:
            if not self.is_remainder(state):
                return refusals.MUST_MOVE
            return None if state.config.may_decline else refusals.MUST_USE_REMAINDER
        course = keys.course_in(option, self.number, state.config.repair)
        if course is None:
            return refusals.NOT_A_MOVE
        reason = moves.refusal(state, self.seat, course, self.number)
        if reason is None and course.backward and not self.backward:
            return refusals.MUST_GO_FORWARD
        return reason

    def answer(self, state: ValhallaState, option: int) -> None:
        seat = self.seat
        if option == keys.DONE:
            log.declined(state, seat, self.number)
            state.push(THROW)
            return
        course = course_of(state, option, self.number)
        forecast = None if state.journal is None else self.forecast(state, option)
        moves.move(state, seat, course)
        if forecast is not None:
            log.moved(state, forecast, self.number)
        if state.fleets[seat].home == SHIPS:
            ending = f"All of {SEAT_NAMES[seat]}'s ships have reached Valhalla."
            state.finish(won_by(seat), ending)
        elif self.number > course.length:
            _play(state, seat, self.number - course.length)
        else:
            state.push(THROW)

    def forecast(self, state: ValhallaState, option: int) -> Forecast:
        return forecast_of(state, self.seat, course_of(state, option, self.number), self.number)

    def question(self, state: ValhallaState) -> str:
        return labels.question(self.number, self.backward, self.is_remainder(state))

    def label(self, state: ValhallaState, option: int) -> str:
        if option == keys.DONE:
            return f"Give up the {self.number} left over"
        return labels.label(self.forecast(state, option))

    def preview(self, state: ValhallaState, option: int) -> Mapping[str, object]:
        return {} if option == keys.DONE else self.forecast(state, option).move_data()

    def detail(self, state: ValhallaState) -> Detail:
        is_remainder = self.is_remainder(state)
        return {"number": self.number, "backward": self.backward, "is_remainder": is_remainder}


THROW: Final = Throw()
_FORWARD: Final = [[Sail(seat, n, False) for n in range(GEBO + 1)] for seat in range(2)]
_BACKWARD: Final = [[Sail(seat, n, True) for n in range(GEBO + 1)] for seat in range(2)]


def choice_for(state: ValhallaState, seat: int, number: int) -> Sail | None:
    """The step that asks how to play a number, or None if no ship can use it."""
    if number == BLANK:
        return None
    if can_move(state, seat, number, False):
        return _FORWARD[seat][number]
    # A waiting ship whose entry is taken forfeits the turn, with no move backward (R6).
    if state.fleets[seat].waiting == 0 and can_move(state, seat, number, True):
        return _BACKWARD[seat][number]
    return None


def _play(state: ValhallaState, seat: int, number: int) -> None:
    """Ask the seat to play a number, or pass the turn if no ship can use it."""
    step = choice_for(state, seat, number)
    if step is None:
        state.lost = number
        if state.journal is not None:
            log.lost(state, seat, why_lost(state, seat, number))
        state.push(THROW)
    else:
        state.push(step)
