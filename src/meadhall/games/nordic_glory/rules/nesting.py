"""Runs one card in the middle of another, and bounds how far that can go (R57)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.constants import DISCARD, NONE, RITUAL, RITUAL_DECK
from meadhall.games.nordic_glory.model.memory import RITUALS_PLAYED, TURN_ELEMENTS, TURN_RITUALS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.script import Frame, all_hold
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.hidden.zones import EMPTY_PILE, EVERYONE
from meadhall.kernel.steps import Rule

MOST_DEPTH: Final = 20
MOST_WORK: Final = 300


def spend_work(state: GloryState) -> bool:
    """Count one reaction or repetition, and say whether the chain may go on."""
    if state.work > MOST_WORK:
        return False
    state.work += 1
    if state.work > MOST_WORK:
        log.cut(state, f"{MOST_WORK} reactions and repetitions")
        return False
    if len([step for step in state.steps if isinstance(step, Frame)]) >= MOST_DEPTH:
        log.cut(state, f"{MOST_DEPTH} cards deep")
        return False
    return True


def start_nested(state: GloryState, frame: Frame) -> None:
    """Run a frame next. The seen cards of any card under way are set aside until it ends."""
    if state.sides[0].looking.count() + state.sides[1].looking.count() > 0:
        for side in state.sides:
            side.set_aside, side.looking = side.set_aside + (side.looking,), EMPTY_PILE
        state.push(RestoreSeenCards())
    state.push(frame)


@final
class RestoreSeenCards(Rule[GloryState]):
    """Gives an interrupted card its seen cards back."""

    NAME: ClassVar[str] = "restore-seen"

    def run(self, state: GloryState) -> None:
        for side in state.sides:
            side.set_aside, side.looking = side.set_aside[:-1], side.set_aside[-1]


@final
class RunTrigger(Rule[GloryState]):
    """Starts one trigger's routine, unless its card has gone or its first line stops it."""

    NAME: ClassVar[str] = "fire"

    def __init__(self, frame: Frame, needs_host: bool) -> None:
        self.frame: Final = frame
        self.needs_host: Final = needs_host

    def fields(self) -> tuple[object, ...]:
        return self.frame, self.needs_host

    def run(self, state: GloryState) -> None:
        frame = self.frame
        if self.needs_host and frame.host(state) == 0:
            return  # An earlier trigger of this moment removed it.
        opening = frame.lines(state)[0]
        if all_hold(opening.guards, state, frame) and opening.verb.stops(state, frame):
            if frame.source > 0 and frame.printed(state).kind == RITUAL:
                log.fizzled(state, frame.seat, frame.printed(state))
            return
        log.acts(state, frame.seat, frame.printed(state))
        if state.monitor is not None:
            state.monitor.routine_started(frame.seat, frame.card, frame.routine)
        start_nested(state, frame)


@final
class DiscardRitual(Rule[GloryState]):
    """Discards a ritual after its effect, unless it has gone elsewhere.

    `outer` is the card of the same seat's that it interrupted, which is then under way again.
    """

    NAME: ClassVar[str] = "spend"

    def __init__(self, seat: int, outer: int = NONE) -> None:
        self.seat: Final = seat
        self.outer: Final = outer

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.outer

    def run(self, state: GloryState) -> None:
        side = state.sides[self.seat]
        if side.playing != NONE:
            put(state, self.seat, side.playing, DISCARD, True)
        side.playing = self.outer


def take_up(state: GloryState, seat: int, card: int, place: int) -> None:
    """Show a card from the HAND or from FACE_DOWN, to be discarded after the steps pushed next."""
    side = state.sides[seat]
    state.push(DiscardRitual(seat, side.playing))
    side.playing = card
    pile = side.pile(place, RITUAL_DECK)
    side.set_pile(place, RITUAL_DECK, pile.minus(card, EVERYONE, state.journal))


def count_ritual(state: GloryState, seat: int) -> None:
    """Add one to the rituals that a seat has played, if any card counts plays."""
    if state.config.counts_plays:
        jarl = changes.jarl_entity(seat)
        state.counters = state.counters.plus_one(jarl, RITUALS_PLAYED).plus_one(jarl, TURN_RITUALS)


def count_element(state: GloryState, seat: int) -> None:
    """Add one to the Element cards that a seat has played this turn, if any card counts plays."""
    if state.config.counts_plays:
        state.counters = state.counters.plus_one(changes.jarl_entity(seat), TURN_ELEMENTS)
