"""How long the game has waited for each seat, and whether that is too long."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from meadhall.match.match import HUMAN, Match


class Deadline(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    seconds: float = Field(
        ge=1, le=30 * 86_400, description="A seat has this long each time the game comes to it."
    )
    then: Literal["move", "bot", "resign"] = Field(
        "move", description="A bot moves for the seat this once, or takes it over; or it resigns."
    )


class Clock(BaseModel):
    """Times are seconds since 1970, so that they mean the same after a restart."""

    deadline: Deadline | None
    running: bool = False
    # By seat: since when the game has waited for it, and that time for the wait it last overran.
    asked: list[float | None]
    missed: list[float | None]

    @classmethod
    def new(cls, seats: int, deadline: Deadline | None) -> Self:
        return cls(deadline=deadline, asked=[None] * seats, missed=[None] * seats)

    def wind(self, match: Match, now: float) -> None:
        """Call this after each change.

        All the picks of one decision share a deadline. It stands for as long as the seat can
        undo, so that moving and going back wins no time.
        """
        self.running = True
        for seat, asked in enumerate(self.asked):
            is_waiting = seat in match.state.waiting and match.players[seat] == HUMAN
            if asked is None or match.is_new_phase or not (is_waiting or match.can_undo(seat)):
                self.asked[seat] = now if is_waiting else None

    def reset(self, seat: int) -> None:
        self.asked[seat] = self.missed[seat] = None

    def due(self, seat: int) -> float | None:
        asked = self.asked[seat]
        return None if asked is None or self.deadline is None else asked + self.deadline.seconds

    def alarm(self, seat: int) -> float | None:
        """The seat's deadline, until it has been marked as missed."""
        return None if self.missed[seat] == self.asked[seat] else self.due(seat)

    def is_late(self, seat: int, now: float) -> bool:
        due = self.due(seat)
        return due is not None and due <= now

    def is_newly_late(self, seat: int, now: float) -> bool:
        return self.is_late(seat, now) and self.alarm(seat) is not None
