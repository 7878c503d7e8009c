"""Undo checkpoints, and the move that a seat has begun and not finished."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from pydantic import BaseModel

from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Input, StoredEvent
from meadhall.match.replay import frames_of


class Checkpoint(BaseModel):
    """The position before a pick that its seat may still take back."""

    seat: int
    length: int
    stage: int = 0
    snapshot: dict[str, Any]
    # The pick itself, if it left its move unfinished.
    unfinished: Input | None = None


@dataclass(frozen=True)
class UnfinishedMove:
    """Picks that only their seat may know of. Everybody else sees the position at `start`."""

    start: Checkpoint
    picks: list[Input]

    def count_events(self) -> int:
        return sum(len(pick.events) for pick in self.picks)

    def frames(self, game: Game[Any]) -> list[tuple[StoredEvent, State]]:
        """Each event with the position after it, or with the start if the rules have changed."""
        start = game.decode(self.start.snapshot)
        events = [event for pick in self.picks for event in pick.events]
        return frames_of(start.clone(), self.picks) or [(event, start) for event in events]


def unfinished_move(undo: Sequence[Checkpoint]) -> UnfinishedMove | None:
    """Find the unfinished move, if any, at the top of the undo stack."""
    points = list(takewhile(lambda point: point.unfinished, reversed(undo)))[::-1]
    picks = [point.unfinished for point in points if point.unfinished]
    return UnfinishedMove(points[0], picks) if points else None
