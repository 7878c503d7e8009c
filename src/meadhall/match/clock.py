"""Tracks how long the game has waited for each seat, and when each seat's time runs out."""

from typing import Literal, Self

import msgspec
from pydantic import BaseModel, ConfigDict, Field

from meadhall.kernel.capabilities import Schedules
from meadhall.kernel.state import State
from meadhall.match.state import HUMAN, MatchState


class Deadline(BaseModel):
    """A time limit for each seat, and what happens when it passes."""

    model_config = ConfigDict(strict=True, extra="forbid")

    seconds: float = Field(
        ge=1,
        le=30 * 86_400,
        description="A seat has this long each time the game comes to it, or a new phase begins.",
    )
    then: Literal["move", "bot", "resign"] = Field(
        "move", description="A bot moves for the seat this once, or until it returns; or it loses."
    )


class Clock(msgspec.Struct, kw_only=True):
    """The timers of one match. A seat is charged only for time in which it can move.

    It has its whole allowance each time that the game comes to it, and in each new turn or phase.
    Undoing a move and making it again gains no time. Times are seconds since 1970. A pause, an
    extension or downtime makes the waits begin later.
    """

    deadline: Deadline | None
    # In place of a deadline: one of the game's schedules, and what it gives for the open step.
    schedule: str | None = None
    period: float | None = None
    running: bool = False
    paused_at: float | None = None
    # When the current phase began, which is where a shared deadline counts from.
    began: float = 0
    # When the table last changed. Any downtime before that has been given back.
    updated_at: float | None = None
    # The furthest `Progress.stage` that the game has reached.
    stage: int = 0
    # By seat: since when the game has waited for it, and that time for the wait it last overran.
    asked: list[float | None]
    overran: dict[int, float | None] = {}
    # By seat: how long it took over the move that it made last.
    used: dict[int, float] = {}
    # The seats that everybody knows to have missed a deadline, and that have not played since.
    lapsed: set[int] = set()
    # Under a schedule: consecutive misses, and the seats that have had their one extension.
    misses: dict[int, int] = {}
    excused: set[int] = set()
    # The people whose seats a bot plays until they return.
    away: set[int] = set()

    @classmethod
    def new(cls, seats: int, deadline: Deadline | None) -> Self:
        return cls(deadline=deadline, asked=[None] * seats)

    def update(self, match: MatchState, now: float, *, is_held: bool, began_phase: bool) -> None:
        """Start and stop the seats' waits. Call this after each change.

        No time runs while `is_held`, and afterwards every seat starts afresh.
        """
        self.updated_at, now = now, self.paused_at or now
        state, is_fresh = match.state, began_phase or not self.running
        if is_fresh:
            # An extension may have put `began` in the future, and a hold must not undo that.
            self.began = now if began_phase else max(now, self.began)
        self.running = not is_held
        if self.schedule and not state.over:
            self.period = state.game.require(Schedules).period(state, self.schedule).seconds
        if is_held or is_fresh:
            self.asked, self.used = [None] * len(self.asked), {}
        if self.running:
            for seat in range(len(self.asked)):
                self._update_seat(match, seat, self.began if is_fresh else now)
        self.stage = max(self.stage, match.progress.stage)

    def _update_seat(self, match: MatchState, seat: int, now: float) -> None:
        asked, is_person = self.asked[seat], match.players[seat] == HUMAN
        is_waiting = is_person and seat in match.waiting
        if self.schedule and match.state.drafts:
            # One deadline for all, up to which those who are ready may still withdraw.
            takes_part = is_waiting or (is_person and match.can_undo(seat))
            self.asked[seat] = self.began if takes_part else None
        elif is_waiting and (asked is None or match.progress.stage > self.stage):
            self.asked[seat] = now
        elif not is_waiting and asked is not None:
            self.asked[seat], self.used[seat] = None, now - asked

    def resume_after_undo(self, seat: int, now: float) -> None:
        """Let the seat go on with the time that it had left when it made the undone move."""
        if self.asked[seat] is None and seat in self.used:
            self.asked[seat] = now - self.used.pop(seat)

    def downtime_counts_from(self) -> float | None:
        """The time since which downtime has not been given back, or None if no timer runs."""
        waits = [asked for asked in self.asked if asked is not None]
        return (self.updated_at or max(waits)) if waits and not self.paused_at else None

    def exclude(self, seconds: float) -> None:
        """Discount time in which nobody could move. A seat that was late stays late."""
        self.extend(seconds)
        self.overran = {seat: wait and wait + seconds for seat, wait in self.overran.items()}

    def reset(self, seat: int) -> None:
        """Clear the timer and the misses of a seat that has changed hands."""
        self.asked[seat] = None
        self.overran.pop(seat, None)
        self.excused.discard(seat)
        self.clear_misses(seat)

    def note_return(self, seat: int, now: float) -> None:
        """Clear a returning person's misses, and leave a scheduled step half its time at least."""
        self.clear_misses(seat)
        self.overran.pop(seat, None)
        if self.period is not None and self.running:
            self.extend(max(0, (self.paused_at or now) - self.began - self.period / 2))

    def clear_misses(self, seat: int) -> None:
        """Forget the seat's missed deadlines, and that its person was away."""
        self.misses.pop(seat, None)
        self.lapsed.discard(seat)
        self.away.discard(seat)

    def extend(self, seconds: float) -> None:
        """Give everybody this much longer."""
        self.began += seconds
        self.asked = [None if asked is None else asked + seconds for asked in self.asked]

    def allowed(self) -> float | None:
        """The seconds that a seat has now, or None if there is no limit."""
        return self.deadline.seconds if self.deadline else self.period

    def counts_misses(self, state: State) -> bool:
        """Whether the schedule counts it as a miss to give no order in the open step."""
        if self.schedule is None or state.over:
            return False
        return state.game.require(Schedules).period(state, self.schedule).counts_misses

    def due(self, seat: int) -> float | None:
        """When the seat's time runs out, or None if its timer is not running."""
        asked, allowed = self.asked[seat], self.allowed()
        if asked is None or allowed is None or self.paused_at or seat in self.away:
            return None
        return asked + allowed

    def reminder(self, seat: int) -> float | None:
        """When a quarter of the seat's scheduled period is left."""
        due = self.due(seat)
        return None if due is None or self.period is None else due - self.period / 4

    def next_timeout(self, seat: int) -> float | None:
        """When the seat's time runs out, or None if that time-out has been handled."""
        return None if self.overran.get(seat) == self.asked[seat] else self.due(seat)

    def is_late(self, seat: int, now: float) -> bool:
        due = self.due(seat)
        return due is not None and due <= now

    def is_newly_late(self, seat: int, now: float) -> bool:
        """Whether the seat's time has run out, and the time-out is still to be handled."""
        return self.is_late(seat, now) and self.next_timeout(seat) is not None
