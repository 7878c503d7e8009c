"""Undo checkpoints, and the move that a seat has begun and not finished."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from pydantic import BaseModel

from meadhall.match.history import Input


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


def unfinished_move(undo: Sequence[Checkpoint]) -> UnfinishedMove | None:
    """Find the unfinished move, if any, at the top of the undo stack."""
    if not (undo and undo[-1].unfinished):
        return None
    points = list(takewhile(lambda point: point.unfinished, reversed(undo)))[::-1]
    picks = [point.unfinished for point in points if point.unfinished]
    return UnfinishedMove(points[0], picks)
