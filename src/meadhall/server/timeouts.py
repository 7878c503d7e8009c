"""Cuts off clients that stop reading or never finish a request. uvicorn would wait for ever."""

from typing import Any, NamedTuple

import uvicorn

CHECK_SECONDS = 1.0
# A connection is cut off once this many checks in a row have seen it make no progress.
STALLED_CHECKS = 30


class _Wait(NamedTuple):
    """What a connection was last seen to wait for, and at how many checks."""

    unsent: int
    request: object
    checks: int


class ServerWithTimeouts(uvicorn.Server):
    """A uvicorn server that aborts stalled connections."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._waits: dict[object, _Wait] = {}

    async def on_tick(self, counter: int) -> bool:
        """Check for stalled connections when due. uvicorn calls this ten times a second."""
        if counter % round(10 * CHECK_SECONDS) == 0:
            self._cut_off_stalled()
        return await super().on_tick(counter)

    def _cut_off_stalled(self) -> None:
        earlier, self._waits = self._waits, {}
        connection: Any
        for connection in list(self.server_state.connections):
            # An HTTP connection's `cycle` is its latest request. A WebSocket has none.
            request = getattr(connection, "cycle", None)
            unsent = connection.transport.get_write_buffer_size()
            if not (unsent or _awaits_request(connection)):
                continue
            # A slow reader's buffer is refilled as it drains, so any fall counts as progress.
            last = earlier.get(connection)
            checks = 0
            if last and last.request is request and unsent >= last.unsent:
                checks = last.checks
            self._waits[connection] = _Wait(unsent, request, checks + 1)
            if checks >= STALLED_CHECKS:
                # Closing would wait for the unsent bytes, which is why a missed ping frees nothing.
                connection.transport.abort()


def _awaits_request(connection: Any) -> bool:
    if not hasattr(connection, "cycle"):
        return False
    return connection.cycle is None or bool(connection.cycle.response_complete)
