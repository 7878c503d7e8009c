"""A position that remembers all that each seat has seen and done on the way to it.

A memory is a chain of hashes, so it stays small however long the game. It is worked out only
when somebody asks, so a rollout builds no views and no text.
"""

import hashlib
import json
from functools import lru_cache
from random import Random
from typing import Any, Self

from meadhall.adapters.common import first_mover, move
from meadhall.kernel.events import Event
from meadhall.kernel.state import Journal, State


class Moment:
    """Nothing that can be seen of one ever changes, so copies of a game share it."""

    def __init__(
        self, state: State, mover: int | None, decisions: int, memories: tuple[str, ...]
    ) -> None:
        self.state = state
        self.mover = mover
        self.decisions = decisions
        self._memories = memories
        # Until the memories are worked out: the moment before this one, and the action between.
        self._origin: tuple[Moment, int] | None = None

    @classmethod
    def opening(cls, state: State) -> Self:
        return cls(state, first_mover(state), 0, ("",) * state.game.seats)

    def after(self, action: int) -> "Moment":
        """The next moment, or `IllegalMove`."""
        state = self.state.clone()
        mover = self._act(state, action)
        following = Moment(state, mover, self.decisions + (self.mover is not None), ())
        following._origin = self, action
        return following

    def resampled(self, seat: int, rng: Random) -> "Moment":
        """The others' true memories would give their secrets away, so they start again."""
        if not self.state.game.has_secrets:
            return self
        kept = tuple(own if n == seat else "" for n, own in enumerate(self.memories()))
        return Moment(self.state.resample(seat, rng), self.mover, self.decisions, kept)

    def memories(self) -> tuple[str, ...]:
        """For each seat, a hash of its log, and of each pick with the view in which it was made."""
        behind, moment = [], self
        while moment._origin is not None:
            behind.append((moment, *moment._origin))
            moment = moment._origin[0]
        for moment, before, action in reversed(behind):
            moment._memories, moment._origin = before._memories_after(action), None
        return self._memories

    def _memories_after(self, action: int) -> tuple[str, ...]:
        state, memories = self.state.clone(), list(self._memories)
        journal = state.journal = Journal()
        self._act(state, action)
        if self.mover is not None:
            pick = f"{view_text(self, self.mover)} {action}"
            memories[self.mover] = _chained(memories[self.mover], pick)
        for event in journal.events:
            line = json.dumps([event.kind, event.text, event.seat, event.data])
            for seat in range(len(memories)):
                if hears(seat, event):
                    memories[seat] = _chained(memories[seat], line)
        return tuple(memories)

    def _act(self, state: State, action: int) -> int | None:
        if self.mover is not None:
            return move(state, self.mover, action)
        state.resolve(action)
        return first_mover(state)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Moment, (self.state, self.mover, self.decisions, self.memories())


def hears(seat: int, event: Event) -> bool:
    return event.audience is None or seat in event.audience


# OpenSpiel asks about one moment several times running, for each seat.
@lru_cache(maxsize=32)
def view_at(moment: Moment, seat: int) -> dict[str, Any]:
    return moment.state.view(seat)


@lru_cache(maxsize=32)
def view_text(moment: Moment, seat: int) -> str:
    return json.dumps(view_at(moment, seat), separators=(",", ":"))


def _chained(memory: str, news: str) -> str:
    return hashlib.sha256(f"{memory} {news}".encode()).hexdigest()
