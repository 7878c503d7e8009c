"""Placing workers in turn (§4)."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import BEGGING, FREE, HUNT, OWN_SHIP
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules import runes
from meadhall.games.midgard.rules.village import VISITS
from meadhall.games.midgard.text import log, refusals
from meadhall.kernel.bitsets import has
from meadhall.kernel.phrases import counted
from meadhall.kernel.steps import Choice, Reason, Rule


@final
class NextWorker(Rule[MidgardState]):
    """Gives the turn to the first seat from this one with a worker left (step 8 and step 9)."""

    NAME: ClassVar[str] = "next-worker"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def run(self, state: MidgardState) -> None:
        seats = state.config.seats
        for step in range(seats):
            seat = (self.seat + step) % seats
            if not state.players[seat].idle:
                continue
            if _can_only_beg(state, seat):
                place(state, seat, state.config.begging)
            else:
                state.push(PlaceWorker(seat))
            return


def _can_only_beg(state: MidgardState, seat: int) -> bool:
    """Whether begging is the seat's only move (R22). This is faster than listing the options."""
    for location in range(len(state.visitors)):
        if location != state.config.begging and location_refusal(state, seat, location) is None:
            return False
    return not runes.playable(state, seat, FREE)


def location_refusal(state: MidgardState, seat: int, number: int) -> Reason | None:
    """Why the seat cannot put a worker on this location. Step 11 limits the workers there."""
    location, visitors = state.config.cards.locations[number], state.visitors[number]
    if number >= state.config.first_stall and number not in state.stalls:
        return refusals.NO_SUCH_STALL
    if location.kind in (HUNT, OWN_SHIP):
        if has(visitors, seat):
            return refusals.ALREADY_THERE
    elif visitors and location.kind != BEGGING:
        return refusals.OCCUPIED
    return VISITS[location.kind].refusal(state, seat, location)


def place(state: MidgardState, seat: int, number: int) -> None:
    """Put one of the seat's workers on a location, and carry out the visit."""
    location = state.config.cards.locations[number]
    state.players[seat].idle -= 1
    state.visitors[number] |= 1 << seat
    state.push(NextWorker((seat + 1) % state.config.seats))
    log.placed(state, seat, location)
    VISITS[location.kind].make(state, seat, location)


@final
class PlaceWorker(Choice[MidgardState]):
    """Asks where to place a worker, and asks again after each free Rune."""

    NAME: ClassVar[str] = "place"

    def candidates(self, state: MidgardState) -> list[int]:
        first = state.keys.place.first
        options = [first + location for location in range(state.config.first_stall)]
        for stall in state.stalls:
            options.append(first + stall)
        if state.players[self.seat].unspent:
            options.extend(runes.playable(state, self.seat, FREE))
        return options

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if state.keys.place.has(option):
            return location_refusal(state, self.seat, state.keys.place.index(option))
        if option == state.keys.decline:
            return refusals.MUST_PLACE
        return runes.refusal(state, self.seat, option, FREE)

    def answer(self, state: MidgardState, option: int) -> None:
        if state.keys.place.has(option):
            place(state, self.seat, state.keys.place.index(option))
        else:
            state.push(NextWorker(self.seat))
            runes.play(state, self.seat, option)

    def question(self, state: MidgardState) -> str:
        return f"Place a worker: {counted(state.players[self.seat].idle, 'worker')} left."

    def label(self, state: MidgardState, option: int) -> str:
        if not state.keys.place.has(option):
            return runes.label(state, option)
        location = state.config.cards.locations[state.keys.place.index(option)]
        return f"{location.name}: {VISITS[location.kind].summary(state, self.seat, location)}"
