"""Runs the server as several worker processes, and replaces any that ends."""

import asyncio
import logging
import multiprocessing
import socket
import threading
import time
from collections.abc import Callable, MutableSequence
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, cast

import uvicorn

from meadhall.server.handoff import HandoffProtocol, Inbox, Routing, WorkerStatus
from meadhall.server.timeouts import ServerWithTimeouts

CHECK_SECONDS = 0.1
# The pause before another attempt, when a worker has failed to start.
RETRY_SECONDS = 2
# A worker that takes longer than this to stop is killed.
STOP_SECONDS = 10

# Not "fork": the parent has threads, and a replacement should load an engine compiled meanwhile.
_PROCESSES = multiprocessing.get_context("spawn")

_log = logging.getLogger(__name__)


class Supervisor:
    """The parent process, which serves no request itself.

    Each worker calls `work` with its `Routing`. `on_exit` is given each ended worker's process id.
    """

    def __init__(
        self, count: int, work: Callable[[Routing], None], on_exit: Callable[[int], None]
    ) -> None:
        self.should_exit = False
        self._work = work
        self._on_exit = on_exit
        self._inboxes = [Inbox() for _ in range(count)]
        self._statuses = cast(MutableSequence[int], _PROCESSES.RawArray("b", count))
        self._running: dict[int, BaseProcess] = {}
        # When each worker that is not running should be started.
        self._due = dict.fromkeys(range(count), 0.0)

    def run(self) -> None:
        """Keep the workers running until `should_exit` is set, or Ctrl-C. Then stop them."""
        try:
            while not self.should_exit:
                self._remove_ended()
                self._start_due()
                time.sleep(CHECK_SECONDS)
        finally:
            self._stop_all()

    def _start_due(self) -> None:
        for index, due in list(self._due.items()):
            if due <= time.monotonic():
                routing = Routing(index, self._inboxes, self._statuses)
                process = _PROCESSES.Process(target=self._work, args=[routing])
                process.start()
                self._running[index] = process
                del self._due[index]

    def _remove_ended(self) -> None:
        for index, process in list(self._running.items()):
            if process.exitcode is None:
                continue
            _log.warning("Worker %d ended with code %d, and is replaced.", index, process.exitcode)
            self._on_exit(cast(int, process.pid))
            del self._running[index]
            if self._statuses[index] == WorkerStatus.SERVING:
                self._statuses[index], self._due[index] = WorkerStatus.STARTING, 0
            else:
                self._statuses[index] = WorkerStatus.FAILING
                self._due[index] = time.monotonic() + RETRY_SECONDS
                # These clients try again, and whichever worker they reach then serves them.
                for connection, _ in self._inboxes[index].take_all():
                    connection.close()

    def _stop_all(self) -> None:
        for process in self._running.values():
            process.terminate()
        latest = time.monotonic() + STOP_SECONDS
        for process in self._running.values():
            process.join(max(0, latest - time.monotonic()))
            process.kill()


def exit_after_parent(server: uvicorn.Server) -> None:
    """Have a worker stop when its parent has ended, even by SIGKILL."""

    def watch() -> None:
        cast(BaseProcess, multiprocessing.parent_process()).join()
        server.should_exit = True

    threading.Thread(target=watch, daemon=True).start()


class WorkerServer(ServerWithTimeouts):
    """One worker's server. It also takes the connections that the other workers hand it."""

    def __init__(self, config: uvicorn.Config, routing: Routing) -> None:
        config.load()
        config.http_protocol_class = cast(Any, partial(HandoffProtocol, routing))
        super().__init__(config)
        self._routing = routing
        self._inbox = routing.inboxes[routing.index]
        for inbox in routing.inboxes:
            inbox.configure()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        asyncio.get_running_loop().add_reader(self._inbox.reader, self._take_connections)
        self._routing.statuses[self._routing.index] = WorkerStatus.SERVING

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().remove_reader(self._inbox.reader)
        await super().shutdown(sockets)

    def _take_connections(self) -> None:
        loop, tasks = asyncio.get_running_loop(), self.server_state.tasks
        for connection, received in self._inbox.take_all():
            task = loop.create_task(self._serve_connection(connection, received))
            tasks.add(task)
            task.add_done_callback(tasks.discard)

    async def _serve_connection(self, connection: socket.socket, received: bytes) -> None:
        protocol = HandoffProtocol(
            self._routing,
            received,
            config=self.config,
            server_state=self.server_state,
            app_state=self.lifespan.state,
        )
        await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol, connection)
