"""What a seat's information-state tensor recalls of the past, beside its present observation."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from meadhall.adapters.observations import observations_of
from meadhall.kernel.features import Features
from meadhall.kernel.state import State


class Recall:
    """One seat's actions so far, and its observation when it took the last of them.

    `last_seen` is the state and the seat until the observation is wanted, so that a rollout encodes
    nothing. It is then the observation's bytes.
    """

    def __init__(self, actions: tuple[int, ...], last_seen: tuple[State, int] | bytes) -> None:
        self.actions = actions
        self._last_seen = last_seen

    def after(self, state: State, seat: int, action: int) -> "Recall":
        """The recall after the seat has taken an action in this state, which must never change."""
        return Recall((*self.actions, action), (state, seat))

    def last_observation(self) -> NDArray[np.float32]:
        return np.frombuffer(self._encoded(), np.float32)

    def without_secrets(self) -> "Recall":
        """A copy that holds no true state, for a determinization."""
        return Recall(self.actions, self._encoded())

    def _encoded(self) -> bytes:
        if not isinstance(self._last_seen, bytes):
            state, seat = self._last_seen
            has_tensors = state.game.has(Features)
            seen = observations_of(state.game).one(state, seat).tobytes() if has_tensors else b""
            self._last_seen = seen
        return self._last_seen

    def __reduce__(self) -> tuple[Any, ...]:
        return Recall, (self.actions, self._encoded())


NO_RECALL = Recall((), b"")
