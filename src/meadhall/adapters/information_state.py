"""Information states: all that each seat has seen and done so far.

The exact one is a hash chain, so it stays small however long the game. It is computed lazily, so a
rollout builds no views and no text. The tensor's `Recall` keeps less.
"""

import hashlib
import json
from functools import lru_cache
from random import Random
from typing import Any, Self

from meadhall.adapters.recall import NO_RECALL, Recall
from meadhall.adapters.turns import first_mover, move
from meadhall.kernel.events import Event
from meadhall.kernel.state import Journal, State


class HistoryNode:
    """An immutable node of the game tree, which copies of a game can share."""

    def __init__(
        self,
        state: State,
        mover: int | None,
        decisions: int,
        information_states: tuple[str, ...],
        recalls: tuple[Recall, ...],
    ) -> None:
        self.state = state
        self.mover = mover
        self.decisions = decisions
        self.recalls = recalls
        self._hashes = information_states
        # Until the hashes are computed: the parent node, and the action that led from it.
        self._origin: tuple[HistoryNode, int] | None = None

    @classmethod
    def opening(cls, state: State) -> Self:
        seats = state.game.seats
        return cls(state, first_mover(state), 0, ("",) * seats, (NO_RECALL,) * seats)

    def after(self, action: int) -> "HistoryNode":
        """The node that an action leads to. Raises `IllegalMove` if it is not legal."""
        state = self.state.clone()
        mover = self._act(state, action)
        decisions, recalls = self.decisions, list(self.recalls)
        if self.mover is not None:
            decisions += 1
            recalls[self.mover] = recalls[self.mover].after(self.state, self.mover, action)
        following = HistoryNode(state, mover, decisions, (), tuple(recalls))
        following._origin = self, action
        return following

    def resampled(self, seat: int, rng: Random) -> "HistoryNode":
        """A determinization for this seat. The others' information states are secret, and reset."""
        if not self.state.game.has_secrets:
            return self
        kept = tuple(own if n == seat else "" for n, own in enumerate(self.information_states()))
        recalls = tuple(
            own.without_secrets() if n == seat else NO_RECALL for n, own in enumerate(self.recalls)
        )
        state = self.state.resample(seat, rng)
        return HistoryNode(state, self.mover, self.decisions, kept, recalls)

    def information_states(self) -> tuple[str, ...]:
        """For each seat, a hash of its log, and of each pick with the view in which it was made."""
        behind, node = [], self
        while node._origin is not None:
            behind.append((node, *node._origin))
            node = node._origin[0]
        for node, before, action in reversed(behind):
            node._hashes, node._origin = before._hashes_after(action), None
        return self._hashes

    def _hashes_after(self, action: int) -> tuple[str, ...]:
        state, information_states = self.state.clone(), list(self._hashes)
        journal = state.journal = Journal()
        self._act(state, action)
        if self.mover is not None:
            pick = f"{view_text(self, self.mover)} {action}"
            information_states[self.mover] = _hash_chain(information_states[self.mover], pick)
        for event in journal.events:
            line = json.dumps([event.kind, event.text, event.seat, event.data])
            for seat in range(len(information_states)):
                if is_visible_to(seat, event):
                    information_states[seat] = _hash_chain(information_states[seat], line)
        return tuple(information_states)

    def _act(self, state: State, action: int) -> int | None:
        if self.mover is not None:
            return move(state, self.mover, action)
        state.resolve(action)
        return first_mover(state)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        hashes = self.information_states()
        return HistoryNode, (self.state, self.mover, self.decisions, hashes, self.recalls)


def is_visible_to(seat: int, event: Event) -> bool:
    """Whether an event is in this seat's log."""
    return event.audience is None or seat in event.audience


# OpenSpiel asks about one node several times in a row, for each seat.
@lru_cache(maxsize=32)
def view_text(node: HistoryNode, seat: int) -> str:
    """A seat's view at a node, as JSON."""
    return json.dumps(node.state.view(seat), separators=(",", ":"))


def _hash_chain(memory: str, observation: str) -> str:
    return hashlib.sha256(f"{memory} {observation}".encode()).hexdigest()
