"""Hands each connection to the worker process that serves the table which its request names.

This only saves work. Any worker can answer for any table, so a request that cannot be handed over
is served where it is. A run of the lab is routed by its id in the same way, and is known only to
the worker that started it.
"""

import asyncio
import re
import socket
from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# A connection goes with the bytes that were read from it, if they are no more than this.
MAX_BYTES = 65_536

_REQUEST_FOR_TABLE = re.compile(rb"[A-Z]+ /api/(?:tables|packs/[^/ ]+/lab/runs)/([0-9a-f]{24})")


class WorkerStatus(IntEnum):
    STARTING = 0
    SERVING = 1
    # Its last start failed, so the others serve its tables.
    FAILING = 2


class Inbox:
    """One worker's queue of connections. It outlasts the process, and its replacement reads on."""

    def __init__(self) -> None:
        self.reader, self.writer = socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)
        # Room for a burst of connections. The system may grant less.
        self.reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16 * MAX_BYTES)
        self.writer.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16 * MAX_BYTES)
        self.configure()

    def configure(self) -> None:
        """Set what a socket loses on its way to another process."""
        for end in (self.reader, self.writer):
            end.setblocking(False)
            end.set_inheritable(False)

    def put(self, descriptor: int, data: bytes) -> bool:
        """Queue a connection and the bytes read from it. Returns whether there was room."""
        if len(data) > MAX_BYTES:
            return False
        try:
            socket.send_fds(self.writer, [data], [descriptor])
        except OSError:
            return False
        return True

    def take_all(self) -> list[tuple[socket.socket, bytes]]:
        """Remove and return the waiting connections, each with the bytes read from it."""
        taken: list[tuple[socket.socket, bytes]] = []
        while True:
            try:
                data, descriptors, _, _ = socket.recv_fds(self.reader, MAX_BYTES, 1)
            except BlockingIOError:
                return taken
            for descriptor in descriptors:  # There is none if this process may open no more.
                connection = socket.socket(fileno=descriptor)
                connection.set_inheritable(False)
                taken.append((connection, data))


@dataclass(frozen=True)
class Routing:
    """What one worker knows of them all. `statuses` is memory that they share."""

    index: int
    inboxes: Sequence[Inbox]
    statuses: MutableSequence[int]

    def worker_for(self, table_id: str) -> int:
        """The index of the worker that should serve a table."""
        index = int(table_id, 16) % len(self.inboxes)
        return self.index if self.statuses[index] == WorkerStatus.FAILING else index

    def owns(self, table_id: str) -> bool:
        return self.worker_for(table_id) == self.index


class HandoffProtocol(HttpToolsProtocol):
    """uvicorn's HTTP connection, which moves to another worker between two requests.

    It decides for each request, because browsers and proxies use one connection for many tables.
    """

    def __init__(self, routing: Routing, received: bytes = b"", **arguments: Any) -> None:
        super().__init__(**arguments)
        self._routing = routing
        self._received = received
        self._is_reading_request = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if self._received:
            super().data_received(self._received)
            self._received = b""

    def data_received(self, data: bytes) -> None:
        if self._is_idle() and self._hand_over(data):
            # This closes our own descriptor only. The connection lives on in the other worker.
            self.transport.abort()
        else:
            super().data_received(data)

    def on_message_begin(self) -> None:
        self._is_reading_request = True
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._is_reading_request = False
        super().on_message_complete()

    def _is_idle(self) -> bool:
        """Whether every earlier request has been read whole, and its response written whole."""
        is_answered = self.cycle is None or self.cycle.response_complete
        is_written = not self.transport.get_write_buffer_size()
        return is_answered and is_written and not self._is_reading_request

    def _hand_over(self, data: bytes) -> bool:
        """Hand the connection over if this request is another worker's. Returns whether it went."""
        request = _REQUEST_FOR_TABLE.match(data)
        if request is None:
            return False
        index = self._routing.worker_for(request[1].decode())
        if index == self._routing.index:
            return False
        descriptor = self.transport.get_extra_info("socket").fileno()
        return self._routing.inboxes[index].put(descriptor, data)
