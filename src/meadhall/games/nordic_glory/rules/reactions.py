"""Tells the cards in force of a change that has happened, and runs their reactions (R54)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import sources
from meadhall.games.nordic_glory.rules.answers import window_for
from meadhall.games.nordic_glory.rules.ending import ensure_end_check
from meadhall.games.nordic_glory.rules.nesting import RunTrigger, spend_work
from meadhall.games.nordic_glory.rules.script import NEXT_TIME, UNLIMITED, Frame, Listener
from meadhall.kernel.steps import Rule, Step


class Consequence(Rule[GloryState]):
    """A step that completes a change. Reactions to that change wait beneath it."""


@final
class Reactions(Rule[GloryState]):
    """Runs the triggers and response windows that a change has set off, in order."""

    NAME: ClassVar[str] = "reactions"

    def __init__(self, waiting: tuple[Step[GloryState], ...] = ()) -> None:
        self.waiting: Final = waiting

    def fields(self) -> tuple[object, ...]:
        return (self.waiting,)

    def run(self, state: GloryState) -> None:
        state.schedule(list(self.waiting))


def listening(state: GloryState, change: Change, bit: int) -> list[tuple[Frame, Listener]]:
    """The listeners that hear of a change now, each with the frame that it would run in."""
    found: list[tuple[Frame, Listener]] = []
    for source in sources.in_force(state):
        for listener in source.code(state).listeners:
            if listener.pattern.bit == bit and sources.is_unlocked(state, source, listener.level):
                frame = source.starting(listener.routine, change)
                is_spent = sources.is_spent(state, frame, listener.limit)
                if not is_spent and listener.hears(state, frame, change):
                    found.append((frame, listener))
    return found


def set_off(state: GloryState, frame: Frame, listener: Listener) -> RunTrigger:
    """Count a use of a listener, and return the step that runs it."""
    if listener.limit != UNLIMITED:
        sources.note_use(state, frame)
    if listener.limit == NEXT_TIME:
        state.effects = tuple(
            [e for e in state.effects if e.kind != effects.IN_FORCE or e.source != frame.source]
        )
    return RunTrigger(frame, False)


def announce(state: GloryState, change: Change) -> None:
    """Queue the reactions to a change, as the board stands at this instant.

    Push whatever should follow the reactions before this, and `SETTLE` after it.
    """
    bit = changes.after(change.kind)
    if not state.hears(bit):
        return
    due: list[Step[GloryState]] = []
    for frame, listener in listening(state, change, bit):
        if spend_work(state):
            due.append(set_off(state, frame, listener))
    for seat in sources.in_turn(state):
        window = window_for(state, seat, change, bit)
        if window is not None:
            due.append(window)
    if due:
        _queue(state, tuple(due))


def expect_reactions(state: GloryState) -> None:
    """Have the reactions to the steps pushed next wait until all of those are done."""
    _queue(state, ())


def _queue(state: GloryState, due: tuple[Step[GloryState], ...]) -> None:
    """Add to the reactions of the change under way, or start a new list."""
    steps, index = state.steps, len(state.steps) - 1
    while index > 0 and isinstance(steps[index], Consequence):
        index -= 1
    found = steps[index]
    if isinstance(found, Reactions):
        steps[index] = Reactions(found.waiting + due)
    else:
        ensure_end_check(state)
        state.push(Reactions(due))
