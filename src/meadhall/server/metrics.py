"""Prometheus metrics. A server that is not asked for them never imports this module.

No label comes from a request's own text, so none can hold a table's id, a token, a name or an
address, and a client cannot make new series.
"""

import asyncio
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from http import HTTPMethod

import psutil
from fastapi import FastAPI
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    disable_created_metrics,
    multiprocess,
    start_http_server,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meadhall.server.service.services import Services

SAMPLE_SECONDS = 0.25

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_SIZES = (1, 2, 5, 10, 25, 50, 100, 250)
# prometheus_client reads this as it is imported, and then keeps its values in files there.
_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
# Without the collectors of the default registry, which could describe only one worker.
_OWN = CollectorRegistry()


@contextmanager
def exporting(host: str, port: int, *, of_workers: bool) -> Iterator[int]:
    """Serve the metrics of this process, or the sums of its workers'. Yields the port."""
    with ExitStack() as stack:
        registry = _OWN
        if of_workers:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="meadhall-metrics-"))
            os.environ[_FOLDER_VARIABLE] = folder
            registry = CollectorRegistry()
            multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        server, _ = start_http_server(port, host, registry)
        stack.callback(server.server_close)
        stack.callback(server.shutdown)
        yield server.server_port


def forget_worker(process_id: int) -> None:
    """Drop an ended worker's gauges. Its counts stay in the totals."""
    multiprocess.mark_process_dead(process_id)  # type: ignore[no-untyped-call]


def instrument(app: FastAPI) -> None:
    """Have an app record its metrics."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    services: Services = app.state.services
    app.add_middleware(_MetricsMiddleware, services=services)
    sizes = _histogram("commit_changes", "Changes to tables in one commit.", buckets=_SIZES)
    times = _histogram("commit_seconds", "Time to commit a group of changes.")

    def note_commit(changes: int, seconds: float) -> None:
        sizes.observe(changes)
        times.observe(seconds)

    services.tables.on_commit = note_commit


def _gauge(name: str, description: str) -> Gauge:
    return Gauge(f"meadhall_{name}", description, registry=_OWN, multiprocess_mode="livesum")


def _histogram(
    name: str, description: str, *labels: str, buckets: tuple[float, ...] = _SECONDS
) -> Histogram:
    return Histogram(f"meadhall_{name}", description, labels, registry=_OWN, buckets=buckets)


class _MetricsMiddleware:
    """Times each request, and samples the server's state for as long as the app runs."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._requests = _histogram(
            "request_seconds", "Time to answer an HTTP request.", "method", "route", "status"
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._time_request(scope, receive, send)
        elif scope["type"] == "lifespan":
            sampling = asyncio.create_task(_sample(self._services))
            try:
                await self._app(scope, receive, send)
            finally:
                sampling.cancel()
        else:
            await self._app(scope, receive, send)

    async def _time_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noting_status)
        finally:
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            # The route's pattern, such as /api/tables/{table_id}, and never the request's path.
            route = getattr(scope.get("route"), "path", "other")
            self._requests.labels(method, route, status).observe(time.perf_counter() - began)


async def _sample(services: Services) -> None:
    """Read the server's state a few times a second, which spares the code that changes it."""
    process, tables = psutil.Process(), services.tables
    readings: dict[Gauge, Callable[[], float]] = {
        _gauge("workers", "Server processes that are running."): lambda: 1,
        _gauge("sockets", "Open WebSockets."): services.sockets.total,
        _gauge("tables_in_memory", "Tables that are kept in memory."): lambda: len(tables.cache),
        _gauge("overloaded_workers", "Server processes that are refusing new tables."): (
            lambda: tables.overload.is_overloaded
        ),
        _gauge("memory_bytes", "Resident memory, without the pools' processes."): (
            lambda: process.memory_info().rss
        ),
    }
    lag = _histogram("event_loop_lag_seconds", "How late the event loop ran a timer.")
    cpu = Counter("meadhall_cpu_seconds", "CPU time, without the pools' processes.", registry=_OWN)
    counted = 0.0
    while True:
        for gauge, read in readings.items():
            gauge.set(read())
        used = time.process_time()
        cpu.inc(used - counted)
        counted, due = used, time.perf_counter() + SAMPLE_SECONDS
        await asyncio.sleep(SAMPLE_SECONDS)
        lag.observe(max(0, time.perf_counter() - due))
