"""Cuts off clients that stop reading or never finish a request. uvicorn would wait for ever."""

from typing import Any

import uvicorn

# A stall is noticed at one check, and ended at the next.
CHECK_SECONDS = 20


class ImpatientServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._unsent: dict[object, int] = {}
        self._idle: set[tuple[object, object]] = set()

    async def on_tick(self, counter: int) -> bool:
        """This is called ten times a second."""
        if counter % round(10 * CHECK_SECONDS) == 0:
            self._cut_off_stalled()
        return await super().on_tick(counter)

    def _cut_off_stalled(self) -> None:
        earlier_unsent, self._unsent = self._unsent, {}
        earlier_idle, self._idle = self._idle, set()
        connection: Any
        for connection in list(self.server_state.connections):
            # Closing would wait for the unsent bytes, which is why a missed ping frees nothing.
            if unsent := connection.transport.get_write_buffer_size():
                self._unsent[connection] = unsent
                if unsent >= earlier_unsent.get(connection, unsent + 1):
                    connection.transport.abort()
            elif _awaits_request(connection):
                self._idle.add((connection, connection.cycle))
                if (connection, connection.cycle) in earlier_idle:
                    connection.transport.abort()


def _awaits_request(connection: Any) -> bool:
    """An HTTP connection's `cycle` is its latest request. A WebSocket has none."""
    if not hasattr(connection, "cycle"):
        return False
    return connection.cycle is None or bool(connection.cycle.response_complete)
