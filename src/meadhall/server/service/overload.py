"""Detects that the server is past its capacity, so that it can refuse new tables."""

import time
from collections import deque

from meadhall.server.errors import Overloaded

# The server is overloaded if most of its last changes were slow, and they came in quick succession.
# A few slow changes prove nothing: the machine may be busy with something else.
SAMPLES = 100
WINDOW_SECONDS = 3.0
# New tables are refused for this long after the last sign of overload.
HOLD_SECONDS = 3.0


class OverloadDetector:
    """Watches how long changes take, which grows with a queue for the CPU or for the database."""

    def __init__(self, slow_seconds: float) -> None:
        self._slow_seconds = slow_seconds
        # When each of the latest changes ended, and whether it was slow.
        self._samples: deque[tuple[float, bool]] = deque([(-WINDOW_SECONDS, False)] * SAMPLES)
        self._slow_count = 0
        self._overloaded_until = 0.0

    def note_change(self, began: float, ended: float) -> None:
        """Count one stored change. The times are from `time.monotonic`."""
        is_slow = ended - began > self._slow_seconds
        oldest, was_slow = self._samples.popleft()
        self._samples.append((ended, is_slow))
        self._slow_count += is_slow - was_slow
        if self._slow_count > SAMPLES / 2 and ended - oldest < WINDOW_SECONDS:
            self._overloaded_until = ended + HOLD_SECONDS

    @property
    def is_overloaded(self) -> bool:
        return time.monotonic() < self._overloaded_until

    def check(self) -> None:
        """Raise `Overloaded` if the server should take no new table now."""
        if self.is_overloaded:
            raise Overloaded
