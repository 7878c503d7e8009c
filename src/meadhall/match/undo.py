"""Undo checkpoints, and the move that a seat has begun and not finished."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import msgspec

from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Input


class Checkpoint(msgspec.Struct, kw_only=True):
    """The position before a pick that its seat may still take back."""

    seat: int
    length: int
    stage: int = 0
    # As JSON, since it is stored again with every move and seldom read.
    snapshot: msgspec.Raw
    # The pick itself, if it left its move unfinished.
    unfinished: Input | None = None

    def position(self, game: Game[Any]) -> State:
        state: State = game.decode(msgspec.json.decode(self.snapshot))
        return state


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
